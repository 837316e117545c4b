import type { Course } from '../course/course.js';
import { solidsOf } from '../course/solids.js';
import type { Tuning } from '../course/tuning.js';
import { distance, lerp } from '../course/vector.js';
import { type State, stateAt } from '../protocol/state.js';
import { Checks } from './checks.js';
import { limitsFor } from './limits.js';
import { type Move, meanVelocityOf, moveBetween } from './move.js';
import type { MovementJudge } from './movement-judge.js';
import { Surroundings } from './situation.js';
import { VelocityCheck } from './velocity.js';
import type { Fault } from './violation.js';
import { WallCheck } from './walls.js';

/** One claim to be grounded covers no more than this, or a client could cross a gap by keeping quiet. */
const LONGEST_MOVE_SECONDS = 0.16;
/** A racer at rest on a mover sends once a second. */
const LONGEST_RIDE_SECONDS = 1.5;
const MOST_PIECES = 2000;
const HELD_METERS = 0.01;

/** The checks of one racer's motion, from where it was last put. */
class Motion {
  readonly checks: Checks;
  private readonly velocity: VelocityCheck;
  private readonly walls: WallCheck | null;
  /** Where the racer was put, until it moves. A game may hold it there, also in the air. */
  private heldAt: State | null;

  constructor(
    course: Course,
    private readonly tuning: Tuning,
    private readonly surroundings: Surroundings,
    start: State,
    overrunMeters = 0,
  ) {
    this.checks = new Checks(tuning, 1 / course.tickRate, start, overrunMeters);
    this.velocity = new VelocityCheck(1 / course.tickRate);
    const solids = solidsOf(course);
    this.walls = solids && new WallCheck(solids.blocking, course.body, course.pixelsPerMeter !== null);
    this.walls?.placeAt(start);
    this.heldAt = start;
  }

  judge(move: Move): Fault | null {
    const situation = this.surroundings.read(move);
    if (this.heldAt && distance(this.heldAt.position, move.next.position) > HELD_METERS) this.heldAt = null;
    const fault = this.checks.judge(situation, this.tuning, this.heldAt !== null) ?? this.velocity.judge(move);
    if (fault) return fault;

    const inWall = this.walls?.judge(move, limitsFor(situation, this.tuning).horizontal) ?? null;
    // A mover can squeeze a racer through anything.
    return situation.support === 'mover' ? null : inWall;
  }
}

/** Where a racer was, `share` of the way through a move: on the straight line, or in the air on the arc of its ends. */
function stateWithin(move: Move, share: number): State {
  const { previous, next, seconds, riseMeters } = move;
  const position = lerp(previous.position, next.position, share);
  const velocity = meanVelocityOf(move);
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
class Movement implements MovementJudge {
  private surroundings: Surroundings;
  private motion: Motion;

  constructor(
    private readonly course: Course,
    private readonly tuning: Tuning,
  ) {
    this.surroundings = new Surroundings(course, tuning);
    this.motion = new Motion(course, tuning, this.surroundings, stateAt(course.start));
  }

  get overrunMeters(): number {
    return this.motion.checks.overrunMeters;
  }

  judge(previous: State, next: State): Fault | null {
    const { motion } = this;
    const move = moveBetween(previous, next);
    if (move.seconds <= 0) return null;
    const hasMoved = move.horizontalMeters > 0 || move.riseMeters !== 0;
    if (move.seconds <= LONGEST_MOVE_SECONDS || !hasMoved) return motion.judge(move);
    const isRide = move.seconds < LONGEST_RIDE_SECONDS && this.surroundings.supports.isRide(move);
    return isRide ? motion.judge(move) : judgeInPieces(motion, move);
  }

  restart(...[state, cause, overrunMeters]: Parameters<MovementJudge['restart']>): void {
    const { course, tuning } = this;
    if (cause === 'start' || cause === 'respawn') this.surroundings = new Surroundings(course, tuning);
    this.motion = new Motion(course, tuning, this.surroundings, state, overrunMeters);
  }
}

export function createMovementJudge(course: Course, tuning: Tuning): MovementJudge {
  return new Movement(course, tuning);
}
