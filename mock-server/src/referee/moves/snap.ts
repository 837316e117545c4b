import type { Tuning } from '../../course/tuning.js';
import { distance } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';
import type { WallCheck } from '../walls.js';

/** A client sends both sides of a snap, unless it has just sent many states. */
const LONGEST_SNAP_SECONDS = 0.16;
/** Beyond running. A shorter leap fits the distance check's slack, so a fault in it has another cause. */
const LEAST_SNAP_METERS = 0.25;

/** Whether the way between two states is a leap that a move could make: straight, or up and over as a mantle goes. */
export function isSnap(tuning: Tuning, previous: State, next: State, walls: WallCheck): boolean {
  const seconds = next.sim - previous.sim;
  const runMeters = tuning.maxHorizontalSpeed * seconds;
  if (seconds > LONGEST_SNAP_SECONDS || distance(previous.position, next.position) < runMeters + LEAST_SNAP_METERS) {
    return false;
  }
  const [from, to] = [walls.middle, walls.middleAt(next)];
  const over = from.y < to.y ? { ...from, y: to.y } : { ...to, y: from.y };
  return walls.barriers.isClear(from, to) || walls.barriers.isClear(from, over, to);
}
