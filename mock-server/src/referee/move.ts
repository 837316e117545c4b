import { scale, subtract } from '../course/vector.js';
import type { Quaternion } from '../protocol/rotation.js';
import type { State, Vector } from '../protocol/state.js';

/** The way from one state to the next, in the terms that the checks use. */
export interface Move {
  previous: State;
  next: State;
  seconds: number;
  horizontalMeters: number;
  /** Negative on the way down. */
  riseMeters: number;
}

export function moveBetween(previous: State, next: State): Move {
  const x = next.position.x - previous.position.x;
  const z = next.position.z - previous.position.z;
  return {
    previous,
    next,
    seconds: next.sim - previous.sim,
    horizontalMeters: Math.sqrt(x * x + z * z),
    riseMeters: next.position.y - previous.position.y,
  };
}

export function meanVelocityOf({ previous, next, seconds }: Move): Vector {
  return scale(subtract(next.position, previous.position), 1 / seconds);
}

export function upOf({ x, y, z, w }: Quaternion): Vector {
  return { x: 2 * (x * y - w * z), y: 1 - 2 * (x * x + z * z), z: 2 * (y * z + w * x) };
}

/** How fast the racer turns, in radians a second, or 0 if it stays upright. */
export function tumbleRateOf({ previous: { rotation: a }, next: { rotation: b }, seconds }: Move): number {
  if (a.x === 0 && a.z === 0 && b.x === 0 && b.z === 0) return 0;
  const cosine = Math.abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w);
  return (2 * Math.acos(Math.min(1, cosine))) / seconds;
}
