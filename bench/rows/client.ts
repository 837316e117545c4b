import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../mock-server/src/server/start-server.js';
import type { GodotRun } from '../../test/support/godot-run.js';
import { atMost, besideOnly, type Figure, percent, type RowOptions } from '../support/figure.js';
import { AT_60_FPS, startScript } from '../support/godot.js';
import { allowedCores, holdTo, mainThreadSeconds, startMeter } from '../support/proc.js';
import { RIVALS, seatRivals } from '../support/rivals.js';
import { PACES, withSynchronizer } from '../support/synchronizer.js';

const SCENE = new URL('../godot/scene.gd', import.meta.url);
const SETTLING_MS = 2000;
const MEASURED_MS = 40_000;
const TURNS = 8;

/** Shares of a core. */
interface Cost {
  racing: number;
  alone: number;
}

/**
 * Both scenes run at once, so that whatever else the machine does hits them alike. On one core, the second to wake
 * would find the engine's code in the cache, so each has its own, and they swap every few seconds.
 */
async function costOf(racer: GodotRun): Promise<Cost> {
  const bare = await startScript(SCENE, { engineArgs: AT_60_FPS });
  try {
    await bare.waitFor('ready');
    await sleep(SETTLING_MS);
    const pids = [racer.pid, bare.pid];
    const meters = pids.map((pid) => startMeter(() => mainThreadSeconds(pid)));
    const cores = allowedCores();
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, pid] of pids.entries()) holdTo([cores[(index + turn) % cores.length] ?? 0], pid);
      await sleep(MEASURED_MS / TURNS);
    }
    const [racing = Number.NaN, alone = Number.NaN] = meters.map((read) => read());
    return { racing, alone };
  } finally {
    await bare.stop();
  }
}

async function costOfGhostline(): Promise<Cost> {
  const server = await startServer({ port: 0, racers: RIVALS + 1 });
  let racer: GodotRun | undefined;
  try {
    seatRivals(server);
    racer = await startScript(SCENE, { args: { url: server.url }, engineArgs: AT_60_FPS });
    await racer.waitFor('ghosts', (count) => count === RIVALS);
    return await costOf(racer);
  } finally {
    await Promise.all([racer?.stop(), server.close()]);
  }
}

const show = ({ racing, alone }: Cost): string => `${(racing / alone).toFixed(2)}× (${percent(racing, 2)} of a core)`;

export async function measureClient({ peers }: RowOptions): Promise<Figure[]> {
  const cost = await costOfGhostline();
  const figures: Figure[] = [
    {
      what: 'Godot main thread, seven ghosts',
      ours: show(cost),
      beside: `no client: ${percent(cost.alone, 2)}`,
      target: atMost(cost.racing / cost.alone, 2.5, '2.5×'),
    },
  ];
  for (const pace of peers ? PACES : []) {
    figures.push(besideOnly(`${pace.name}: ${show(await withSynchronizer(pace, costOf))}`));
  }
  return figures;
}
