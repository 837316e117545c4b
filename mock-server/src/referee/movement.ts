import type { Course } from '../course/course.js';
import type { Tuning } from '../course/tuning.js';
import { distance, lerp } from '../course/vector.js';
import { type State, stateAt } from '../protocol/state.js';
import { Checks } from './checks.js';
import { isOnGround } from './footing.js';
import { limitsFor } from './limits.js';
import { type Move, meanVelocityOf, moveBetween } from './move.js';
import type { MovementJudge } from './movement-judge.js';
import type { Abilities } from './moves/demand.js';
import { Exertion } from './moves/exertion.js';
import { MoveBook } from './moves/move-book.js';
import { isSnap } from './moves/snap.js';
import { RacerBody } from './racer-body.js';
import { Resizing, Shifted } from './resizing.js';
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

/** What a racer keeps through the whole race, so that no respawn or strike refills a budget. */
interface Kept {
  abilities: Abilities | null;
  walls: WallCheck;
  shifted: Shifted;
}

/** The checks of one racer's motion, from where it was last put. */
class Motion {
  checks: Checks;
  private readonly velocity: VelocityCheck;
  private readonly exertion: Exertion | null;
  private readonly resizing: Resizing;
  private wasSupported = true;
  /** Where the racer was put, until it moves. A game may hold it there, also in the air. */
  private heldAt: State | null;

  constructor(
    course: Course,
    private readonly tuning: Tuning,
    private readonly surroundings: Surroundings,
    private readonly kept: Kept,
    start: State,
    overrunMeters = 0,
  ) {
    this.checks = new Checks(tuning, 1 / course.tickRate, start, overrunMeters);
    this.velocity = new VelocityCheck(1 / course.tickRate);
    this.resizing = new Resizing(tuning, surroundings.body.whole.below, kept.shifted);
    this.heldAt = start;
    this.exertion = kept.abilities && new Exertion(course, tuning, kept.abilities);
  }

  judge(sent: Move): Fault | null {
    const move = this.resizing.straighten(sent, this.wasSupported);
    const given = this.surroundings.read(move);
    this.wasSupported = given.support !== 'none';
    if (this.heldAt && distance(this.heldAt.position, move.next.position) > HELD_METERS) this.heldAt = null;
    const isHeld = this.heldAt !== null;
    const situation = this.exertion?.apply(given, this.checks, isHeld) ?? given;
    const fault = this.checks.judge(situation, this.tuning, isHeld) ?? this.velocity.judge(move);
    const excuse = fault && this.kept.abilities?.excuse;
    if (fault) return excuse ? { ...fault, reason: `${fault.reason} ${excuse}` } : fault;

    const { walls } = this.kept;
    const inWall = walls.judge(sent, limitsFor(situation, this.tuning).horizontal);
    if (!inWall || situation.support !== 'mover') return inWall;
    // A mover can squeeze a racer through anything.
    walls.placeAt(move.next);
    return null;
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
  readonly body: RacerBody;
  readonly walls: WallCheck;
  private surroundings: Surroundings;
  private motion: Motion;
  private readonly kept: Kept;

  constructor(
    private readonly course: Course,
    private readonly tuning: Tuning,
    abilities: Abilities | null,
  ) {
    this.body = new RacerBody(course.body, tuning);
    this.walls = new WallCheck(course, this.body);
    this.kept = { abilities, walls: this.walls, shifted: new Shifted() };
    this.surroundings = new Surroundings(course, tuning, this.body);
    this.motion = new Motion(course, tuning, this.surroundings, this.kept, stateAt(course.start));
  }

  get overrunMeters(): number {
    return this.motion.checks.overrunMeters;
  }

  judge(previous: State, next: State): Fault | null {
    const { motion } = this;
    this.body.follow(next);
    const move = moveBetween(previous, next);
    if (move.seconds <= 0) return null;
    const hasMoved = move.horizontalMeters > 0 || move.riseMeters !== 0;
    if (move.seconds <= LONGEST_MOVE_SECONDS || !hasMoved) return motion.judge(move);
    const isRide = move.seconds < LONGEST_RIDE_SECONDS && this.surroundings.supports.isRide(move);
    return isRide ? motion.judge(move) : judgeInPieces(motion, move);
  }

  snap(previous: State, next: State): boolean {
    const { abilities } = this.kept;
    if (!abilities || !isSnap(this.tuning, previous, next, this.walls)) return false;
    return abilities.snap(previous, next);
  }

  goBack(state: State): void {
    const { checks } = this.motion;
    this.restart(state, 'respawn');
    checks.goBack(state, this.tuning, isOnGround(this.course, this.body.whole, state.position, state.sim));
    this.motion.checks = checks;
  }

  restart(...[state, cause, overrunMeters, marker]: Parameters<MovementJudge['restart']>): void {
    const { course, tuning } = this;
    // The way there was open for the body that the racer had until now.
    this.walls.placeAt(state);
    this.body.follow(state);
    if (marker) this.walls.appearAt(state, marker);
    if (cause === 'start' || cause === 'respawn') this.surroundings = new Surroundings(course, tuning, this.body);
    this.motion = new Motion(course, tuning, this.surroundings, this.kept, state, overrunMeters);
  }
}

/** For one race. `abilities` stands in for the tuning's moves. */
export function createMovementJudge(course: Course, tuning: Tuning, abilities?: Abilities): MovementJudge {
  return new Movement(course, tuning, abilities ?? (tuning.moves?.length ? new MoveBook(course, tuning) : null));
}
