import type { Course } from '../course/course.js';
import { distance, horizontalLength } from '../course/vector.js';
import { isNearZone } from '../course/zone-effects.js';
import type { TeleporterZone } from '../course/zones.js';
import type { State } from '../protocol/state.js';
import { isBuried } from './walls.js';

/** A game's trigger fires on the racer's edge, and its exit may sit a body's height off the marker. */
const BODY_METERS = 2.5;
const TRIGGER_DELAY_TICKS = 2;
/** Room for the speed that zones and movers add. */
const BOOSTED = 3;

/** A velocity is only a claim, so it widens the margin no more than a lawful one could. */
function credibleSpeed({ tuning }: Course, { velocity }: State): number {
  const horizontal = horizontalLength(velocity);
  if (!tuning) return Math.hypot(horizontal, velocity.y);
  return Math.hypot(
    Math.min(horizontal, BOOSTED * tuning.maxHorizontalSpeed),
    Math.min(Math.abs(velocity.y), Math.max(BOOSTED * tuning.maxRiseSpeed, tuning.maxFallSpeed)),
  );
}

/** The teleporter that takes a racer from `previous` to `next`, if any does. */
export function teleporterBetween(course: Course, previous: State, next: State): TeleporterZone | undefined {
  const margin = BODY_METERS + (credibleSpeed(course, previous) * TRIGGER_DELAY_TICKS) / course.tickRate;
  return course.zones.find(
    (zone): zone is TeleporterZone =>
      zone.kind === 'teleporter' &&
      distance(next.position, zone.exit) <= margin &&
      isNearZone(zone, previous.position, margin) &&
      !isBuried(course, zone.exit, next),
  );
}
