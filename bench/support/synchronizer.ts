import { once } from 'node:events';
import { createServer } from 'node:net';
import { LOOPBACK, listen } from '../../mock-server/src/server/listen.js';
import type { GodotRun } from '../../test/support/godot-run.js';
import { type CountingProxy, startCountingProxy } from './counting-proxy.js';
import { AT_60_FPS, startScript } from './godot.js';
import { RIVALS } from './rivals.js';

export interface Pace {
  name: string;
  /** The synchronizer's `replication_interval`. */
  intervalSeconds: number;
}

export const PACES: Pace[] = [
  { name: 'MultiplayerSynchronizer, every frame', intervalSeconds: 0 },
  // It sends in the first frame after the interval, so this gives every eighth: Ghostline's beat.
  { name: 'MultiplayerSynchronizer, on our beat', intervalSeconds: 7.5 / 60 },
];

/** Godot's server cannot tell which port it was given. */
async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server, 0, LOOPBACK);
  await once(server.close(), 'close');
  return port;
}

/** Runs the benchmark's scene on Godot's own multiplayer, among seven others, for as long as `use` takes. */
export async function withSynchronizer<Result>(
  { intervalSeconds }: Pace,
  use: (racer: GodotRun, proxy: CountingProxy) => Promise<Result>,
): Promise<Result> {
  const port = await freePort();
  const proxy = await startCountingProxy(port);
  const args = { port, url: proxy.url, interval_seconds: intervalSeconds };
  const runs: GodotRun[] = [];
  const start = async (script: string): Promise<GodotRun> => {
    const run = await startScript(new URL(`../godot/${script}`, import.meta.url), { args, engineArgs: AT_60_FPS });
    runs.unshift(run);
    await run.waitFor('ready');
    return run;
  };
  try {
    const host = await start('synchronizer_host.gd');
    const racer = await start('synchronizer_racer.gd');
    await Promise.all([host.waitFor('heard'), racer.waitFor('ghosts', (count) => count === RIVALS)]);
    return await use(racer, proxy);
  } finally {
    proxy.close();
    await Promise.all(runs.map((run) => run.stop()));
  }
}
