import { distance, dot, lerp, subtract, type Vector } from '../course/vector.js';
import { type Mark, Marks } from './marks.js';

/** Height counts for less than distance over the ground, so that a racer's hops are not taken for progress. */
const HEIGHT_WEIGHT = 0.5;
const SPACING_METERS = 2;
const SPACING_SECONDS = 0.25;
/** A racer that comes back this near to where it was has gained nothing in between. */
const LOOP_METERS = 1;
const MOST_MARKS = 256;
const NO_HEADING: Vector = { x: 0, y: 0, z: 0 };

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
  private readonly marks = new Marks();
  private spacingMeters = SPACING_METERS;

  /** Every point is `weighted`. */
  constructor(point: Vector, seconds: number) {
    const first = { point, meters: 0, seconds, isJump: false };
    this.marks.push(first);
    this.marks.push(first);
  }

  get end(): Mark {
    return this.marks.at(this.marks.count - 1);
  }

  get heading(): Vector {
    return subtract(this.end.point, this.marks.at(Math.max(0, this.marks.count - 3)).point);
  }

  get middle(): Vector {
    return this.marks.at(this.marks.count >> 1).point;
  }

  moveTo(point: Vector, seconds: number): void {
    const fixedIndex = this.marks.count - 2;
    const fixed = this.marks.at(fixedIndex);
    this.leadOn(fixedIndex, point, seconds);
    if (distance(fixed.point, point) < this.spacingMeters || seconds - fixed.seconds < SPACING_SECONDS) return;
    const earlier = this.match(point, NO_HEADING, fixedIndex);
    if (earlier.offsetMeters < LOOP_METERS) this.leadOn(earlier.index, point, seconds);
    else this.fixEnd();
  }

  /** A respawn within `widthMeters` of the trail gives up the rest of it. A teleporter leads on. */
  jumpTo(point: Vector, seconds: number, widthMeters: number): void {
    const earlier = this.match(point);
    if (earlier.offsetMeters <= widthMeters) this.leadOn(earlier.index, point, seconds);
    else {
      this.marks.push({ point, meters: this.end.meters, seconds, isJump: true });
      this.fixEnd();
    }
  }

  /** Among the first `count` marks. */
  match(point: Vector, heading = NO_HEADING, count = this.marks.count): Match {
    const nearest = this.marks.nearest(point, heading, count);
    const index = nearest?.index ?? 0;
    const share = nearest?.share ?? 0;
    const from = this.marks.at(index);
    const to = this.marks.at(index + 1);
    return {
      offsetMeters: nearest ? distance(lerp(from.point, to.point, share), point) : Number.POSITIVE_INFINITY,
      metersLeft: this.end.meters - from.meters - share * (to.meters - from.meters),
      seconds: from.seconds + share * (to.seconds - from.seconds),
      isAligned: dot(heading, subtract(to.point, from.point)) >= 0,
      index,
    };
  }

  /** Ends the trail at `point`, straight from the mark at `index`. */
  private leadOn(index: number, point: Vector, seconds: number): void {
    const kept = this.marks.at(index);
    const meters = kept.meters + distance(kept.point, point);
    this.marks.endWith(index + 1, { point, meters, seconds, isJump: false });
  }

  private fixEnd(): void {
    const { point, meters, seconds } = this.end;
    this.marks.push({ point, meters, seconds, isJump: false });
    if (this.marks.count > MOST_MARKS) this.thin();
  }

  private thin(): void {
    const all = Array.from({ length: this.marks.count }, (_, index) => this.marks.at(index));
    let keptCount = 0;
    // A jump whose mark goes passes to the next one.
    let isJump = false;
    for (const [index, mark] of all.entries()) {
      isJump ||= mark.isJump;
      if (index % 2 === 1 && index < all.length - 2) continue;
      this.marks.endWith(keptCount++, { ...mark, isJump });
      isJump = false;
    }
    this.spacingMeters *= 2;
  }
}
