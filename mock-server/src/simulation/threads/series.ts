import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Observer } from '../../room/observer.js';
import { startWorker } from '../../threads/start-worker.js';
import type { BotPlan } from '../linked-bot.js';
import { type NetworkSource, networkFrom } from '../network/choose-network.js';
import type { RaceLines } from '../report.js';
import { type RacePlan, VirtualRace } from '../virtual-race.js';

/** A new thread runs its first few races slowly, until Node has compiled them. */
const LEAST_RACES_A_THREAD = 10;
/** Each holds its own copy of the course. */
const MOST_THREADS = 8;

/** Races that differ only in their seeds. It is plain data, so that another thread can have it. */
export interface Series extends Pick<RacePlan, 'course' | 'mode' | 'protocol'> {
  bots: Pick<BotPlan, 'name' | 'cheat' | 'run'>[];
  network: NetworkSource;
  firstSeed: number;
  count: number;
}

export function raceOf(
  { course, mode, protocol, bots, network }: Series,
  seed: number,
  observers: Observer[] = [],
): RaceLines {
  const shared = networkFrom(network);
  const racers = bots.map((bot) => ({ ...bot, network: shared }));
  return new VirtualRace({ course, seed, racers, mode, protocol, observers }).run();
}

/** Runs races until none is left. `taken` counts those that any thread has begun. */
export function takeRaces(series: Series, taken: Int32Array, onBegun?: (index: number) => void): RaceLines[] {
  const races: RaceLines[] = [];
  for (let index = Atomics.add(taken, 0, 1); index < series.count; index = Atomics.add(taken, 0, 1)) {
    onBegun?.(index);
    races.push(raceOf(series, series.firstSeed + index));
  }
  return races;
}

/** Shares the races among the cores, and gives them in the order of their seeds. */
export async function runSeries(series: Series, onBegun: (index: number) => void): Promise<RaceLines[]> {
  const taken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const threads = Math.min(availableParallelism(), MOST_THREADS, Math.floor(series.count / LEAST_RACES_A_THREAD));
  const helpers = Array.from({ length: Math.max(0, threads - 1) }, () => startWorker('series', { series, taken }));
  try {
    const own = takeRaces(series, taken, onBegun);
    const others = await Promise.all(helpers.map(async (helper) => (await once(helper, 'message'))[0] as RaceLines[]));
    return [own, ...others].flat().sort((a, b) => Number(a.seed) - Number(b.seed));
  } finally {
    for (const helper of helpers) void helper.terminate();
  }
}
