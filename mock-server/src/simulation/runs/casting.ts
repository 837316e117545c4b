import type { Random } from '../random.js';

/** What one of a server's bots is to race: a run's file, and the time that it should take. */
export interface Part {
  bytes: Uint8Array;
  seconds: number;
}

export interface Person {
  playerId: string;
  className: string;
}

export interface Candidate extends Person {
  bytes: Uint8Array;
  seconds: number;
}

/** A person's pace is the middle one of so many latest runs. */
const RUNS_FOR_PACE = 3;
const SLOWEST_SHARE = 0.1;
/** Keeps the field together on a long course. */
const SLOWEST_SECONDS = 9;
/** Of that spread, this much lies on the faster side. */
const FASTER_SHARE = 0.3;
/** Beyond these a jump looks wrong. */
const STRETCHES = { least: 0.95, most: 1.2 };
/** A run that another bot has is as bad as one that is this much further from the wanted time. */
const REPEAT_COST = 0.08;

/** How many times as long to make a run of `seconds`, for it to take about `wantedSeconds`. */
export const stretchFor = (seconds: number, wantedSeconds: number): number =>
  Math.max(STRETCHES.least, Math.min(STRETCHES.most, wantedSeconds / seconds));

function middleSeconds(runs: Candidate[]): number {
  const times = runs.map(({ seconds }) => seconds).sort((a, b) => a - b);
  return times[times.length >> 1] ?? 0;
}

/**
 * Gives each bot a rival among `people`, and a run of that rival's class near the rival's pace. A few bots are faster
 * than their rival, and most a little slower. `runs` has the newest first.
 */
export function castParts(runs: Candidate[], people: Person[], bots: number, random: Random): Part[] {
  if (runs.length === 0) return [];
  const uses = new Map<Candidate, number>();
  // So that the fastest bot is not the same in every race.
  const turn = Math.floor(random.next() * bots);
  return Array.from({ length: bots }, (_, index) => {
    const rival = people[index % people.length];
    const ofClass = runs.filter(({ className }) => className === (rival?.className ?? ''));
    const pool = ofClass.length > 0 ? ofClass : runs;
    const own = pool.filter(({ playerId }) => playerId === rival?.playerId).slice(0, RUNS_FOR_PACE);
    const pace = middleSeconds(own.length > 0 ? own : pool);
    const rank = (((index + turn) % bots) + random.between(0.2, 0.8)) / bots;
    const wanted = pace + (rank - FASTER_SHARE) * Math.min(SLOWEST_SHARE * pace, SLOWEST_SECONDS);
    const cost = (run: Candidate): number => {
      const stretch = stretchFor(run.seconds, wanted);
      const miss = Math.abs(Math.log(wanted / (run.seconds * stretch)));
      return 10 * miss + Math.abs(Math.log(stretch)) + REPEAT_COST * (uses.get(run) ?? 0);
    };
    const chosen = pool.reduce((best, run) => (cost(run) < cost(best) ? run : best));
    uses.set(chosen, (uses.get(chosen) ?? 0) + 1);
    return { bytes: chosen.bytes, seconds: wanted };
  });
}
