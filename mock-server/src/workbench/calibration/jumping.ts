import { isNearZone } from '../../course/zone-effects.js';
import type { Sample } from './samples.js';
import { mostOf, plateausIn, quantile, type Reading, roundDown, roundUp, sumOf } from './statistics.js';

const USUAL_GRAVITY = 9.8;
const USUAL_FALL_SPEED = 60;
const GRAVITY_ROOM = 0.95;
/** Over a shorter step, rounding swamps an acceleration. */
export const STEADY_SECONDS = 0.08;
/** In m/s². */
const LEAST_PULL = 1;
const ZONE_MARGIN_METERS = 3;
const LEAST_FLIGHT_SECONDS = 0.5;
/** Another run may take a ramp this steep at full speed. */
const RAMP_GRADE = 0.4;
/** Times a jump that is always the same, and times the highest of jumps that differ. */
const JUMP_ROOM = { steady: 1.2, varied: 1.4 };
/** Times the usual jump: a faster take-off is a move's. */
const SPRING_FACTOR = 1.35;
/** The referee asks no fall that is this fast to speed up. */
const TERMINAL_SPEED = 12;

export interface Jumping {
  gravity: number;
  /** The usual take-off, or 0 if none was seen. */
  jumpSpeed: number;
  maxRiseSpeed: number;
  maxFallSpeed: number;
  /** False if the racer was hardly in the air, so that these are guesses. */
  isMeasured: boolean;
}

const pullIn = ({ previous, next, seconds }: Sample): number => (previous.velocity.y - next.velocity.y) / seconds;
const secondsOf = (samples: Sample[]): number => sumOf(samples, ({ seconds }) => seconds);

function isInForceZone({ run, next }: Sample): boolean {
  return run.course.zones.some(
    (zone) => ['gravity', 'wind', 'water'].includes(zone.kind) && isNearZone(zone, next.position, ZONE_MARGIN_METERS),
  );
}

/** The weakest gravity that shows often. It is 0 only for a racer that is mostly in the air and never falls. */
function gravityIn(samples: Sample[]): number | null {
  const inAir = samples.filter(({ isSupported, seconds }) => !isSupported && seconds >= STEADY_SECONDS);
  const falling = inAir.filter((sample) => pullIn(sample) > LEAST_PULL);
  const free = falling.filter((sample) => !isInForceZone(sample));
  const readings = (secondsOf(free) >= LEAST_FLIGHT_SECONDS ? free : falling).map(
    (sample): Reading => [pullIn(sample), sample.seconds],
  );
  const [steady] = plateausIn(readings, 0.2);
  const isFlying = secondsOf(inAir) > 0.8 * secondsOf(samples) && secondsOf(falling) < 0.5 * secondsOf(inAir);
  if (isFlying && (steady === undefined || secondsOf(falling) < 0.05 * secondsOf(inAir))) return 0;
  if (secondsOf(falling) < LEAST_FLIGHT_SECONDS) return null;
  return roundDown(GRAVITY_ROOM * (steady ?? quantile(readings, 0.2) ?? USUAL_GRAVITY));
}

/** How fast the racer left the ground each time, unless that was one step's spike. */
function takeOffsIn(samples: Sample[], gravity: number): number[] {
  return samples.flatMap((sample, at) => {
    const { previous, next, seconds, isSupported } = sample;
    if (isSupported || !samples[at - 1]?.isSupported) return [];
    const speed = Math.min(previous.velocity.y, next.velocity.y + 2 * gravity * seconds);
    const isBoosted = sample.run.course.zones.some(
      (zone) => zone.kind === 'boost' && isNearZone(zone, previous.position, ZONE_MARGIN_METERS),
    );
    return speed > 1 && !isBoosted && !previous.mover ? [speed] : [];
  });
}

/** A game that caps its falls at a low speed must have that cap as its limit, or each long fall looks like a glide. */
function fallLimitIn(samples: Sample[]): number {
  const falls = samples.filter(({ isSupported, next }) => !isSupported && next.velocity.y < 0);
  const speedOf = ({ previous, next }: Sample): number => -Math.max(previous.velocity.y, next.velocity.y);
  const fastest = mostOf(falls, speedOf);
  const atCap = falls.filter((sample) => speedOf(sample) > 0.97 * fastest && pullIn(sample) < LEAST_PULL);
  const isCapped = fastest > 1 && fastest < TERMINAL_SPEED && secondsOf(atCap) >= LEAST_FLIGHT_SECONDS;
  return isCapped ? roundUp(1.1 * fastest) : Math.max(USUAL_FALL_SPEED, roundUp(1.4 * fastest));
}

/** The racer's own gravity and jump, apart from its moves. */
export function jumpingIn(samples: Sample[], speedLimit: number): Jumping {
  const measured = gravityIn(samples);
  const gravity = measured ?? USUAL_GRAVITY;
  const takeOffs =
    gravity > 0
      ? takeOffsIn(samples, gravity)
      : samples.map(({ previous, next }) => Math.min(previous.velocity.y, next.velocity.y));
  const steady = plateausIn(
    takeOffs.filter((speed) => speed > 1).map((speed) => [speed, 1]),
    0.3,
  ).at(-1);
  const isSteady = steady !== undefined && takeOffs.length >= 5;
  const own = takeOffs.filter((speed) => !isSteady || speed <= SPRING_FACTOR * steady);
  const highest = Math.max(0, mostOf(own, Number));
  const rise = Math.max(
    highest * JUMP_ROOM[isSteady ? 'steady' : 'varied'],
    JUMP_ROOM.varied * RAMP_GRADE * speedLimit,
  );
  return {
    gravity,
    jumpSpeed: isSteady ? steady : highest,
    maxRiseSpeed: roundUp(rise),
    maxFallSpeed: fallLimitIn(samples),
    isMeasured: measured !== null,
  };
}
