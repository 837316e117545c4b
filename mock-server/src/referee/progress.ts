import { type Course, type Gate, gateAfter, waysThrough } from '../course/course.js';
import { crossPlane, depth, isThrough, outsideMeters } from '../course/gates.js';
import { distance, type Vector } from '../course/vector.js';

/** Passing this near a gate, or within its own width of it, is a miss and not another stretch of the course. */
const NEAR_MISS_METERS = 5;
const GATES_AHEAD_WATCHED = 3;
/** A gate that is this near to the start is under it. */
export const START_LINE_METERS = 1;
/** Such a gate is this thick, so that the start is within it however it is rounded. */
export const LINE_DEPTH_METERS = 1.05;

/** One racer's way through the gates. */
export class Progress {
  /** Over all laps. */
  passed = 0;
  /** Where the racer took an alternative: which one, counted from 1, by the gates passed then. */
  readonly alternatives = new Map<number, number>();
  private missTold = false;
  /** Whether it has been clearly behind the finish since it was last on it. */
  private hasGoneRound = false;
  /** On a circuit, racers may go through the finish on their way to the first gate. */
  private readonly startsAtFinish: boolean;

  constructor(private readonly course: Course) {
    const [first, last] = [gateAfter(course, 0), gateAfter(course, course.gates.length - 1)];
    this.startsAtFinish = distance(course.start, last.center) < distance(course.start, first.center);
  }

  get isComplete(): boolean {
    return this.passed === this.course.gates.length * this.course.laps;
  }

  get isOnLastLeg(): boolean {
    return this.passed === this.course.gates.length * this.course.laps - 1;
  }

  /** A finish under the start is no way to end a race that has only just begun. */
  get mayFinish(): boolean {
    return this.isOnLastLeg && !waysThrough(gateAfter(this.course, this.passed)).some((gate) => this.isShut(gate));
  }

  get nextGateIndex(): number {
    return this.passed % this.course.gates.length;
  }

  /** Passes the next gate if the path goes through it later than `afterShare`, and returns where along the path. */
  passNext(from: Vector, to: Vector, afterShare: number): number | null {
    if (this.isComplete) return null;
    for (const [index, gate] of waysThrough(gateAfter(this.course, this.passed)).entries()) {
      const share = this.shareThrough(gate, from, to, afterShare);
      if (share === null) continue;
      this.pass(index);
      return share;
    }
    return null;
  }

  pass(alternative = 0): void {
    this.passed++;
    if (alternative > 0) this.alternatives.set(this.passed, alternative);
    else this.alternatives.delete(this.passed);
    this.missTold = false;
    this.hasGoneRound &&= this.nextGateIndex !== 0;
  }

  /** True once for each try at a gate: when the path goes close by it, or through a later one. */
  misses(from: Vector, to: Vector): boolean {
    if (this.missTold || this.isComplete) return false;
    this.missTold = this.goesBeside(from, to) || this.crossesLaterGate(from, to);
    return this.missTold;
  }

  /** For a miss that the path does not show. True if it is news. */
  noteMiss(): boolean {
    const isNews = !this.missTold;
    this.missTold = true;
    return isNews;
  }

  returnTo(passed: number): void {
    this.passed = passed;
    this.missTold = false;
    this.hasGoneRound = false;
  }

  private shareThrough(gate: Gate, from: Vector, to: Vector, afterShare: number): number | null {
    const count = this.course.gates.length;
    if (count > 1 && this.nextGateIndex === 0 && this.isUnderStart(gate)) {
      // On a circuit the finish may lie on it too, so their order along the path says nothing.
      const crossing = crossPlane(gate, from, to, LINE_DEPTH_METERS);
      return isThrough(crossing) ? Math.max(crossing.share, afterShare) : null;
    }
    if (this.isShut(gate)) {
      this.hasGoneRound = depth(gate, from) < -LINE_DEPTH_METERS;
      if (!this.hasGoneRound) return null;
    }
    const crossing = crossPlane(gate, from, to);
    if (!isThrough(crossing) || crossing.share <= afterShare) return null;
    // A state exactly on a course's only gate ends one path and starts the next.
    return crossing.share === 0 && count === 1 ? null : crossing.share;
  }

  private isUnderStart(gate: Gate): boolean {
    const { start } = this.course;
    return Math.abs(depth(gate, start)) <= START_LINE_METERS && outsideMeters(gate, start) <= START_LINE_METERS;
  }

  /** With no gate elsewhere before it, a finish under the start counts only for a racer who comes round to it. */
  private isShut(gate: Gate): boolean {
    const count = this.course.gates.length;
    return count <= 2 && !this.hasGoneRound && this.nextGateIndex === count - 1 && this.isUnderStart(gate);
  }

  /** A racer that passes one of several gates may be on its way to another. */
  private goesBeside(from: Vector, to: Vector): boolean {
    const ways = waysThrough(gateAfter(this.course, this.passed));
    const isBeside = ways.some((gate) => {
      const crossing = crossPlane(gate, from, to);
      return (
        crossing !== null && crossing.outsideMeters < Math.max(gate.width, NEAR_MISS_METERS) && !isThrough(crossing)
      );
    });
    return isBeside && ways.every((gate) => depth(gate, to) >= 0);
  }

  private crossesLaterGate(from: Vector, to: Vector): boolean {
    const next = this.nextGateIndex;
    const finishIsBehind = next === 0 && (this.passed > 0 || this.startsAtFinish);
    const last = Math.min(next + GATES_AHEAD_WATCHED, this.course.gates.length - (finishIsBehind ? 2 : 1));
    for (let index = next + 1; index <= last; index++) {
      for (const gate of waysThrough(gateAfter(this.course, index))) {
        if (isThrough(crossPlane(gate, from, to))) return true;
      }
    }
    return false;
  }
}
