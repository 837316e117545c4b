import { demoFolder, findGodot, importProject, runGodot } from '../../mock-server/src/godot/index.js';
import { rotationFromYaw } from '../../mock-server/src/protocol/rotation.js';
import { type State, stateAt } from '../../mock-server/src/protocol/state.js';
import type { Run } from '../../mock-server/src/run/run.js';
import { decodeRun, encodeRun } from '../../mock-server/src/run/run-format.js';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { locationOf } from '../../mock-server/src/storage/location.js';
import { ResultStore } from '../../mock-server/src/storage/result-store.js';
import { fetchInRace } from '../support/fetch-in-race.js';
import { atMost, type Figure, quantile } from '../support/figure.js';
import { computeInGodot } from '../support/godot.js';
import { fillWithRaces } from '../support/many-races.js';
import { scratchFolder } from '../support/scratch.js';

const BYTES_A_MINUTE = 12_000;
const PAGE_MS = 10;
const PAGES = 500;
/** They start the database's thread, and let Node compile the query. */
const UNTIMED_PAGES = 50;
const LINK_KILOBITS = 256;
/** Below what a clock's rounding moves a state by. */
const NO_DELAY_MS = 1;
/** The most that the addon sends for long: states, and bytes of channels, a second. */
const BUSIEST = { states: 11.5, channelBytes: 45 };

async function demoRun(): Promise<Run> {
  const godot = await findGodot();
  await importProject(godot, demoFolder());
  const server = await startServer({ port: 0, data: scratchFolder() });
  try {
    const flags = [`--server=${server.url}`, '--autopilot', '--quit-after-race'];
    const args = ['--headless', '--max-fps', '60', '--path', demoFolder(), '--', ...flags];
    const { output } = await runGodot(godot, args, { timeoutSeconds: 300 }).exited;
    const [kept] = (await server.data?.results.ask('runs')) ?? [];
    const file = kept && (await server.data?.results.ask('runFile', kept.id));
    if (!file) throw new Error(`The demo left no run. It printed:\n${output}`);
    return decodeRun(file);
  } finally {
    await server.close();
  }
}

/** A car that is shaken on every axis all the way, with as many states and as much noise in its channels as the addon sends. */
function roughRun(header: Run): Run {
  const random = new Random(1);
  const shake = (size: number): number => random.between(-size, size);
  const states: State[] = [];
  let [position, heading, sim] = [{ x: 0, y: 0, z: 0 }, 0, 0];
  while (sim < 60) {
    const seconds = Math.round(random.between(1, (2 * 60) / BUSIEST.states - 1)) / 60;
    const velocity = { x: 40 * Math.sin(heading) + shake(1), y: shake(2), z: 40 * Math.cos(heading) + shake(1) };
    const moved = (axis: 'x' | 'y' | 'z'): number => position[axis] + (velocity[axis] + shake(0.5)) * seconds;
    [position, heading, sim] = [{ x: moved('x'), y: moved('y'), z: moved('z') }, heading + shake(0.15), sim + seconds];
    const rotation = { ...rotationFromYaw(heading), x: shake(0.04), z: shake(0.04) };
    // Two channels of four bytes, each with its id and length, and two bytes for the state that carries them.
    const hasValues = random.next() < BUSIEST.channelBytes / BUSIEST.states / 14;
    const values = hasValues ? Uint8Array.of(32, 4, ...random.bytes(4), 33, 4, ...random.bytes(4)) : null;
    states.push({ ...stateAt(position), sim, velocity, rotation, values, grounded: random.next() < 0.8 });
  }
  return { ...header, states };
}

function sizeOf(what: string, run: Run): Figure {
  const bytes = (encodeRun(run).length * 60) / (run.states.at(-1) as State).sim;
  const ours = `${(bytes / 1000).toFixed(1)} kB`;
  return { what: `A minute's run: ${what}`, ours, target: atMost(bytes, BYTES_A_MINUTE, '12 kB') };
}

/** As a room asks: through the database's thread, and with the asking player's own place. */
async function measurePages(): Promise<Figure[]> {
  const folder = scratchFolder();
  fillWithRaces(folder);
  const store = new ResultStore(locationOf(folder), console.error);
  const random = new Random(1);
  const anyOf = (count: number): number => Math.floor(random.between(0, count));
  const kinds = { top: () => 1, 'any place': () => 1 + anyOf(100_000), 'around a player': () => 0 };
  const figures: Figure[] = [];
  for (const [kind, firstPlace] of Object.entries(kinds)) {
    const took: number[] = [];
    for (let page = -UNTIMED_PAGES; page < PAGES; page++) {
      const request = { playerId: `id-${anyOf(100_000)}`, firstPlace: firstPlace(), count: 10 };
      const began = performance.now();
      const { total, own, entries } = await store.ask(
        'leaderboardPage',
        { courseId: 1, class: '', enforced: 1 },
        request,
      );
      if (page >= 0) took.push(performance.now() - began);
      if (total < 100_000 || !own || entries.length === 0) throw new Error('A page of the leaderboard is not whole.');
    }
    const [median, p99] = [quantile(took, 0.5), quantile(took, 0.99)];
    const ours = `${p99.toFixed(1)} ms, median ${median.toFixed(1)} ms`;
    figures.push({ what: `A page among 100,000 times, p99: ${kind}`, ours, target: atMost(p99, PAGE_MS, '10 ms') });
  }
  await store.close();
  return figures;
}

async function measureFetch(file: Buffer): Promise<Figure[]> {
  const { arrivals: undisturbed } = await fetchInRace(file, 'not', LINK_KILOBITS);
  const delaysOf = async (how: 'paced' | 'whole') => {
    const { arrivals, seconds } = await fetchInRace(file, how, LINK_KILOBITS);
    const delays = [...undisturbed].flatMap(([key, at]) =>
      arrivals.has(key) ? 1000 * ((arrivals.get(key) as number) - at) : [],
    );
    if (Number.isNaN(seconds) || delays.length < 0.99 * undisturbed.size)
      throw new Error('The run or the states did not arrive.');
    return { mostMs: Math.max(0, ...delays), seconds };
  };
  const [paced, whole] = [await delaysOf('paced'), await delaysOf('whole')];
  const steps = await computeInGodot<number>(new URL('../godot/run_reading.gd', import.meta.url), [
    file.toString('hex'),
  ]);
  return [
    {
      what: `The most that a fetch delays a state, at ${LINK_KILOBITS} kbit/s`,
      ours: `${paced.mostMs.toFixed(1)} ms; the run takes ${paced.seconds.toFixed(1)} s`,
      beside: `in one message: ${whole.mostMs.toFixed(0)} ms`,
      target: { text: 'none', isMet: paced.mostMs < NO_DELAY_MS },
    },
    { what: 'The most that reading it takes of a frame', ours: `${(Math.max(...steps) / 1000).toFixed(2)} ms` },
  ];
}

export async function measureRuns(): Promise<Figure[]> {
  const demo = await demoRun();
  const rough = roughRun(demo);
  const sizes = [sizeOf('the demo', demo), sizeOf("a shaken car at the addon's limits", rough)];
  return [...sizes, ...(await measurePages()), ...(await measureFetch(encodeRun(rough)))];
}
