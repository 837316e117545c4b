import { EventEmitter, once } from 'node:events';
import { type GodotProcess, runGodot } from '../../mock-server/src/godot/index.js';

// biome-ignore lint/suspicious/noExplicitAny: reports are JSON of any shape, which tests read without annotations
export type Data = any;

export interface RunOptions {
  /** What `Probe.args()` returns. */
  args?: Record<string, unknown>;
  /** Runs as fast as it can, with this many frames to a simulated second. */
  fixedFps?: number;
  /** 60 by default. */
  timeoutSeconds?: number;
  /** More arguments for the engine, such as `--max-fps 60`. */
  engineArgs?: string[];
  /** Arguments after `--`, for `OS.get_cmdline_user_args()`. */
  userArgs?: string[];
  /** Errors and warnings that match are expected. Any other one fails the run. */
  allow?: RegExp;
  env?: NodeJS.ProcessEnv;
  /** A command that starts Godot, such as one that enters a network namespace. */
  through?: string[];
}

const REPORT_PREFIX = 'PROBE ';
const COMPLAINT = /^(USER )?(SCRIPT |SHADER )?(ERROR|WARNING):/;
const VIRTUAL_SCREEN_NOTICE = /Could not set V-Sync mode/;
/** Long enough for the rest of a complaint, with its file and line, to be printed. */
const COMPLAINT_TAIL_MS = 250;

/** A Godot under test. An error, a warning, a timeout or a bad exit rejects whatever awaits it. */
export class GodotRun {
  /** Everything reported so far, in order. */
  readonly reports: { event: string; data: Data }[] = [];
  /** Every other line printed so far. */
  readonly lines: string[] = [];
  /** Settles when Godot has ended. */
  readonly ended: Promise<this>;
  private readonly process: GodotProcess;
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private complaint: string | undefined;
  private wasStopped = false;

  constructor(godot: string, args: string[], options: RunOptions) {
    const { timeoutSeconds = 60, fixedFps, engineArgs = [], userArgs = [] } = options;
    const pace = fixedFps ? ['--fixed-fps', String(fixedFps)] : [];
    const [program = godot, ...before] = [...(options.through ?? []), godot];
    this.process = runGodot(program, [...before, ...pace, ...engineArgs, ...args, '--', ...userArgs], {
      timeoutSeconds,
      env: { ...options.env, PROBE_ARGS: JSON.stringify(options.args ?? {}) },
      onLine: (line) => this.take(line, options.allow),
    });
    this.ended = this.process.exited.then(({ code, timedOut }) => {
      if (this.complaint) throw this.failure(`complained: ${this.complaint}`);
      if (timedOut) throw this.failure(`was still running after ${timeoutSeconds} s`);
      if (code !== 0 && !this.wasStopped) throw this.failure(`exited with code ${code}`);
      return this;
    });
    // A failure is reported to whoever awaits the run, or else when its test ends.
    this.ended.catch(() => {});
  }

  get pid(): number {
    if (this.process.pid === undefined) throw this.failure('did not start');
    return this.process.pid;
  }

  /** The data of each such event so far. */
  all(event: string): Data[] {
    return this.reports.filter((report) => report.event === event).map(({ data }) => data);
  }

  /** The data of the first such event that `matches`, whether it has come already or is yet to come. */
  async waitFor(event: string, matches: (data: Data) => boolean = () => true): Promise<Data> {
    let hasEnded = false;
    const end = this.ended.then(() => {
      hasEnded = true;
    });
    end.catch(() => {});
    for (let index = 0; ; index++) {
      while (index >= this.reports.length || this.complaint) {
        if (hasEnded) throw this.failure(`ended without reporting "${event}"`);
        await Promise.race([once(this.changes, 'report'), end]);
      }
      const report = this.reports[index];
      if (report?.event === event && matches(report.data)) return report.data;
    }
  }

  /** Kills Godot. It rejects if Godot had complained. */
  async stop(): Promise<void> {
    this.wasStopped = true;
    await this.process.stop();
    await this.ended;
  }

  private take(line: string, allow: RegExp | undefined): void {
    if (line.startsWith(REPORT_PREFIX)) {
      this.reports.push(JSON.parse(line.slice(REPORT_PREFIX.length)));
      this.changes.emit('report');
      return;
    }
    this.lines.push(line);
    if (this.complaint || !COMPLAINT.test(line) || allow?.test(line) || VIRTUAL_SCREEN_NOTICE.test(line)) return;
    this.complaint = line;
    setTimeout(() => this.process.stop(), COMPLAINT_TAIL_MS).unref();
  }

  private failure(what: string): Error {
    const lastReports = this.reports.slice(-5).map((report) => JSON.stringify(report).slice(0, 300));
    return new Error([`Godot ${what}`, ...this.lines.slice(0, 200), ...lastReports].join('\n'));
  }
}
