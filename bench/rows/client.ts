import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../mock-server/src/server/start-server.js';
import type { GodotRun } from '../../test/support/godot-run.js';
import { atMost, type Figure, percent } from '../support/figure.js';
import { startScript } from '../support/godot.js';
import { allowedCores, holdTo, mainThreadSeconds, startMeter } from '../support/proc.js';
import { RIVALS, seatRivals } from '../support/rivals.js';

const SCENE = new URL('../godot/scene.gd', import.meta.url);
const SETTLING_MS = 2000;
const MEASURED_MS = 40_000;
const TURNS = 8;

/**
 * Both scenes run at once, so that whatever else the machine does hits them alike. On one core, the second to wake
 * would find the engine's code in the cache, so each has its own, and they swap every few seconds.
 */
export async function measureClient(): Promise<Figure[]> {
  const server = await startServer({ port: 0, racers: RIVALS + 1 });
  const runs: GodotRun[] = [];
  try {
    seatRivals(server);
    const engineArgs = ['--max-fps', '60'];
    for (const args of [{ url: server.url }, {}]) runs.push(await startScript(SCENE, { args, engineArgs }));
    await runs[0]?.waitFor('ghosts', (count) => count === RIVALS);
    await sleep(SETTLING_MS);
    const meters = runs.map(({ pid }) => startMeter(() => mainThreadSeconds(pid)));
    const cores = allowedCores();
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, { pid }] of runs.entries()) holdTo([cores[(index + turn) % cores.length] ?? 0], pid);
      await sleep(MEASURED_MS / TURNS);
    }
    const [racing = Number.NaN, alone = Number.NaN] = meters.map((read) => read());
    return [
      {
        what: 'Godot main thread, seven ghosts',
        ours: `${(racing / alone).toFixed(2)}× (${percent(racing, 2)} of a core)`,
        beside: `no client: ${percent(alone, 2)}; netfox: 6.2×, quoted`,
        target: atMost(racing / alone, 2.5, '2.5×'),
      },
    ];
  } finally {
    await Promise.all([...runs.map((run) => run.stop()), server.close()]);
  }
}
