import type { Course } from '../../course/course.js';
import { lerp, type Vector } from '../../course/vector.js';
import { type State, TIME_STEPS_PER_SECOND } from '../../protocol/state.js';
import type { Body, Step, Told } from '../bodies/body.js';
import { rejoin } from './rejoin.js';
import { RunOut } from './run-out.js';
import { isCutAt, STILL, type Track } from './track.js';

const ROUNDING_SECONDS = 0.5 / TIME_STEPS_PER_SECOND;

/** Plays a track: each of its states is sent as it stands, when its sim has come. Past its end the body brakes. */
export class RunBody implements Body {
  private track: Track;
  /** The first state of `track` that is not sent yet. */
  private next = 1;
  private position: Vector;
  private placedAt: Vector | null = null;
  private runOut: RunOut | null = null;

  /** Its bot sends the first state of `whole`. */
  constructor(
    private readonly course: Course,
    private readonly whole: Track,
  ) {
    this.track = whole;
    this.position = course.start;
  }

  place(position: Vector): void {
    this.placedAt = position;
  }

  step(tick: number, passed: number): Step {
    const { course, placedAt } = this;
    const sim = tick / course.tickRate;
    this.placedAt = null;
    if (placedAt && tick > 1) {
      this.track = rejoin(course, this.whole, passed, placedAt, (tick - 1) / course.tickRate);
      this.next = 1;
      this.position = placedAt;
      this.runOut = null;
    }
    return this.next < this.track.length ? this.play(sim) : this.coast(sim);
  }

  private play(sim: number): Step {
    const { track } = this;
    const told: Told[] = [];
    for (; (track[this.next]?.sim ?? Number.POSITIVE_INFINITY) <= sim + ROUNDING_SECONDS; this.next++) {
      told.push({ state: track[this.next] as State, isCut: isCutAt(track, this.next) });
    }
    const from = track[this.next - 1] as State;
    const to = isCutAt(track, this.next) ? undefined : track[this.next];
    this.position = to ? lerp(from.position, to.position, (sim - from.sim) / (to.sim - from.sim)) : from.position;
    const step = { position: this.position, grounded: from.grounded, told };
    return told.some(({ isCut }) => isCut) ? { ...step, cut: from.velocity } : step;
  }

  private coast(sim: number): Step {
    const last = this.track.at(-1);
    if (!last || this.runOut?.hasStopped) return { position: this.position, grounded: true };
    this.runOut ??= new RunOut(this.course, this.whole, last);
    const step = this.runOut.step();
    this.position = step.position;
    if (!this.runOut.hasStopped) return step;
    // The run began at a standstill, so its first state has the animation for one.
    const { values, racerState } = this.whole[0] as State;
    const state = { ...last, ...step, sim, velocity: STILL, mover: null, values, racerState };
    return { ...step, told: [{ state, isCut: false }] };
  }
}
