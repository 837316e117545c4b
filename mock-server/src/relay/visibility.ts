import { distance, type Vector } from '../course/vector.js';

export const DEFAULT_STREAM_DISTANCE_METERS = 200;
/** A ghost goes only this much farther out than it comes, so that one at the edge does not flicker. */
const HYSTERESIS = 1.1;

export interface Whereabouts {
  world: number;
  position: Vector;
}

export function canSee(
  viewer: Whereabouts,
  racer: Whereabouts,
  seesNow: boolean,
  streamMeters: number | null,
): boolean {
  if (viewer.world !== racer.world) return false;
  if (streamMeters === null) return true;
  return distance(viewer.position, racer.position) <= streamMeters * (seesNow ? HYSTERESIS : 1);
}
