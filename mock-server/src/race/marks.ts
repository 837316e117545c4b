import type { Vector } from '../course/vector.js';

/** Of two stretches that lie side by side, a racer is on the one that runs its way, unless the other is this much nearer. */
const WRONG_WAY_METERS = 4;
const [X, Y, Z, METERS, SECONDS, IS_JUMP, FIELDS] = [0, 1, 2, 3, 4, 5, 6];

export interface Mark {
  point: Vector;
  /** From the trail's beginning. */
  meters: number;
  /** The race time at which the racer was here. */
  seconds: number;
  /** A teleporter led here, so no way leads from the mark before. */
  isJump: boolean;
}

/** A line of marks. As objects they would be about half of what a busy server keeps. */
export class Marks {
  count = 0;
  private readonly numbers: number[] = [];

  at(index: number): Mark {
    return {
      point: { x: this.read(index, X), y: this.read(index, Y), z: this.read(index, Z) },
      meters: this.read(index, METERS),
      seconds: this.read(index, SECONDS),
      isJump: this.read(index, IS_JUMP) === 1,
    };
  }

  /** Puts `mark` at `index`, and drops all that came after. */
  endWith(index: number, { point, meters, seconds, isJump }: Mark): void {
    const { numbers } = this;
    const first = index * FIELDS;
    numbers[first + X] = point.x;
    numbers[first + Y] = point.y;
    numbers[first + Z] = point.z;
    numbers[first + METERS] = meters;
    numbers[first + SECONDS] = seconds;
    numbers[first + IS_JUMP] = Number(isJump);
    this.count = index + 1;
  }

  push(mark: Mark): void {
    this.endWith(this.count, mark);
  }

  /** The place between the first `count` marks that is nearest to `point`: `share` of the way on from mark `index`. */
  nearest(point: Vector, heading: Vector, count: number): { index: number; share: number } | null {
    let index = -1;
    let share = 0;
    let cost = Number.POSITIVE_INFINITY;
    for (let from = 0, to = 1; to < count; from++, to++) {
      if (this.read(to, IS_JUMP) === 1) continue;
      const fromX = this.read(from, X);
      const fromY = this.read(from, Y);
      const fromZ = this.read(from, Z);
      const x = this.read(to, X) - fromX;
      const y = this.read(to, Y) - fromY;
      const z = this.read(to, Z) - fromZ;
      const reach = (point.x - fromX) * x + (point.y - fromY) * y + (point.z - fromZ) * z;
      const along = reach > 0 ? Math.min(1, reach / (x * x + y * y + z * z)) : 0;
      const square =
        (fromX + along * x - point.x) ** 2 + (fromY + along * y - point.y) ** 2 + (fromZ + along * z - point.z) ** 2;
      const isAgainst = heading.x * x + heading.y * y + heading.z * z < 0;
      const own = Math.sqrt(square) + (isAgainst ? WRONG_WAY_METERS : 0);
      if (own >= cost || (x === 0 && y === 0 && z === 0 && from > 0)) continue;
      index = from;
      share = along;
      cost = own;
    }
    return index < 0 ? null : { index, share };
  }

  private read(index: number, field: number): number {
    return this.numbers[index * FIELDS + field] as number;
  }
}
