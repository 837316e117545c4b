import { ASSUMED_BODY } from '../course/body.js';
import type { Course } from '../course/course.js';
import { solidsOf } from '../course/solids.js';
import type { Tuning } from '../course/tuning.js';
import { isPushOff } from './air-time.js';
import { type Move, tumbleRateOf } from './move.js';
import type { Limits } from './overrun.js';
import { Slides } from './slides.js';
import { type Support, SupportFinder } from './support.js';
import { Surplus } from './surplus.js';
import { type Forces, ZoneForces } from './zone-forces.js';

/** How far from a racer's origin its centre of mass may be. */
const LEVER_METERS = 0.75;
const MOST_WOBBLE = 5;

/** A move, with all that the course did to the racer in it. The racer's own limits are no part of it. */
export interface Situation {
  move: Move;
  support: Support;
  forces: Forces;
  /** The speed that zones, movers, loose solids and slides explain, in the direction that the racer took. */
  extra: Limits;
  /** How much a tumbling racer's origin can differ in velocity from its centre of mass. */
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
    course: Course,
    private readonly tuning: Tuning,
  ) {
    const body = course.body ?? ASSUMED_BODY;
    const solids = solidsOf(course);
    this.surplus = new Surplus(tuning);
    this.zones = new ZoneForces(course.zones, tuning, Math.max(body.radius, body.below, body.above), this.surplus);
    this.supports = new SupportFinder(solids, body, 1 / course.tickRate, tuning, this.surplus);
    this.slides = new Slides(solids, tuning);
  }

  /** Call it once for each move, in order. */
  read(move: Move): Situation {
    const forces = this.zones.apply(move);
    const wobble = Math.min(MOST_WOBBLE, 2 * LEVER_METERS * tumbleRateOf(move));
    const gravity = this.tuning.gravity * forces.gravityScale - forces.lift;
    const support = this.supports.find(move, isPushOff(move, gravity, wobble));
    const extra = this.surplus.spend(move, support !== 'none');
    extra.horizontal += this.slides.speedIn(move, support, this.supports.reach, extra.horizontal);
    return { move, support, forces, extra, wobble };
  }
}
