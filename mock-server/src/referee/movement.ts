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
const MOST_PIECES = 2000;
/** How far from a racer's origin its centre of mass may be. */
const LEVER_METERS = 0.75;
const MOST_WOBBLE = 5;
const HELD_METERS = 0.01;

/** The checks of one racer's motion, from where it was last put. */
class Motion {
  readonly #speed = new SpeedCheck();
  readonly #distance = new DistanceCheck();
  readonly #airTime: AirTime;
  readonly #walls: WallCheck | null;
  /** Where the racer was put, until it moves. A game may hold it there, also in the air. */
  #heldAt: State | null;

  constructor(
    course: Course,
    private readonly tuning: Tuning,
    private readonly setting: Setting,
    start: State,
  ) {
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
    const limits = surplus.limitsFor(move, isSupported);
    surplus.fade(move, isSupported);

    const tooFast = this.#speed.judge(move, limits, isSupported) ?? this.#distance.judge(move, limits);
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
    supports: new SupportFinder(solidsOf(course), body, 1 / course.tickRate, surplus),
  };
}

/** Judges a long move as a straight line of short ones, each of which needs its own surface. */
function judgeInPieces(motion: Motion, previous: State, next: State): Fault | null {
  const seconds = next.sim - previous.sim;
  const pieces = Math.min(MOST_PIECES, Math.ceil(seconds / LONGEST_MOVE_SECONDS));
  const velocity = scale(subtract(next.position, previous.position), 1 / seconds);
  let from = previous;
  for (let piece = 1; piece < pieces; piece++) {
    const share = piece / pieces;
    const to = {
      ...next,
      sim: previous.sim + seconds * share,
      position: lerp(previous.position, next.position, share),
      velocity,
    };
    const fault = motion.judge(moveBetween(from, to));
    if (fault) return fault;
    from = to;
  }
  return motion.judge(moveBetween(from, next));
}

/** Judges one racer's speed, distance, flight, impulses and surfaces. */
export function createMovementJudge(course: Course, tuning: Tuning): MovementJudge {
  let setting = createSetting(course, tuning);
  let motion = new Motion(course, tuning, setting, stateAt(course.start));
  return {
    judge(previous, next) {
      const move = moveBetween(previous, next);
      if (move.seconds <= 0) return null;
      const isRiding = next.mover !== null && next.mover.index === previous.mover?.index;
      const hasMoved = move.horizontalMeters > 0 || move.riseMeters !== 0;
      const isLong =
        move.seconds > LONGEST_MOVE_SECONDS && next.grounded && hasMoved && !(isRiding && move.seconds < 1.5);
      return isLong ? judgeInPieces(motion, previous, next) : motion.judge(move);
    },
    restart(state, cause) {
      if (cause === 'start' || cause === 'respawn') setting = createSetting(course, tuning);
      motion = new Motion(course, tuning, setting, state);
    },
  };
}
