import { z } from 'zod';

/** Farther out, a 32-bit position in Godot is too coarse to judge. */
const MAX_COORDINATE = 1e6;

export const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
export const extent = z.number().positive().max(MAX_COORDINATE);
export const label = z.string().max(256);
export const vectorSchema = z.strictObject({ x: coordinate, y: coordinate, z: coordinate });
export const directionSchema = vectorSchema.refine(
  ({ x, y, z: depth }) => Math.abs(Math.hypot(x, y, depth) - 1) < 0.01,
  'must have length 1',
);
