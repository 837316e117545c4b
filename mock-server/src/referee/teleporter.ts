import type { Course } from '../course/course.js';
import { distance, length } from '../course/vector.js';
import { isNearZone } from '../course/zone-effects.js';
import type { State } from '../protocol/state.js';

/** A game's trigger fires on the racer's edge, and its exit may sit a body's height off the marker. */
const BODY_METERS = 2.5;
const TRIGGER_DELAY_TICKS = 2;

/** Whether a teleporter takes a racer from `previous` to `next`. */
export function isTeleport(course: Course, previous: State, next: State): boolean {
  const margin = BODY_METERS + (length(previous.velocity) * TRIGGER_DELAY_TICKS) / course.tickRate;
  return course.zones.some(
    (zone) =>
      zone.kind === 'teleporter' &&
      distance(next.position, zone.exit) <= margin &&
      isNearZone(zone, previous.position, margin),
  );
}
