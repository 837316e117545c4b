import { type Course, gateAfter } from '../course/course.js';
import { crossPlane, isThrough } from '../course/gates.js';
import { distance, type Vector } from '../course/vector.js';

/** Passing this near a gate, or within its own width of it, is a miss and not another stretch of the course. */
const NEAR_MISS_METERS = 5;
const GATES_AHEAD_WATCHED = 3;

/** One racer's way through the gates. */
export class Progress {
  /** Over all laps. */
  passed = 0;
  private missTold = false;
  /** On a circuit, racers may go through the finish on their way to the first gate. */
  private readonly startsAtFinish: boolean;

  constructor(private readonly course: Course) {
    const [first, last] = [gateAfter(course, 0), gateAfter(course, course.gates.length - 1)];
    this.startsAtFinish = distance(course.start, last.center) < distance(course.start, first.center);
  }

  get isComplete(): boolean {
    return this.passed === this.course.gates.length * this.course.laps;
  }

  get nextGateIndex(): number {
    return this.passed % this.course.gates.length;
  }

  /** Passes the next gate if the path goes through it later than `afterShare`, and returns where along the path. */
  passNext(from: Vector, to: Vector, afterShare: number): number | null {
    if (this.isComplete) return null;
    const crossing = crossPlane(gateAfter(this.course, this.passed), from, to);
    if (!isThrough(crossing) || crossing.share <= afterShare) return null;
    // A state exactly on a course's only gate ends one path and starts the next.
    if (crossing.share === 0 && this.course.gates.length === 1) return null;
    this.passed++;
    this.missTold = false;
    return crossing.share;
  }

  /** True once for each try at a gate: when the path goes close by it, or through a later one. */
  misses(from: Vector, to: Vector): boolean {
    if (this.missTold || this.isComplete) return false;
    const gate = gateAfter(this.course, this.passed);
    const beside = crossPlane(gate, from, to);
    const isNear = beside !== null && beside.outsideMeters < Math.max(gate.width, NEAR_MISS_METERS);
    this.missTold = (isNear && !isThrough(beside)) || this.crossesLaterGate(from, to);
    return this.missTold;
  }

  returnTo(passed: number): void {
    this.passed = passed;
    this.missTold = false;
  }

  private crossesLaterGate(from: Vector, to: Vector): boolean {
    const next = this.nextGateIndex;
    const finishIsBehind = next === 0 && (this.passed > 0 || this.startsAtFinish);
    const last = Math.min(next + GATES_AHEAD_WATCHED, this.course.gates.length - (finishIsBehind ? 2 : 1));
    for (let index = next + 1; index <= last; index++) {
      if (isThrough(crossPlane(gateAfter(this.course, index), from, to))) return true;
    }
    return false;
  }
}
