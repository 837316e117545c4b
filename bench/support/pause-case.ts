import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { COMMAND } from '../../scripts/bundle.js';
import { freeTcpPort } from '../../test/support/free-port.js';
import { scratchFolder } from './scratch.js';
import { withServer } from './server-process.js';

export interface PausedServer {
  /** Its ws:// address. */
  url: string;
  /** Its --data. */
  folder: string;
  /** GETs a route below /api/, and throws unless it is answered. */
  api(path: string): Promise<string>;
}

/** Something that could hold the rooms' thread. */
export interface PauseCase {
  what: string;
  /** For `serve`. */
  flags?: string[];
  /** Fills the data folder before the server starts. */
  prepare?(folder: string): void;
  /** Gives the server another standard output. */
  openOutput?(): number | Promise<number>;
  /** It throws if what it tests did not happen. */
  run(server: PausedServer): Promise<void>;
}

/** The longest delay of the event loop of a real `serve`, in milliseconds, while the case runs. */
export async function longestPauseMs({ flags = [], prepare, openOutput, run }: PauseCase): Promise<number> {
  const [folder, file] = [scratchFolder(), join(scratchFolder(), 'pause')];
  prepare?.(folder);
  const meter = new URL(`pause-meter.mjs?file=${encodeURIComponent(file)}`, import.meta.url).href;
  const port = await freeTcpPort();
  const redirection = openOutput && { fd: await openOutput(), url: `ws://127.0.0.1:${port}` };
  return withServer(
    ['--import', meter, COMMAND, 'serve', '--port', String(port), '--data', folder, ...flags],
    async ({ pid, url }) => {
      async function readMeter(): Promise<number> {
        rmSync(file, { force: true });
        process.kill(pid, 'SIGUSR2');
        while (!existsSync(file)) await sleep(10);
        return Number(readFileSync(file, 'utf8'));
      }
      async function api(path: string): Promise<string> {
        const response = await fetch(`${url.replace('ws', 'http')}/api/${path}`);
        if (!response.ok) throw new Error(`/api/${path} answered ${response.status}: ${await response.text()}`);
        return response.text();
      }
      await readMeter();
      await run({ url, folder, api });
      return readMeter();
    },
    redirection,
  );
}
