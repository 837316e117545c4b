import { z } from 'zod';
import { coordinate, extent, label, vectorSchema } from './schema-parts.js';

export const MAX_TRIANGLES = 200_000;

const index = z.int().min(0);
/** x, y, z, x, y, z… */
const points = z.array(coordinate);
/** The basis's X, Y and Z columns, then the origin. */
const transform = z.array(coordinate).length(12);

/** Centred on their origin and upright along Y, as Godot's are. */
const shapeSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('box'), size: vectorSchema }),
  z.strictObject({ type: z.literal('sphere'), radius: extent }),
  z.strictObject({ type: z.literal('capsule'), radius: extent, height: extent }),
  z.strictObject({ type: z.literal('cylinder'), radius: extent, height: extent }),
  z.strictObject({ type: z.literal('plane'), normal: vectorSchema, distance: coordinate }),
  z.strictObject({ type: z.literal('convex'), points }),
  z.strictObject({ type: z.literal('mesh'), points, triangles: z.array(index) }),
]);

const solidSchema = z.strictObject({
  shape: index,
  /** In the world, or in its mover's frame. */
  transform,
  mover: index.optional(),
  /** `passable` carries a racer and never blocks it; `loose` may also have moved by rules that only the game knows. */
  kind: z.enum(['fixed', 'passable', 'loose']).default('fixed'),
});

/** Poses at even steps from sim 0 to `seconds`, both ends included. */
const moverSchema = z.strictObject({
  name: label,
  seconds: extent,
  loops: z.boolean(),
  poses: z.array(transform).min(1),
});

export const geometrySchema = z.strictObject({
  shapes: z.array(shapeSchema),
  solids: z.array(solidSchema),
  movers: z.array(moverSchema),
});

/** Enough to tell two builds' geometry apart without sending it, and unmoved by rounding between platforms. */
export const geometrySummarySchema = z.strictObject({
  solids: index,
  movers: index,
  /** The sum of the solids' origins. */
  originSum: z.strictObject({ x: z.number(), y: z.number(), z: z.number() }),
  /** The sum of the diagonals of the solids' shapes' bounding boxes, and of the movers' `seconds`. */
  sizeSum: z.number(),
});

export type Geometry = z.infer<typeof geometrySchema>;
export type Shape = z.infer<typeof shapeSchema>;
