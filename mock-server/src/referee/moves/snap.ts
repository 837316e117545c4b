import { ASSUMED_BODY } from '../../course/body.js';
import type { Course } from '../../course/course.js';
import { solidsOf } from '../../course/solids.js';
import type { Tuning } from '../../course/tuning.js';
import { distance, type Vector } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';

/** A client sends both sides of a snap, unless it has just sent many states. */
const LONGEST_SNAP_SECONDS = 0.16;
/** Beyond running. A shorter leap fits the distance check's slack, so a fault in it has another cause. */
const LEAST_SNAP_METERS = 0.25;

/**
 * Whether the way between two states is a leap that a move could make: straight, or up and over as a mantle goes.
 * `isShut` tells of a way through a door.
 */
export function isSnap(
  course: Course,
  tuning: Tuning,
  previous: State,
  next: State,
  isShut: (from: Vector, to: Vector) => boolean = () => false,
): boolean {
  const seconds = next.sim - previous.sim;
  const runMeters = tuning.maxHorizontalSpeed * seconds;
  if (seconds > LONGEST_SNAP_SECONDS || distance(previous.position, next.position) < runMeters + LEAST_SNAP_METERS) {
    return false;
  }
  const walls = solidsOf(course)?.blocking;
  const { above, below } = course.body ?? ASSUMED_BODY;
  const [from, to] = [previous, next].map(({ position }) => ({ ...position, y: position.y + (above - below) / 2 })) as [
    Vector,
    Vector,
  ];
  const isClear = (a: Vector, b: Vector): boolean => !walls?.raycast(a, b) && !isShut(a, b);
  const over = from.y < to.y ? { ...from, y: to.y } : { ...to, y: from.y };
  return isClear(from, to) || (isClear(from, over) && isClear(over, to));
}
