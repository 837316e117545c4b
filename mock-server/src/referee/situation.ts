import type { Course } from '../course/course.js';
import { solidsOf } from '../course/solids.js';
import type { Tuning } from '../course/tuning.js';
import { isPushOff } from './air-time.js';
import { type Move, tumbleRateOf } from './move.js';
import type { Limits } from './overrun.js';
import type { RacerBody } from './racer-body.js';
import { roundingSpeed } from './rounding.js';
import { Slides } from './slides.js';
import { type Support, SupportFinder } from './support.js';
import { Surplus } from './surplus.js';
import { type Forces, ZoneForces } from './zone-forces.js';

/** How far from a racer's origin its centre of mass may be. */
const LEVER_METERS = 0.75;
const MOST_WOBBLE = 5;
/** A controller may round more than once in a step. */
const ROUNDING_SHARE = 0.75;

/** A move, with all that the course did to the racer in it. The racer's own limits are no part of it. */
export interface Situation {
  move: Move;
  support: Support;
  forces: Forces;
  /** The speed that zones, movers, loose solids and slides explain, in the direction that the racer took. */
  extra: Limits;
  /** How much the reported velocity can differ from that of the centre of mass, by tumbling and by rounding. */
  wobble: number;
  /** Set where a move of the racer's holds it up: gravity slows its rise no further than to this. */
  heldRise?: number;
}

/** Follows what the course does to one racer. It outlasts a teleporter, and not a respawn. */
export class Surroundings {
  readonly supports: SupportFinder;
  private readonly surplus: Surplus;
  private readonly zones: ZoneForces;
  private readonly slides: Slides;

  constructor(
    private readonly course: Course,
    private readonly tuning: Tuning,
    readonly body: RacerBody,
  ) {
    const solids = solidsOf(course);
    this.surplus = new Surplus(tuning);
    this.zones = new ZoneForces(course.zones, tuning, body.near, this.surplus);
    this.supports = new SupportFinder(solids, body, 1 / course.tickRate, tuning, this.surplus);
    this.slides = new Slides(solids, tuning);
  }

  /** Call it once for each move, in order. */
  read(move: Move): Situation {
    const forces = this.zones.apply(move);
    const { x, y, z } = move.next.position;
    const roundingAcross = roundingSpeed(this.course, x) + roundingSpeed(this.course, z);
    const roundingUp = roundingSpeed(this.course, y);
    const tumble = Math.min(MOST_WOBBLE, 2 * LEVER_METERS * tumbleRateOf(move));
    const wobble = tumble + Math.max(roundingAcross, 2 * roundingUp);
    const gravity = this.tuning.gravity * forces.gravityScale - forces.lift;
    const support = this.supports.find(move, isPushOff(move, gravity, wobble));
    const extra = this.surplus.spend(move, support !== 'none');
    extra.horizontal += this.slides.speedIn(move, support, this.supports.nearReach, extra.horizontal);
    extra.horizontal += ROUNDING_SHARE * roundingAcross;
    extra.rise += ROUNDING_SHARE * roundingUp;
    extra.fall += ROUNDING_SHARE * roundingUp;
    return { move, support, forces, extra, wobble };
  }
}
