import type { Gate } from '../../course/course.js';
import { add, cross, dot, lerp, scale, subtract, type Vector } from '../../course/vector.js';

const MAX_LANE_METERS = 2.5;

/** Negative before the gate's plane. */
export function depthPast({ center, forward }: Gate, { x, y, z }: Vector): number {
  return (x - center.x) * forward.x + (y - center.y) * forward.y + (z - center.z) * forward.z;
}

/** How far along a step the gate is crossed, at least `marginMeters` from its posts; null if it is not. */
export function crossingShare(gate: Gate, from: Vector, to: Vector, marginMeters = 0): number | null {
  const before = depthPast(gate, from);
  const after = depthPast(gate, to);
  if (before >= 0 || after < 0) return null;
  const share = before / (before - after);
  const offset = subtract(lerp(from, to, share), gate.center);
  const fits = (axis: Vector, size: number): boolean =>
    Math.abs(dot(offset, axis)) <= size / 2 - Math.min(marginMeters, size / 4);
  return fits(gate.up, gate.height) && fits(cross(gate.forward, gate.up), gate.width) ? share : null;
}

export function crossesGate(gate: Gate, from: Vector, path: readonly Vector[], marginMeters: number): boolean {
  let previous = from;
  for (const point of path) {
    if (crossingShare(gate, previous, point, marginMeters) !== null) return true;
    previous = point;
  }
  return false;
}

/** A point in the gate at the height of its respawn point; `lane` runs from −1 to 1 across it. */
export function pointInGate(gate: Gate, lane: number): Vector {
  const reach = gate.height / 2 - Math.min(0.1, gate.height / 4);
  const rise = Math.max(-reach, Math.min(reach, dot(subtract(gate.respawn, gate.center), gate.up)));
  const aside = lane * Math.min(MAX_LANE_METERS, gate.width / 4);
  return add(add(gate.center, scale(gate.up, rise)), scale(cross(gate.forward, gate.up), aside));
}
