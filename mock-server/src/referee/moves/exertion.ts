import type { Course } from '../../course/course.js';
import type { Tuning } from '../../course/tuning.js';
import { horizontalLength } from '../../course/vector.js';
import type { Checks } from '../checks.js';
import { airFor, limitsFor } from '../limits.js';
import type { Situation } from '../situation.js';
import type { Abilities, Demand, Lift } from './demand.js';

/** What rounding on the wire can add to a step's height, and to its rise. */
const HEIGHT_ROUNDING = 0.01;
const RISE_ROUNDING = 0.1;
/** In m/s. A racer whose rise speeds up by more has been pushed. */
const PUSH_SPEED = 1;
/** One physics step on a surface may be a stair. */
const STAIR_TICKS = 1.5;
/** In m/s². With no gravity, a push still wears off. */
const LEAST_FADE = 2;

/** Asks a racer's moves for what its own limits lack in each step, and adds what they grant to the step's situation. */
export class Exertion {
  /** The fastest that a move's last push can still be taking the racer up. */
  private riseLeft = 0;

  constructor(
    private readonly course: Course,
    private readonly tuning: Tuning,
    private readonly abilities: Abilities,
  ) {}

  /** A racer that `isHeld` needs nothing to stay up. */
  apply(given: Situation, checks: Checks, isHeld: boolean): Situation {
    const { tuning } = this;
    const { move, forces, extra } = given;
    const rising = this.withRise(given);
    const grant = this.abilities.grant(this.demandOf(rising, checks, isHeld));
    this.riseLeft = Math.max(this.riseLeft, grant.heldRise);
    const addedSpeed = Math.max(0, grant.speed - tuning.maxHorizontalSpeed);
    const isSteered = addedSpeed > 0 || Number.isFinite(grant.heldRise);
    const situation: Situation = {
      ...given,
      extra: { ...this.withRise(given).extra, horizontal: extra.horizontal + addedSpeed },
      forces: {
        ...forces,
        gravityScale: forces.gravityScale > 0 ? forces.gravityScale * grant.gravityScale : forces.gravityScale,
        airControl: isSteered ? Number.POSITIVE_INFINITY : forces.airControl,
      },
      heldRise: grant.heldRise,
    };
    const fade = Math.max(LEAST_FADE, airFor(situation, tuning).gravity);
    // The push may have come at the very end of its step.
    if (!Number.isFinite(grant.heldRise)) this.riseLeft = Math.max(0, this.riseLeft - fade * move.seconds);
    return situation;
  }

  private withRise(situation: Situation): Situation {
    const rise = this.riseLeft - this.tuning.maxRiseSpeed;
    return rise > situation.extra.rise ? { ...situation, extra: { ...situation.extra, rise } } : situation;
  }

  private demandOf(situation: Situation, checks: Checks, isHeld: boolean): Demand {
    const { move, support, extra, forces } = situation;
    const { previous, next, seconds } = move;
    const pace = move.horizontalMeters / seconds;
    const slowerEnd = Math.min(horizontalLength(previous.velocity), horizontalLength(next.velocity));
    const isFlight = support === 'none' && !forces.isBoosted && !isHeld && this.tuning.gravity > 0;
    const gravity = Math.max(LEAST_FADE, airFor(situation, this.tuning).gravity);
    return {
      previous,
      next,
      seconds,
      speed: Math.max(pace, slowerEnd) - extra.horizontal,
      steadySpeed: Math.min(pace, slowerEnd) - extra.horizontal,
      isAided: extra.horizontal > 0 || forces.isBoosted,
      isSupported: support !== 'none' || forces.isBoosted,
      pull: isFlight ? (previous.velocity.y - next.velocity.y) / (gravity * seconds) : 1,
      lift: isFlight ? this.liftInFlight(situation, checks) : this.liftOnSurface(situation),
    };
  }

  private liftInFlight(situation: Situation, checks: Checks): Lift | null {
    const { previous, next, seconds, riseMeters } = situation.move;
    const air = airFor(situation, this.tuning);
    const { launch, arrival, meters, airJumpsLeft } = checks.forecast(situation.move, air);
    const ending = next.velocity.y - air.wobble;
    const isHigher = riseMeters > meters + HEIGHT_ROUNDING;
    if (!isHigher && ending <= arrival + RISE_ROUNDING) return null;
    const mean = (riseMeters - HEIGHT_ROUNDING / 2) / seconds;
    const rise = Math.max(ending, isHigher ? Math.min(mean, 2 * mean - launch) : ending);
    const gravity = Math.max(LEAST_FADE, air.gravity);
    const leaving = Math.min(mean, previous.velocity.y);
    return {
      rise,
      kick: ending - arrival,
      meters: Math.max(0, riseMeters - meters),
      gravity,
      isPush:
        Math.max(ending, leaving) > launch + PUSH_SPEED ||
        (leaving > launch && previous.velocity.y > launch + PUSH_SPEED),
      hasAirJump: airJumpsLeft > 0 && rise <= air.maxRiseSpeed,
    };
  }

  /** Along a wall a racer has no flight to keep to, but it still has its limit on rising. */
  private liftOnSurface(situation: Situation): Lift | null {
    const { previous, next, seconds, riseMeters } = situation.move;
    const rise = riseMeters / seconds;
    const kick = Math.min(rise, previous.velocity.y, next.velocity.y) - limitsFor(situation, this.tuning).rise;
    if (kick <= RISE_ROUNDING || seconds * this.course.tickRate < STAIR_TICKS) return null;
    const gravity = Math.max(LEAST_FADE, this.tuning.gravity);
    return { rise, kick, meters: kick * seconds, gravity, isPush: true, hasAirJump: false };
  }
}
