import { Box3 } from 'three';
import type { Solids } from '../course/solids.js';
import type { Tuning } from '../course/tuning.js';
import { horizontalLength, subtract } from '../course/vector.js';
import type { State } from '../protocol/state.js';
import type { Move } from './move.js';

/** Beyond where a loose solid is expected, it may carry its rider this much farther. */
const LONGEST_RIDE_METERS = 50;
/** A racer that jumps on a platform lands on it again within this time. */
const LONGEST_JUMP_SECONDS = 2.5;

/** Follows a racer that stands on a solid whose path the course does not have. */
export class LooseRide {
  /** Where the racer last stood on it. */
  private readonly lastReach = new Box3();
  private last: State | null = null;
  private meters = 0;
  private isOnPlatform = false;

  constructor(private readonly tuning: Tuning) {}

  /** Whether a loose solid may be within `reach` of a racer that claims to be grounded on nothing else. */
  goesOn(solids: Solids, { next }: Move, reach: Box3): boolean {
    const { last } = this;
    if (solids.mayHoldLoose(reach)) {
      this.meters = 0;
      this.isOnPlatform = this.tuning.maxCarrySpeed > 0 && solids.mayHoldPlatform(reach);
    } else {
      if (!last || this.meters >= LONGEST_RIDE_METERS) return false;
      const seconds = next.sim - last.sim;
      if (!this.lastReach.intersectsBox(reach) && !(this.isOnPlatform && seconds <= LONGEST_JUMP_SECONDS)) return false;
      const way = subtract(next.position, last.position);
      // A ferry may go any distance, but no faster than the tuning says that it carries.
      const ferried = this.isOnPlatform ? this.tuning.maxCarrySpeed * Math.min(seconds, LONGEST_JUMP_SECONDS) : 0;
      this.meters = Math.max(0, this.meters + horizontalLength(way) + Math.max(0, way.y) - ferried);
    }
    this.lastReach.copy(reach);
    this.last = next;
    return true;
  }
}
