import type { Box3 } from 'three';
import type { Body } from '../course/body.js';
import type { Vector } from '../course/vector.js';
import type { Quaternion } from '../protocol/rotation.js';
import { type Move, upOf } from './move.js';

/** Beyond the body: floor snapping, suspension, and the curve of the path between two states. */
export const REACH_METERS = 0.4;
const DEEPEST_BOUNCE_METERS = 1;

/** How far a body reaches along an axis, where `up` is its own up along that axis. */
function extent({ radius, below, above }: Body, up: number): number {
  return Math.max(above * up, -below * up) + radius * Math.sqrt(Math.max(0, 1 - up * up)) + REACH_METERS;
}

/** Widens `box` to all that a body can touch in this pose: it reaches out only on the side to which it leans. */
export function includePose(body: Body, { x, y, z }: Vector, rotation: Quaternion, box: Box3): Box3 {
  const up = upOf(rotation);
  const { min, max } = box;
  min.x = Math.min(min.x, x - extent(body, -up.x));
  max.x = Math.max(max.x, x + extent(body, up.x));
  // A game may lean its racer and leave the probes that find the floor pointing down.
  min.y = Math.min(min.y, y - Math.max(extent(body, -up.y), body.below + REACH_METERS));
  max.y = Math.max(max.y, y + extent(body, up.y));
  min.z = Math.min(min.z, z - extent(body, -up.z));
  max.z = Math.max(max.z, z + extent(body, up.z));
  return box;
}

/** How far past both ends of a move a racer got, if it turned back on this axis. Negative on the low side. */
function overshoot(before: number, after: number, seconds: number, mostMeters: number): number {
  if (before * after >= 0) return 0;
  const meters = (seconds * Math.abs(before * after)) / (Math.abs(before) + Math.abs(after));
  return Math.sign(before) * Math.min(mostMeters, meters);
}

/** The fastest that a racer can really be moving, whatever velocity it reports. */
export interface Credible {
  across: number;
  fall: number;
  rise: number;
}

/** A bounce between two states lies off the straight line between them. The racer must have had time to get there. */
export function includeBounce(move: Move, speeds: Credible, box: Box3): void {
  const { seconds } = move;
  const a = move.previous.velocity;
  const b = move.next.velocity;
  const spare = Math.sqrt(Math.max(0, (speeds.across * seconds) ** 2 - move.horizontalMeters ** 2)) / 2;
  const x = overshoot(a.x, b.x, seconds, Math.min(DEEPEST_BOUNCE_METERS, spare));
  const z = overshoot(a.z, b.z, seconds, Math.min(DEEPEST_BOUNCE_METERS, spare));
  (x < 0 ? box.min : box.max).x += x;
  (z < 0 ? box.min : box.max).z += z;
  const y = overshoot(
    Math.max(-speeds.fall, Math.min(a.y, speeds.rise)),
    Math.min(b.y, speeds.rise),
    seconds,
    DEEPEST_BOUNCE_METERS,
  );
  (y < 0 ? box.min : box.max).y += y;
}
