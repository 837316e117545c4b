import type { Course } from '../../../course/course.js';
import type { Tuning } from '../../../course/tuning.js';
import { CUT_MODULUS } from '../../../protocol/state.js';
import { claim } from './claims.js';
import { Gait, type Pose } from './gait.js';
import type { Mark, Sparring, Tape } from './sparring.js';
import type { Style } from './style.js';

/** What stays the same throughout a search. */
export interface Arena {
  course: Course;
  tuning: Tuning;
  sparring: Sparring;
}

/** A moment of a run, with what the cheat knows of it and the referee does not. */
export interface Moment {
  mark: Mark;
  pose: Pose;
}

/** Takes the cheat from pose to pose in one style, as far as the referee lets it. */
export class Pilot {
  readonly gait: Gait;
  /** The tricks that the referee has let pass. */
  readonly tricks = new Set<string>();
  pose: Pose;

  constructor(
    readonly arena: Arena,
    readonly style: Style,
    from: Moment,
  ) {
    this.gait = new Gait(arena.course, arena.tuning, style);
    this.pose = from.pose;
    this.rewind(from);
  }

  get now(): Moment {
    return { mark: this.arena.sparring.now, pose: this.pose };
  }

  get tape(): Tape | null {
    return this.arena.sparring.now.tape;
  }

  rewind({ mark, pose }: Moment): void {
    this.arena.sparring.rewind(mark);
    this.pose = pose;
  }

  /** Each of these returns whether the referee let it happen, and otherwise changes nothing. */
  moveTo(pose: Pose | null, isCut = false): boolean {
    if (!pose) return false;
    const state = claim(this.arena.course, this.style, pose, this.tape);
    if (isCut) state.cuts = (state.cuts + 1) % CUT_MODULUS;
    const { sparring } = this.arena;
    const mayTouch = this.style.grounded === 'seldom' && !pose.isAirborne;
    if (!sparring.offer(state) && !(mayTouch && sparring.offer({ ...state, grounded: true }))) return false;
    this.pose = pose;
    return true;
  }

  earnStrikeAt(pose: Pose): boolean {
    if (!this.arena.sparring.provoke(claim(this.arena.course, this.style, pose, this.tape))) return false;
    this.pose = { ...this.pose, sim: pose.sim };
    return true;
  }
}
