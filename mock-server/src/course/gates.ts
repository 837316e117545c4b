import type { Gate } from './course.js';
import { cross, dot, lerp, subtract, type Vector } from './vector.js';

/** The client judges gates by their true size, so whatever it counts, the server counts too. */
export const GATE_MARGIN_METERS = 0.05;

export interface PlaneCrossing {
  /** How far along the path, from 0 to 1. */
  share: number;
  /** How far outside the gate's rectangle; zero or less is inside. */
  outsideMeters: number;
}

function depth({ center, forward }: Gate, point: Vector): number {
  return (point.x - center.x) * forward.x + (point.y - center.y) * forward.y + (point.z - center.z) * forward.z;
}

/** Where the straight path from `from` to `to` goes through the gate's plane in the gate's direction. */
export function crossPlane(gate: Gate, from: Vector, to: Vector): PlaneCrossing | null {
  const before = depth(gate, from);
  if (before > 0) return null;
  const after = depth(gate, to);
  if (after < 0 || after === before) return null;
  const share = before / (before - after);
  const offset = subtract(lerp(from, to, share), gate.center);
  const beside = Math.abs(dot(offset, cross(gate.forward, gate.up))) - gate.width / 2;
  const above = Math.abs(dot(offset, gate.up)) - gate.height / 2;
  return { share, outsideMeters: Math.max(beside, above) };
}

export function isThrough(crossing: PlaneCrossing | null): crossing is PlaneCrossing {
  return crossing !== null && crossing.outsideMeters <= GATE_MARGIN_METERS;
}
