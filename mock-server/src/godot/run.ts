import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';

const KEPT_LINES = 2000;

export interface RunOptions {
  /** Godot hangs after many kinds of error, so every run has a limit. `Infinity` is for a person at play. */
  timeoutSeconds: number;
  env?: NodeJS.ProcessEnv;
  /** Gets each line of standard output and standard error. */
  onLine?: (line: string) => void;
}

export interface GodotExit {
  /** Null if Godot was stopped, or could not start. */
  code: number | null;
  timedOut: boolean;
  /** The last lines that it printed. */
  output: string;
}

export interface GodotProcess {
  pid: number | undefined;
  /** Never rejects. */
  exited: Promise<GodotExit>;
  stop(): Promise<GodotExit>;
}

const running = new Set<ChildProcess>();
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function killAll(): void {
  for (const child of running) child.kill('SIGKILL');
}

function onSignal(signal: NodeJS.Signals): void {
  killAll();
  process.off(signal, onSignal);
  // Listening took away the signal's default, which is to end this process.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function watchOwnExit(): void {
  process.on('exit', killAll);
  for (const signal of SIGNALS) process.prependListener(signal, onSignal);
}

function unwatchOwnExit(): void {
  process.off('exit', killAll);
  for (const signal of SIGNALS) process.off(signal, onSignal);
}

/** Whether Godot printed this line to report a broken script. It often exits with 0 all the same. */
export function isScriptError(line: string): boolean {
  return /^(SCRIPT ERROR:|ERROR: Failed to load script)/.test(line);
}

/** Starts Godot. It is killed at the timeout, and when this process ends or is interrupted. */
export function runGodot(godot: string, args: string[], options: RunOptions): GodotProcess {
  const child = spawn(godot, args, { env: { ...process.env, ...options.env }, stdio: ['ignore', 'pipe', 'pipe'] });
  if (running.size === 0) watchOwnExit();
  running.add(child);

  const lines: string[] = [];
  function take(rawLine: string): void {
    const line = stripVTControlCharacters(rawLine);
    if (lines.push(line) > 2 * KEPT_LINES) lines.splice(0, KEPT_LINES);
    options.onLine?.(line);
  }
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', take);
  child.on('error', (error) => take(`ERROR: Could not start ${godot}: ${error.message}`));

  let timedOut = false;
  function onTimeout(): void {
    timedOut = child.kill('SIGKILL');
  }
  const timer = Number.isFinite(options.timeoutSeconds)
    ? setTimeout(onTimeout, options.timeoutSeconds * 1000)
    : undefined;

  const exited = new Promise<GodotExit>((resolve) => {
    child.on('close', (code) => {
      clearTimeout(timer);
      running.delete(child);
      if (running.size === 0) unwatchOwnExit();
      resolve({ code: child.pid === undefined ? null : code, timedOut, output: lines.join('\n') });
    });
  });
  return {
    pid: child.pid,
    exited,
    stop() {
      child.kill('SIGKILL');
      return exited;
    },
  };
}
