import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** User and kernel time, to the nanosecond; `stat` counts only whole ticks. */
function threadSeconds(pid: number, thread: number | string): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10) / 1e9;
}

export const mainThreadSeconds = (pid: number): number => threadSeconds(pid, pid);

/** The collector's and the compiler's threads count too. */
export function processSeconds(pid: number): number {
  return readdirSync(`/proc/${pid}/task`).reduce((total, thread) => total + threadSeconds(pid, thread), 0);
}

export function peakMegabytes(pid: number): number {
  return (Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

/** Gives a function that tells how fast `read` has risen since now, per second. */
export function startMeter(read: () => number): () => number {
  const [first, beganAtMs] = [read(), performance.now()];
  return () => ((read() - first) * 1000) / (performance.now() - beganAtMs);
}

/** The numbers of the cores that this process may use. */
export function allowedCores(): number[] {
  const list = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
  return list.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

/** Holds every thread of a process to these cores. */
export function holdTo(cores: number[], pid = process.pid): void {
  execFileSync('taskset', ['--all-tasks', '--pid', '--cpu-list', cores.join(), String(pid)]);
}
