import type { Tuning } from '../course/tuning.js';
import type { Air } from './flight.js';
import type { Limits } from './overrun.js';
import type { Situation } from './situation.js';

/** A racer's own limits with what the course adds to them. On a surface, slopes, loops and walls turn running into climbing. */
export function limitsFor({ move, support, extra }: Situation, tuning: Tuning): Limits {
  const horizontal = tuning.maxHorizontalSpeed + extra.horizontal;
  const pace = Math.min(horizontal, move.horizontalMeters / move.seconds);
  const slopeSpeed = support === 'none' ? 0 : Math.max(pace, Math.sqrt(horizontal ** 2 - pace ** 2));
  return {
    horizontal,
    rise: Math.max(tuning.maxRiseSpeed + extra.rise, slopeSpeed),
    fall: Math.max(tuning.maxFallSpeed + extra.fall, slopeSpeed),
  };
}

/** The same for its flight. */
export function airFor({ forces, extra, wobble, heldRise }: Situation, tuning: Tuning): Air {
  const gravity = tuning.gravity * forces.gravityScale - forces.lift;
  return { tuning, gravity, maxRiseSpeed: tuning.maxRiseSpeed + extra.rise, wobble, heldRise };
}
