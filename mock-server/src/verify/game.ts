import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { setPriority, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { homeAt } from '../godot/home.js';
import { findGodot, type GodotProcess, importProject, isScriptError, runGodot, ToolError } from '../godot/index.js';
import { InputError } from '../text/input-error.js';
import type { Chores, Evidence, Job } from './chores.js';
import { SHAKE_OFFSETS } from './shakes.js';
import type { Verdict } from './verdict.js';

const SCRIPT = 'addons/ghostline/verify_run.gd';
/** A game has this long to load, and twice its run's length to play it. */
const LOADING_SECONDS = 60;
/** More frames than steps would only cost time. */
const MAX_FRAME_RATE = 60;

export interface GameOptions {
  /** In place of the run's own scene, or the main one. */
  scene?: string;
  /** Plays in a window and in real time. */
  watch?: boolean;
  /** Where an editor listens, such as `tcp://127.0.0.1:6007`. */
  debugger?: string;
  /** For a server, whose rooms come first. */
  isInBackground?: boolean;
  /** In place of the limit that the run's length gives. */
  timeoutSeconds?: number;
  /** Gets what the game prints. */
  onLine?(line: string): void;
}

/** A Godot project that plays runs. Each gets a process of its own, so that none can leave anything for the next. */
export class Game {
  private readonly playing = new Set<GodotProcess>();
  private isStopped = false;

  constructor(
    private readonly godot: string,
    private readonly project: string,
    private readonly chores: Chores,
    private readonly options: GameOptions,
  ) {}

  /** Finds Godot, and has it import the project. */
  static async open(path: string, chores: Chores, options: GameOptions = {}): Promise<Game> {
    const project = resolve(basename(path) === 'project.godot' ? dirname(path) : path);
    if (!existsSync(join(project, 'project.godot')))
      throw new InputError(`${path}: there is no project.godot here. Name the folder of the game.`);
    if (!existsSync(join(project, SCRIPT)))
      throw new InputError(`${path}: the game lacks ${SCRIPT}. Update its addon with \`ghostline init\`.`);
    const scene = options.scene?.replace(/^res:\/\//, '');
    if (scene !== undefined && !existsSync(join(project, scene)))
      throw new InputError(`${options.scene}: the game has no such scene. Give its path inside the project.`);
    const godot = await findGodot({ project, graphics: options.watch });
    await importProject(godot, project);
    return new Game(godot, project, chores, { ...options, scene: scene && `res://${scene}` });
  }

  /** It rejects if the verifier itself fails: Godot crashes or hangs. */
  async verify(evidence: Evidence): Promise<Verdict> {
    const folder = await mkdtemp(join(tmpdir(), 'ghostline-verify-'));
    try {
      const job = await this.chores.writeJob(evidence, folder, this.options.scene ?? '');
      if ('status' in job) return job;
      const first = await this.play(job, join(folder, 'first'), this.options.watch);
      const verdict = await this.chores.judge(evidence, first);
      if (verdict.difference === null) return verdict;
      // The verdict stands, even if a further look fails.
      const retried = await this.retryShaken(evidence, folder, first).catch(() => null);
      if (retried) return retried;
      const cause = await this.play(job, join(folder, 'second'))
        .then((second) => this.chores.explain(evidence, [first, second], this.project))
        .catch(() => '');
      return { ...verdict, reason: `${verdict.reason} ${cause}`.trim() };
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all([...this.playing].map((process) => process.stop()));
  }

  /** Null unless one of the replays verifies the run. */
  private async retryShaken(evidence: Evidence, folder: string, firstTrace: string): Promise<Verdict | null> {
    const indexes = await this.chores.findSuspects(evidence, firstTrace);
    if (indexes.length === 0) return null;
    for (const offset of SHAKE_OFFSETS) {
      const own = await mkdtemp(join(folder, 'shaken-'));
      const job = (await this.chores.writeJob(evidence, own, this.options.scene ?? '', { indexes, offset })) as Job;
      const verdict = await this.chores.judge(evidence, await this.play(job, join(own, 'home')));
      if (verdict.status === 'verified') return verdict;
    }
    return null;
  }

  /** Returns the path of the trace. `home` takes what the game saves. */
  private async play(job: Job, home: string, isWatched = false): Promise<string> {
    if (this.isStopped) throw new ToolError('The verifier was stopped.');
    const {
      debugger: editor,
      isInBackground,
      onLine,
      timeoutSeconds = LOADING_SECONDS + 2 * job.seconds,
    } = this.options;
    const pace = ['--headless', '--fixed-fps', String(Math.min(job.tickRate, MAX_FRAME_RATE))];
    const shown = editor ? ['--remote-debug', editor] : [];
    const args = [...(isWatched ? shown : pace), '--path', this.project, '--script', `res://${SCRIPT}`];
    const env = { GHOSTLINE_VERIFY: job.path, ...homeAt(home) };
    const godot = runGodot(this.godot, args, { env, onLine, timeoutSeconds: isWatched ? Infinity : timeoutSeconds });
    if (isInBackground) lowerPriority(godot.pid);
    this.playing.add(godot);
    const { timedOut, output } = await godot.exited;
    this.playing.delete(godot);
    if (!existsSync(job.tracePath)) {
      const what = timedOut ? `hung for ${Math.round(timeoutSeconds)} s` : 'crashed';
      const error = output.split('\n').find(isScriptError);
      throw new ToolError(`Godot ${what} before the end of the run.${error ? ` It said: ${error}` : ''}`);
    }
    await rename(job.tracePath, `${home}.json`);
    return `${home}.json`;
  }
}

function lowerPriority(pid: number | undefined): void {
  try {
    if (pid !== undefined) setPriority(pid, 10);
  } catch {
    // It has ended already, or this process has a lower one still.
  }
}
