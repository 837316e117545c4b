import { type Course, gateAfter } from '../course/course.js';
import { distance, dot, horizontalLength, length, subtract, type Vector } from '../course/vector.js';
import type { State } from '../protocol/state.js';

/** A first state this near to the course's start comes from a game that has no grid. */
const AT_START_METERS = 0.25;
/** A racer has a heading once it is this far from its slot. */
const HEADING_METERS = 3;

/** One racer's start from a slot of the grid, and what the slot saved it. */
export class GridStart {
  private readonly start: Vector;
  private hasBegun = false;
  private aheadMeters: number | null = null;
  private coveredMeters = 0;
  private last: State | null = null;
  private setOffSim = 0;
  /**
   * The time that the racer took from rest to cover as much as its slot is ahead of the start. From the start it would
   * have needed no longer to reach the slot, so with this added its time is no better than the start allows.
   */
  headStartSeconds = 0;

  /** `course` is the racer's own copy, whose start becomes the slot. */
  constructor(
    private readonly course: Course,
    slot: Vector,
  ) {
    this.start = course.start;
    course.start = slot;
  }

  /** Before each state is judged. A released addon starts from the start, so that is no fault in any game. */
  meet({ position }: State): void {
    if (this.hasBegun) return;
    this.hasBegun = true;
    const isAtStart = horizontalLength(subtract(position, this.start)) <= AT_START_METERS;
    if (isAtStart && distance(position, this.start) < distance(position, this.course.start)) {
      this.course.start = this.start;
    }
  }

  /** Takes each accepted state. */
  follow(state: State): void {
    const { last } = this;
    if (this.coveredMeters >= (this.aheadMeters ?? Number.POSITIVE_INFINITY)) return;
    this.last = state;
    if (!last) return;
    const way = this.wayTo(state.position);
    const meters = length(way);
    // Waiting on the slot, or going back to it, has cost its time already.
    if (meters < AT_START_METERS) this.setOffSim = state.sim;
    const ahead = this.measureAhead(way);
    if (meters >= HEADING_METERS) this.aheadMeters ??= ahead;
    const wanted = this.aheadMeters ?? ahead;
    if (this.coveredMeters < wanted) {
      const share = meters > wanted ? (wanted - this.coveredMeters) / (meters - this.coveredMeters) : 1;
      this.headStartSeconds = Math.max(0, last.sim + share * (state.sim - last.sim) - this.setOffSim);
    } else if (wanted === 0) this.headStartSeconds = 0;
    this.coveredMeters = meters;
  }

  /** From the slot. On a level grid height is left out, so that a hop covers nothing. */
  private wayTo(position: Vector): Vector {
    const way = subtract(position, this.course.start);
    const offset = subtract(this.course.start, this.start);
    return Math.abs(offset.y) > horizontalLength(offset) ? way : { ...way, y: 0 };
  }

  /** The road need not lead straight to the first gate, so the way that the racer sets off counts too. */
  private measureAhead(way: Vector): number {
    const slot = this.course.start;
    const { center } = gateAfter(this.course, 0);
    const alongWay = dot(subtract(slot, this.start), way) / Math.max(length(way), AT_START_METERS);
    return Math.max(0, alongWay, distance(this.start, center) - distance(slot, center));
  }
}
