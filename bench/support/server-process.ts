import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { allowedCores, holdTo } from './proc.js';
import { scratchFolder } from './scratch.js';

export interface ServerProcess {
  pid: number;
  url: string;
}

/** For a server whose standard output goes to `fd`, so that its address cannot be read there. */
export interface Redirection {
  fd: number;
  url: string;
}

function printedAddress(output: Readable): Promise<string> {
  return new Promise((resolve) => {
    createInterface({ input: output }).on('line', (line) => {
      const address = /ws:\/\/\S+/.exec(line)?.[0];
      if (address) resolve(address);
    });
  });
}

async function answeringAddress({ url }: Redirection, child: ChildProcess): Promise<string> {
  while (child.exitCode === null && !(await fetch(`${url.replace('ws', 'http')}/health`).catch(() => null)))
    await sleep(50);
  return url;
}

/** Runs a Node program that prints its ws:// address, on a core of its own, for as long as `use` takes. */
export async function withServer<Result>(
  args: string[],
  use: (server: ServerProcess) => Promise<Result>,
  redirection?: Redirection,
) {
  const cores = allowedCores();
  const child = spawn('taskset', ['--cpu-list', String(cores.at(-1)), process.execPath, ...args], {
    cwd: scratchFolder(),
    stdio: ['ignore', redirection?.fd ?? 'pipe', 'inherit'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  const exited = once(child, 'exit');
  process.on('exit', kill);
  try {
    if (cores.length > 1) holdTo(cores.slice(0, -1));
    const url = await new Promise<string>((resolve, reject) => {
      (redirection ? answeringAddress(redirection, child) : printedAddress(child.stdout as Readable)).then(resolve);
      exited.then(() => reject(new Error(`${args.join(' ')} ended before it listened.`)), reject);
    });
    return await use({ pid: child.pid ?? 0, url });
  } finally {
    kill();
    holdTo(cores);
    process.off('exit', kill);
    await exited;
  }
}
