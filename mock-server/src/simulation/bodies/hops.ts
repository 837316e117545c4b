import type { Tuning } from '../../course/tuning.js';

/** The share of a tuning's limits that the best bot uses. */
export const BEST_PACE = 0.97;
/** A search weighs the way still to go this much more than the time spent, which makes it quick and a little greedy. */
export const GREED = 2;

/** One way to leave the ground. */
export interface Hop {
  /** Radians off the aim. */
  turn: number;
  speed: number;
  riseSpeed: number;
  isHigh: boolean;
  /** How much worse, in a search's seconds, it promises to be than the plain hop straight at the aim. */
  regret: number;
}

/** A pogo's hops, the most promising first. */
export interface Repertoire {
  hops: Hop[];
  speed: number;
  riseSpeed: number;
  plainSeconds: number;
  shortestSeconds: number;
}

const TURN_DEGREES = [0, 10, -10, 22, -22, 38, -38, 60, -60, 90, -90, 135, -135, 180];
const SPEED_SHARES = [1, 0.75, 0.5, 0.25];
const LONGEST_PLAIN_SECONDS = 1;
const LONGEST_HIGH_SECONDS = 2;
/** Faster than this, the racer is a vehicle, and its ghost would look wrong hopping. */
const FASTEST_POGO_SPEED = 25;

/** A hop costs two jolts, so the tuning's bucket says how often one may come. */
function shortestHopSeconds(tuning: Tuning): number {
  return Math.max(0.35, (2 * tuning.impulseRefillSeconds) / tuning.impulseTokens);
}

export function allowsHopping(tuning: Tuning): boolean {
  const longestSeconds = (2 * BEST_PACE * tuning.maxRiseSpeed) / tuning.gravity;
  return (
    tuning.gravity > 0 &&
    tuning.maxFallSpeed > 0 &&
    tuning.maxHorizontalSpeed > 0 &&
    tuning.maxHorizontalSpeed <= FASTEST_POGO_SPEED &&
    Math.min(longestSeconds, LONGEST_HIGH_SECONDS) > 1.1 * shortestHopSeconds(tuning)
  );
}

/** `pace` and `spring` are the shares of the horizontal and rising limits that this pogo likes to use. */
export function repertoireOf(tuning: Tuning, pace: number, spring: number, isPlanar: boolean): Repertoire {
  const shortestSeconds = shortestHopSeconds(tuning);
  const riseFor = (seconds: number): number => (seconds * tuning.gravity) / 2;
  const high = Math.min(BEST_PACE * tuning.maxRiseSpeed, riseFor(LONGEST_HIGH_SECONDS));
  const low = Math.min(high, riseFor(1.15 * shortestSeconds));
  const plain = Math.max(low, spring * Math.min(high, riseFor(LONGEST_PLAIN_SECONDS)));
  const plainSeconds = (2 * plain) / tuning.gravity;
  const speed = pace * tuning.maxHorizontalSpeed;
  const turns = isPlanar ? [0, Math.PI] : TURN_DEGREES.map((degrees) => (degrees * Math.PI) / 180);
  const hops = turns.flatMap((turn) => {
    const hop = (share: number, riseSpeed: number, reluctance: number): Hop => ({
      turn,
      speed: share * speed,
      riseSpeed,
      isHigh: riseSpeed === high,
      regret: GREED * plainSeconds * (1 - Math.min(1, share) * Math.cos(turn)) + reluctance,
    });
    return [
      ...SPEED_SHARES.flatMap((share) => [hop(share, plain, 0), hop(share, high, 0.2)]),
      hop(1, low, 0.15),
      hop(0.5, low, 0.15),
      // Even a slow bot gives everything for a gap.
      ...(pace < BEST_PACE ? [hop(BEST_PACE / pace, high, 0.5)] : []),
    ];
  });
  return { hops: hops.sort((a, b) => a.regret - b.regret), speed, riseSpeed: plain, plainSeconds, shortestSeconds };
}
