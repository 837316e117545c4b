import type { Course } from '../course/course.js';

const MANTISSA_BITS = 23;
/** Nearer than this, the rounding is far below the limits' own tolerance. */
const NEAR_METERS = 500;

/**
 * The speed at which a racer moves one step of a 32-bit coordinate in each physics step. Far from the origin, a game's
 * own arithmetic is wrong by up to half of that, and always the same way.
 */
export function roundingSpeed({ tickRate, pixelsPerMeter }: Course, meters: number): number {
  if (Math.abs(meters) < NEAR_METERS) return 0;
  const unitsPerMeter = pixelsPerMeter ?? 1;
  const step = 2 ** (Math.floor(Math.log2(Math.abs(meters) * unitsPerMeter)) - MANTISSA_BITS);
  return (step / unitsPerMeter) * tickRate;
}
