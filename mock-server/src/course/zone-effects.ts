import type { Course } from './course.js';
import { add, cross, dot, scale, subtract, type Vector } from './vector.js';
import type { Zone } from './zones.js';

/** Whether the segment comes within `marginMeters` of the zone's box. A negative margin shrinks the box. */
export function passesNearZone(zone: Zone, from: Vector, to: Vector, marginMeters: number): boolean {
  const { center, size } = zone;
  const farthest = (size.x + size.y + size.z) / 2 + 2 * Math.max(0, marginMeters);
  if (Math.min(from.x, to.x) > center.x + farthest || Math.max(from.x, to.x) < center.x - farthest) return false;
  if (Math.min(from.z, to.z) > center.z + farthest || Math.max(from.z, to.z) < center.z - farthest) return false;

  const start = subtract(from, center);
  const path = subtract(to, from);
  let enters = 0;
  let leaves = 1;
  const overlapsAlong = (axis: Vector, meters: number): boolean => {
    const half = meters / 2 + marginMeters;
    const offset = dot(start, axis);
    const travel = dot(path, axis);
    if (half < 0 || travel === 0) return Math.abs(offset) <= half;
    enters = Math.max(enters, (-Math.sign(travel) * half - offset) / travel);
    leaves = Math.min(leaves, (Math.sign(travel) * half - offset) / travel);
    return enters <= leaves;
  };
  return (
    overlapsAlong(zone.forward, size.z) &&
    overlapsAlong(zone.up, size.y) &&
    overlapsAlong(cross(zone.forward, zone.up), size.x)
  );
}

export function isNearZone(zone: Zone, point: Vector, marginMeters: number): boolean {
  return passesNearZone(zone, point, point, marginMeters);
}

/** The point of the zone's box that is nearest to `point`. */
export function nearestInZone({ center, size, forward, up }: Zone, point: Vector): Vector {
  const offset = subtract(point, center);
  const along = (axis: Vector, meters: number): Vector =>
    scale(axis, Math.max(-meters / 2, Math.min(meters / 2, dot(offset, axis))));
  return [along(forward, size.z), along(up, size.y), along(cross(forward, up), size.x)].reduce(add, center);
}

/** The zones that hold `point`, in the course's order. */
export function zonesAt(course: Course, point: Vector): Zone[] {
  return course.zones.filter((zone) => isNearZone(zone, point, 0));
}
