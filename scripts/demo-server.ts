import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { ToolError } from '../mock-server/src/godot/index.js';
import { COMMAND } from './bundle.js';

const USUAL_PORT = 7480;
const STOP_GRACE_MS = 5000;

export interface DemoServer {
  url: string;
  /** Settles when the server has ended and all of its output is printed. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().on('error', () => resolve(false));
    probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}

/** Starts `ghostline serve` with seven bots, on the usual port or else on any free one. It ends with this process. */
export async function startDemoServer(): Promise<DemoServer> {
  const port = (await isFree(USUAL_PORT)) ? USUAL_PORT : 0;
  const args = [COMMAND, 'serve', '--port', String(port), '--bots', '7', '--racers', '1'];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  process.on('exit', () => server.kill());
  const ended = new Promise<void>((resolve) => server.on('close', () => resolve()));

  const url = await new Promise<string>((resolve, reject) => {
    for (const [input, print] of [
      [server.stdout, console.log],
      [server.stderr, console.error],
    ] as const) {
      createInterface({ input }).on('line', (line) => {
        print(line);
        const address = line.match(/ws:\/\/127\.0\.0\.1:\d+/)?.[0];
        if (address) resolve(address);
      });
    }
    ended.then(() => reject(new ToolError('The server did not start, for the reason above.')));
  });

  function stop(): Promise<void> {
    server.kill();
    setTimeout(() => server.kill('SIGKILL'), STOP_GRACE_MS).unref();
    return ended;
  }
  return { url, ended, stop };
}
