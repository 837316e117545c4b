import { ASSUMED_BODY } from '../course/body.js';
import type { Course } from '../course/course.js';
import { solidsOf } from '../course/solids.js';
import type { Tuning } from '../course/tuning.js';
import { distance, lerp, scale, subtract } from '../course/vector.js';
import { type State, stateAt } from '../protocol/state.js';
import { AirTime, isPushOff } from './air-time.js';
import { DistanceCheck } from './distance.js';
import type { Air } from './flight.js';
import { type Move, moveBetween, tumbleRateOf } from './move.js';
import type { MovementJudge } from './movement-judge.js';
import { SpeedCheck } from './speed.js';
import { SupportFinder } from './support.js';
import { Surplus } from './surplus.js';
import type { Fault } from './violation.js';
import { WallCheck } from './walls.js';
import { ZoneForces } from './zone-forces.js';

/** One claim to be grounded covers no more than this, or a client could cross a gap by keeping quiet. */
const LONGEST_MOVE_SECONDS = 0.16;
/** A racer at rest on a mover sends once a second. */
const LONGEST_RIDE_SECONDS = 1.5;
const MOST_PIECES = 2000;
/** How far from a racer's origin its centre of mass may be. */
const LEVER_METERS = 0.75;
const MOST_WOBBLE = 5;
const HELD_METERS = 0.01;

/** The checks of one racer's motion, from where it was last put. */
class Motion {
  readonly #speed = new SpeedCheck();
  readonly distance: DistanceCheck;
  readonly #airTime: AirTime;
  readonly #walls: WallCheck | null;
  /** Where the racer was put, until it moves. A game may hold it there, also in the air. */
  #heldAt: State | null;

  constructor(
    course: Course,
    private readonly tuning: Tuning,
    private readonly setting: Setting,
    start: State,
    overrunMeters = 0,
  ) {
    this.distance = new DistanceCheck(overrunMeters);
    const solids = solidsOf(course);
    this.#walls = solids && new WallCheck(solids.blocking, course.body, course.pixelsPerMeter !== null);
    this.#walls?.placeAt(start);
    this.#airTime = new AirTime(tuning, 1 / course.tickRate);
    this.#airTime.touch(start, { gravity: tuning.gravity, maxRiseSpeed: setting.surplus.maxRiseSpeed, wobble: 0 });
    this.#heldAt = start;
  }

  judge(move: Move): Fault | null {
    const { surplus, zones, supports } = this.setting;
    zones.apply(move);
    const wobble = Math.min(MOST_WOBBLE, 2 * LEVER_METERS * tumbleRateOf(move));
    const air: Air = { gravity: zones.gravity, maxRiseSpeed: surplus.maxRiseSpeed, wobble };
    const support = supports.find(move, isPushOff(move, air));
    const isSupported = support !== 'none';
    air.maxRiseSpeed = surplus.maxRiseSpeed;
    const limits = surplus.limitsFor(move, isSupported, isSupported && supports.isSliding(move, support));
    surplus.fade(move, isSupported);

    const tooFast = this.#speed.judge(move, limits, isSupported) ?? this.distance.judge(move, limits);
    if (tooFast) return tooFast;

    if (this.#heldAt && distance(this.#heldAt.position, move.next.position) > HELD_METERS) this.#heldAt = null;
    // With no gravity, as in a top-down game, there is no flight to predict.
    if (isSupported || zones.isBoosted || this.#heldAt || this.tuning.gravity === 0) {
      this.#airTime.touch(move.next, air);
    } else {
      const inAir = this.#airTime.judge(move, air, zones.airControl);
      if (inAir) return inAir;
    }

    const inWall = this.#walls?.judge(move, limits.horizontal) ?? null;
    // A mover can squeeze a racer through anything.
    return support === 'mover' ? null : inWall;
  }
}

/** What the course has done to a racer. It outlasts a teleporter, and not a respawn. */
interface Setting {
  surplus: Surplus;
  zones: ZoneForces;
  supports: SupportFinder;
}

function createSetting(course: Course, tuning: Tuning): Setting {
  const body = course.body ?? ASSUMED_BODY;
  const surplus = new Surplus(tuning);
  const zones = course.zones.filter((zone) => zone.kind !== 'teleporter');
  return {
    surplus,
    zones: new ZoneForces(zones, tuning.gravity, Math.max(body.radius, body.below, body.above), surplus),
    supports: new SupportFinder(solidsOf(course), body, 1 / course.tickRate, tuning.gravity, surplus),
  };
}

/** Where a racer was, `share` of the way through a move: on the straight line, or in the air on the arc of its ends. */
function stateWithin({ previous, next, seconds, riseMeters }: Move, share: number): State {
  const position = lerp(previous.position, next.position, share);
  const velocity = scale(subtract(next.position, previous.position), 1 / seconds);
  if (!next.grounded) {
    const early = previous.velocity.y - riseMeters / seconds;
    const late = next.velocity.y - riseMeters / seconds;
    position.y += seconds * share * (1 - share) * (early * (1 - share) - late * share);
    velocity.y += early * (1 - share) * (1 - 3 * share) - late * share * (2 - 3 * share);
  }
  return { ...next, sim: previous.sim + seconds * share, position, velocity };
}

/** Judges a long move as many short ones, so that no surface, zone or mover on its way counts for all of it. */
function judgeInPieces(motion: Motion, move: Move): Fault | null {
  const pieces = Math.min(MOST_PIECES, Math.ceil(move.seconds / LONGEST_MOVE_SECONDS));
  let from = move.previous;
  for (let piece = 1; piece < pieces; piece++) {
    const to = stateWithin(move, piece / pieces);
    const fault = motion.judge(moveBetween(from, to));
    if (fault) return fault;
    from = to;
  }
  return motion.judge(moveBetween(from, move.next));
}

/** Judges one racer's speed, distance, flight, impulses and surfaces. */
export function createMovementJudge(course: Course, tuning: Tuning): MovementJudge {
  let setting = createSetting(course, tuning);
  let motion = new Motion(course, tuning, setting, stateAt(course.start));
  return {
    judge(previous, next) {
      const move = moveBetween(previous, next);
      if (move.seconds <= 0) return null;
      const hasMoved = move.horizontalMeters > 0 || move.riseMeters !== 0;
      if (move.seconds <= LONGEST_MOVE_SECONDS || !hasMoved) return motion.judge(move);
      const isRide = move.seconds < LONGEST_RIDE_SECONDS && setting.supports.isRide(move);
      return isRide ? motion.judge(move) : judgeInPieces(motion, move);
    },
    get overrunMeters() {
      return motion.distance.overrunMeters;
    },
    restart(state, cause, overrunMeters) {
      if (cause === 'start' || cause === 'respawn') setting = createSetting(course, tuning);
      motion = new Motion(course, tuning, setting, state, overrunMeters);
    },
  };
}
