import { distance, horizontalLength, subtract, type Vector } from '../course/vector.js';
import type { State } from '../protocol/state.js';
import type { Fault } from './violation.js';

const FROZEN_METERS = 0.02;
/** A dying racer may jump up this high and then drop through the floor, all within this time. */
const DEATH_JUMP = { meters: 4, seconds: 3 };

export const isStill = (from: State, to: State): boolean => distance(from.position, to.position) <= FROZEN_METERS;

/** Whether a racer that stopped at `from` may only be showing its death at `to`. */
export function mayBeDying(from: State, to: State): boolean {
  const way = subtract(to.position, from.position);
  if (to.cuts !== from.cuts || horizontalLength(way) > FROZEN_METERS) return false;
  return isStill(from, to) || (way.y <= DEATH_JUMP.meters && to.sim - from.sim <= DEATH_JUMP.seconds);
}

/** A fault on the spot. It is none if a respawn ends it, and until then the racer counts as being where it stopped. */
export class Freeze {
  /** It has jumped or dropped since, so its path passes no gate. */
  hasLeft = false;

  constructor(
    readonly fault: Fault,
    private readonly start: State,
  ) {}

  get position(): Vector {
    return this.start.position;
  }

  goesOn(last: State, next: State): boolean {
    this.hasLeft ||= !isStill(this.start, next);
    const climbs = this.hasLeft && last.velocity.y > 0 && next.velocity.y >= last.velocity.y;
    return !climbs && mayBeDying(this.start, next);
  }
}
