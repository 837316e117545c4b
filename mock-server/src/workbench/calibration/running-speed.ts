import { horizontalLength } from '../../course/vector.js';
import { episodesOf, type Sample } from './samples.js';
import { isCapped, mostOf, plateausIn, quantile, type Reading, roundUp, sumOf } from './statistics.js';

export const MOVING_SPEED = 0.5;
/** A speed that is held for this share of the time in motion is one of the controller's constants. */
const PLATEAU_SHARE = 0.2;
/** One that is held for less is too, if the racer leaves it with this many times the acceleration that led up to it. */
const FAINT = { share: 0.07, surge: 1.5 };
/** Times a constant, and times a speed that only happened to be the highest. */
export const CONSTANT_ROOM = 1.06;
const CHANCE_ROOM = 1.1;
/** Times the running speed: a burst that is faster is a move, and a slower one a slope or a bump. */
const BURST_FACTOR = 1.15;
/** The same where the racer has no steady speed, so that its best may only be rare. */
const LONE_BURST_FACTOR = 1.4;
/** Bursts are a move's if they are short, or else cut off by the game, or else rare. */
const SHORT = { seconds: 6, share: 0.5 };
const CUT_OFF = { seconds: 6, share: 0.65 };
const RARE_SHARE = 0.25;
const LEAST_PEAKS = 3;
const BRIEF_SECONDS = 3;
const ENOUGH_SHARE = 0.2;
/** After a move that the game named, the racer may still be slowing down for this long. */
const SLOWING_SECONDS = 2;

export interface RunningSpeed {
  /** The racer's top speed without its moves. */
  usual: number;
  limit: number;
  /** Whether the play reached that speed often enough for it to be the top. */
  isSettled: boolean;
  /** A lower speed that the racer often held, but left for too long for that to be a move. */
  cruise?: number | undefined;
  /** The fastest step that the limit covers. */
  fastest: Sample | undefined;
}

const secondsOf = (samples: Sample[]): number => sumOf(samples, ({ seconds }) => seconds);
const readingsOf = (samples: Sample[]): Reading[] => samples.map(({ topSpeed, seconds }) => [topSpeed, seconds]);
const topOf = (samples: Sample[]): number => mostOf(samples, ({ topSpeed }) => topSpeed);

/** The samples that show the racer's own speed best, if there are enough of those. */
export function mostly(samples: Sample[], isTelling: (sample: Sample) => boolean): Sample[] {
  const telling = samples.filter(isTelling);
  return secondsOf(telling) >= ENOUGH_SHARE * secondsOf(samples) ? telling : samples;
}

function apartFromNamedMoves(samples: Sample[]): Sample[] {
  let named: Sample | undefined;
  return mostly(samples, (sample) => {
    if (sample.next.move) named = sample;
    return named?.run !== sample.run || sample.next.sim - named.next.sim > SLOWING_SECONDS;
  });
}

/** A racer that may be that fast for as long as it likes, as with a run key, must have it as its own limit. */
function hasBudget(lengths: number[], movingSeconds: number): boolean {
  const longest = mostOf(lengths, (length) => length);
  const share = sumOf(lengths, (length) => length) / movingSeconds;
  if (longest <= SHORT.seconds && share <= SHORT.share) return true;
  return isCapped(lengths) && share <= (longest <= CUT_OFF.seconds ? CUT_OFF.share : RARE_SHARE);
}

/** How fast the racer usually gained speed between two shares of `speed`. */
function accelerationIn(samples: Sample[], speed: number, [low, high]: [number, number]): number {
  const gains = samples
    .filter(({ steadySpeed }) => steadySpeed > low * speed && steadySpeed < high * speed)
    .map(
      ({ previous, next, seconds }): Reading => [
        (horizontalLength(next.velocity) - horizontalLength(previous.velocity)) / seconds,
        1,
      ],
    );
  return (
    quantile(
      gains.filter(([gain]) => gain > 0),
      0.5,
    ) ?? 0
  );
}

/** An engine pulls less and less as it nears its top speed, and a boost sets in all at once. */
function surgesFrom(samples: Sample[], speed: number): boolean {
  return (
    accelerationIn(samples, speed, [1.02, BURST_FACTOR]) > FAINT.surge * accelerationIn(samples, speed, [0.85, 0.98])
  );
}

/** Tells the speed that a racer can keep up from those that its moves give it. No speed that was seen is left over. */
export function runningSpeedIn(samples: Sample[]): RunningSpeed {
  const moving = apartFromNamedMoves(samples).filter(({ topSpeed }) => topSpeed >= MOVING_SPEED);
  const unaided = mostly(moving, ({ isAided }) => !isAided);
  const readings = readingsOf(mostly(unaided, ({ isSupported }) => isSupported));
  const above = (speed: number) => episodesOf(moving.filter(({ topSpeed }) => topSpeed > speed));
  const fastestUpTo = (limit: number): Sample | undefined => {
    const top = topOf(moving.filter(({ topSpeed }) => topSpeed <= limit));
    return moving.find(({ topSpeed }) => topSpeed === top);
  };

  const plain = plateausIn(readings, PLATEAU_SHARE);
  const steady = plateausIn(readings, FAINT.share);
  let cruise: number | undefined;
  for (const usual of steady) {
    const bursts = above(CONSTANT_ROOM * usual).filter((episode) => topOf(episode) >= BURST_FACTOR * usual);
    if (!plain.includes(usual) && (bursts.length < LEAST_PEAKS || !surgesFrom(moving, usual))) continue;
    if (steady.some((other) => other > usual && other < BURST_FACTOR * usual)) continue;
    if (bursts.length > 0 && !hasBudget(bursts.map(secondsOf), secondsOf(moving))) {
      // A racer that is mostly faster was only slowed down here, as by a slope.
      if (secondsOf(bursts.flat()) <= CUT_OFF.share * secondsOf(unaided)) cruise = usual;
      continue;
    }
    const isExceeded = bursts.length === 0 && topOf(moving) > Math.sqrt(CONSTANT_ROOM) * usual;
    const limit = roundUp(isExceeded ? CONSTANT_ROOM * topOf(moving) : CONSTANT_ROOM * usual);
    return { usual, limit, cruise, isSettled: true, fastest: fastestUpTo(limit) };
  }

  const often = quantile(readingsOf(moving), 0.9) ?? 0;
  const bursts = above(often).filter((episode) => topOf(episode) >= LONE_BURST_FACTOR * often);
  const inBursts = new Set(bursts.filter((episode) => secondsOf(episode) <= BRIEF_SECONDS).flat());
  const usual = Math.max(MOVING_SPEED, topOf(moving.filter((sample) => !inBursts.has(sample))));
  const peaks = above(usual / CONSTANT_ROOM);
  const isSettled = peaks.length >= LEAST_PEAKS || secondsOf(peaks.flat()) >= BRIEF_SECONDS;
  return { usual, limit: roundUp(CHANCE_ROOM * usual), cruise, isSettled, fastest: fastestUpTo(usual) };
}
