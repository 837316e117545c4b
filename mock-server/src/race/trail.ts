import { distance, dot, lerp, subtract, type Vector } from '../course/vector.js';

/** Height counts for less than distance over the ground, so that a racer's hops are not taken for progress. */
const HEIGHT_WEIGHT = 0.5;
const SPACING_METERS = 2;
const SPACING_SECONDS = 0.25;
/** A racer that comes back this near to where it was has gained nothing in between. */
const LOOP_METERS = 1;
const MOST_MARKS = 256;
/** Of two stretches that lie side by side, a racer is on the one that runs its way, unless the other is this much nearer. */
const WRONG_WAY_METERS = 4;
const NO_HEADING: Vector = { x: 0, y: 0, z: 0 };

interface Mark extends Vector {
  /** From the trail's beginning. */
  meters: number;
  /** The race time at which the racer was here. */
  seconds: number;
  /** A teleporter led here, so no way leads from the mark before. */
  isJump: boolean;
}

/** The place on a trail that is nearest to a racer. */
export interface Match {
  offsetMeters: number;
  /** Along the trail to its end. */
  metersLeft: number;
  seconds: number;
  /** Whether the racer goes the trail's way. */
  isAligned: boolean;
  /** Of the mark before it. */
  index: number;
}

export const weighted = ({ x, y, z }: Vector): Vector => ({ x, y: y * HEIGHT_WEIGHT, z });

/** The way that one racer took from one gate toward the next, without the detours that led back to it. */
export class Trail {
  /** The last is where the racer is now, and moves until it is far enough from the one before. */
  private marks: Mark[];
  private spacingMeters = SPACING_METERS;

  /** Every point is `weighted`. */
  constructor({ x, y, z }: Vector, seconds: number) {
    const first = { x, y, z, meters: 0, seconds, isJump: false };
    this.marks = [first, first];
  }

  get end(): Mark {
    return this.markAt(-1);
  }

  get heading(): Vector {
    return subtract(this.end, this.markAt(Math.max(-3, -this.marks.length)));
  }

  get middle(): Vector {
    return this.markAt(this.marks.length >> 1);
  }

  moveTo(point: Vector, seconds: number): void {
    const fixed = this.markAt(-2);
    const meters = distance(fixed, point);
    const { x, y, z } = point;
    this.marks[this.marks.length - 1] = { x, y, z, meters: fixed.meters + meters, seconds, isJump: false };
    if (meters < this.spacingMeters || seconds - fixed.seconds < SPACING_SECONDS) return;
    const earlier = this.match(point, NO_HEADING, this.marks.length - 2);
    if (earlier.offsetMeters < LOOP_METERS) this.returnTo(earlier, point, seconds);
    else if (this.marks.push(this.end) > MOST_MARKS) this.thin();
  }

  /** A respawn within `widthMeters` of the trail gives up the rest of it. A teleporter leads on. */
  jumpTo(point: Vector, seconds: number, widthMeters: number): void {
    const earlier = this.match(point);
    if (earlier.offsetMeters <= widthMeters) this.returnTo(earlier, point, seconds);
    else {
      const exit = { ...this.end, ...point, seconds, isJump: true };
      if (this.marks.push(exit, { ...exit, isJump: false }) > MOST_MARKS) this.thin();
    }
  }

  /** Among the first `count` marks. It runs for every racer several times a second, so its loop makes no objects. */
  match(point: Vector, heading = NO_HEADING, count = this.marks.length): Match {
    let [index, share, cost] = [0, 0, Number.POSITIVE_INFINITY];
    for (let at = 1; at < count; at++) {
      const from = this.marks[at - 1] as Mark;
      const to = this.marks[at] as Mark;
      if (to.isJump) continue;
      const x = to.x - from.x;
      const y = to.y - from.y;
      const z = to.z - from.z;
      const reach = (point.x - from.x) * x + (point.y - from.y) * y + (point.z - from.z) * z;
      const along = reach > 0 ? Math.min(1, reach / (x * x + y * y + z * z)) : 0;
      const square =
        (from.x + along * x - point.x) ** 2 + (from.y + along * y - point.y) ** 2 + (from.z + along * z - point.z) ** 2;
      const isAgainst = heading.x * x + heading.y * y + heading.z * z < 0;
      const own = Math.sqrt(square) + (isAgainst ? WRONG_WAY_METERS : 0);
      if (own >= cost || (x === 0 && y === 0 && z === 0 && at > 1)) continue;
      index = at - 1;
      share = along;
      cost = own;
    }
    const [from, to] = [this.markAt(index), this.markAt(index + 1)];
    return {
      offsetMeters: Number.isFinite(cost) ? distance(lerp(from, to, share), point) : cost,
      metersLeft: this.end.meters - from.meters - share * (to.meters - from.meters),
      seconds: from.seconds + share * (to.seconds - from.seconds),
      isAligned: dot(heading, subtract(to, from)) >= 0,
      index,
    };
  }

  private returnTo({ index }: Match, { x, y, z }: Vector, seconds: number): void {
    const kept = this.markAt(index);
    this.marks.length = index + 1;
    this.marks.push({ x, y, z, meters: kept.meters + distance(kept, { x, y, z }), seconds, isJump: false });
  }

  private thin(): void {
    const { marks } = this;
    const isKept = (at: number): boolean => at % 2 === 0 || at >= marks.length - 2;
    // A jump whose mark goes passes to the next one.
    this.marks = marks.flatMap((mark, at) =>
      isKept(at) ? { ...mark, isJump: mark.isJump || (!isKept(at - 1) && this.markAt(at - 1).isJump) } : [],
    );
    this.spacingMeters *= 2;
  }

  private markAt(index: number): Mark {
    return this.marks.at(index) as Mark;
  }
}
