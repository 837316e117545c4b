import { moveSchema, type TunedMove } from '../../course/tuning.js';
import { Budget } from '../../referee/moves/budget.js';
import type { Episode, Sample } from './samples.js';
import { groupsOf, isCapped, leastPassing, mostOf, roundDown, roundUp, sumOf } from './statistics.js';

/** With fewer uses than this, the play says little about how long and how often a move can be used. */
export const LEAST_USES = 3;
/** Times the longest use: one that the game cut off, and one that may only have been let go of. */
const LENGTH_ROOM = { capped: 1.4, free: 2 };
/** A use is measured in whole steps. */
const STEP_SECONDS = 0.05;
/** Times the quickest refill that the play needed. */
const REFILL_ROOM = 1.5;
/** No rest is taken to be longer than this many uses, since one player may only have been sparing. */
const LONGEST_REST = { known: 6, unknown: 2 };
const FASTEST_REFILL = 20;

/** The seconds of a move that a step takes, if it was last used at `usedUntil`. */
export type Cost = (sample: Sample, usedUntil: number) => number;

export function lengthsOf(episodes: Episode[], cost: Cost): number[] {
  return episodes.map((episode) =>
    sumOf([...episode.keys()], (at) => cost(episode[at] as Sample, episode[at - 1]?.next.sim ?? -Infinity)),
  );
}

/** A duration with room for uses longer than these. */
export function durationFor(lengths: number[]): number {
  return roundUp(mostOf(lengths, Number) * LENGTH_ROOM[isCapped(lengths) ? 'capped' : 'free'] + STEP_SECONDS, 20);
}

function lasts(move: TunedMove, samples: Sample[], cost: Cost): boolean {
  let budget = new Budget(move);
  return samples.every((sample, at) => {
    if (sample.run !== samples[at - 1]?.run) budget = new Budget(move);
    budget.restUntil(sample.previous.sim);
    budget.spendSeconds(cost(sample, budget.usedUntil), sample.next.sim);
    const isLeft = budget.hasSeconds;
    budget.restUntil(sample.next.sim);
    return isLeft;
  });
}

/** The stamina that these uses need. The refill is measured with little in store, so that the store hides none of it. */
export function staminaFor(episodes: Episode[], cost: Cost): Pick<TunedMove, 'duration' | 'staminaRefill'> {
  const lengths = lengthsOf(episodes, cost);
  const tight = 1.15 * mostOf(lengths, Number) + STEP_SECONDS / 2;
  const samples = episodes.flat();
  const passes = (rate: number): boolean =>
    lasts({ ...moveSchema.parse({}), duration: tight, staminaRefill: tight / rate }, samples, cost);
  const slowest = 1 / LONGEST_REST[episodes.length < LEAST_USES ? 'unknown' : 'known'];
  const rate = Math.max(slowest, REFILL_ROOM * leastPassing(slowest / REFILL_ROOM, FASTEST_REFILL, passes));
  const duration = durationFor(lengths);
  return { duration, staminaRefill: Math.max(STEP_SECONDS, roundDown(duration / rate, 20)) };
}

/** A cooldown, of at most `longest`, that these starts keep to with room to spare. */
export function cooldownFor(starts: Sample[], longest: number): Pick<TunedMove, 'cooldown' | 'charges'> {
  const gaps = starts.flatMap(({ run, next }, at) => {
    const before = starts[at - 1];
    return before?.run === run ? [next.sim - before.next.sim] : [];
  });
  const shortest = -mostOf(gaps, (gap) => -gap);
  return { cooldown: roundDown(Math.min(longest, shortest / REFILL_ROOM), 20), charges: 2 };
}

export function byFlight(episodes: Episode[]): Episode[][] {
  return groupsOf(episodes, ([{ run, flight }]) => JSON.stringify([run.race, run.racer, flight]));
}
