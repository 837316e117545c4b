import type { Vector } from '../protocol/state.js';

export type { Vector };

/** These helpers slow down for every caller once they have met several kinds of object, so others are copied first. */
export const plain = ({ x, y, z }: Vector): Vector => ({ x, y, z });
export const add = (a: Vector, b: Vector): Vector => ({ x: a.x + b.x, y: a.y + b.y, z: a.z + b.z });
export const subtract = (a: Vector, b: Vector): Vector => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });
export const scale = (a: Vector, by: number): Vector => ({ x: a.x * by, y: a.y * by, z: a.z * by });
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const length = (a: Vector): number => Math.sqrt(dot(a, a));
export const distance = (a: Vector, b: Vector): number => length(subtract(a, b));
export const horizontalLength = (a: Vector): number => Math.sqrt(a.x * a.x + a.z * a.z);
export const lerp = (a: Vector, b: Vector, share: number): Vector => add(a, scale(subtract(b, a), share));

export function cross(a: Vector, b: Vector): Vector {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}
