import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { allowedCores, holdTo } from './proc.js';
import { scratchFolder } from './scratch.js';

export interface ServerProcess {
  pid: number;
  url: string;
}

/** Runs a Node program that prints its ws:// address, on a core of its own, for as long as `use` takes. */
export async function withServer<Result>(args: string[], use: (server: ServerProcess) => Promise<Result>) {
  const cores = allowedCores();
  const child = spawn('taskset', ['--cpu-list', String(cores.at(-1)), process.execPath, ...args], {
    cwd: scratchFolder(),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  const exited = once(child, 'exit');
  process.on('exit', kill);
  try {
    if (cores.length > 1) holdTo(cores.slice(0, -1));
    const url = await new Promise<string>((resolve, reject) => {
      createInterface({ input: child.stdout }).on('line', (line) => {
        const address = /ws:\/\/\S+/.exec(line)?.[0];
        if (address) resolve(address);
      });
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
