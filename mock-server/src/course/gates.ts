import type { Gate } from './course.js';
import { cross, dot, lerp, subtract, type Vector } from './vector.js';

/** The client judges gates by their true size, so whatever it counts, the server counts too. */
export const GATE_MARGIN_METERS = 0.05;

export interface PlaneCrossing {
  /** How far along the path, from 0 to 1. */
  share: number;
  outsideMeters: number;
}

/** How far past the gate's plane a point is. */
export function depth({ center, forward }: Gate, point: Vector): number {
  return (point.x - center.x) * forward.x + (point.y - center.y) * forward.y + (point.z - center.z) * forward.z;
}

/** How far outside the gate's rectangle a point is, seen along the gate; zero or less is inside. */
export function outsideMeters(gate: Gate, point: Vector): number {
  const offset = subtract(point, gate.center);
  const beside = Math.abs(dot(offset, cross(gate.forward, gate.up))) - gate.width / 2;
  return Math.max(beside, Math.abs(dot(offset, gate.up)) - gate.height / 2);
}

/** Where the straight path goes through the gate's plane in the gate's direction. It may begin `thickness` past it. */
export function crossPlane(gate: Gate, from: Vector, to: Vector, thickness = 0): PlaneCrossing | null {
  const before = depth(gate, from);
  if (before > thickness) return null;
  const after = depth(gate, to);
  if (after < 0 || after <= before) return null;
  const share = Math.max(0, before / (before - after));
  return { share, outsideMeters: outsideMeters(gate, lerp(from, to, share)) };
}

export function isThrough(crossing: PlaneCrossing | null): crossing is PlaneCrossing {
  return crossing !== null && crossing.outsideMeters <= GATE_MARGIN_METERS;
}
