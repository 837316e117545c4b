import * as z from 'zod';
import {
  ABORT,
  abortOnFlaw,
  coordinate,
  extent,
  label,
  longListOf,
  MAX_COORDINATE,
  vectorSchema,
} from './schema-parts.js';

export const MAX_TRIANGLES = 200_000;
export const MAX_MOVERS = 256;
export const MAX_POSES = 200_000;
export const MAX_CONVEX_POINTS = 4096;
/** What a sphere, capsule or cylinder counts as. */
const ROUND_TRIANGLES = 128;

const index = z.int(ABORT).min(0, ABORT);
const coordinates = longListOf(coordinate, (value) => Math.abs(value) <= MAX_COORDINATE);
/** x, y, z, x, y, z… */
const points = coordinates.refine((list) => list.length % 3 === 0, {
  ...ABORT,
  message: 'must hold three numbers for each point',
});
/** The basis's X, Y and Z columns, then the origin. */
const transform = coordinates.length(12, ABORT);

/** Centred on their origin and upright along Y, as Godot's are. */
const shapeSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('box'), size: vectorSchema }),
  z.strictObject({ type: z.literal('sphere'), radius: extent }),
  z.strictObject({ type: z.literal('capsule'), radius: extent, height: extent }),
  z.strictObject({ type: z.literal('cylinder'), radius: extent, height: extent }),
  z.strictObject({ type: z.literal('plane'), normal: vectorSchema, distance: coordinate }),
  z.strictObject({ type: z.literal('convex'), points: points.max(3 * MAX_CONVEX_POINTS, ABORT) }),
  // As in Godot, a triangle's front is the side from which its corners run clockwise.
  z.strictObject({
    type: z.literal('mesh'),
    points,
    triangles: longListOf(index, (value) => Number.isSafeInteger(value) && value >= 0),
  }),
]);

const solidSchema = z.strictObject({
  shape: index,
  /** In the world, or in its mover's frame. */
  transform,
  mover: index.optional(),
  /** `passable` carries a racer and never blocks it; `loose` may also have moved by rules that only the game knows. */
  kind: z.enum(['fixed', 'passable', 'loose']).default('fixed'),
  /** For a door: it blocks a racer, whatever its kind, until that racer has touched one of these zones. */
  openedBy: z.array(index).max(256, ABORT).optional(),
});

/** Poses at even steps from sim 0 to `seconds`, both ends included. */
const moverSchema = z.strictObject({
  name: label,
  seconds: extent,
  loops: z.boolean(),
  /** False if a racer keeps none of its speed after the touch. */
  throws: z.boolean().optional(),
  poses: z.array(transform).min(1, ABORT),
});

const partsSchema = z.strictObject({
  shapes: z.array(shapeSchema.check(abortOnFlaw)),
  solids: z.array(solidSchema.check(abortOnFlaw)).max(MAX_TRIANGLES),
  movers: z.array(moverSchema.check(abortOnFlaw)).max(MAX_MOVERS),
});

/** What one solid of this shape counts toward `MAX_TRIANGLES`. */
export function triangleCount(shape: Shape): number {
  if (shape.type === 'mesh') return shape.triangles.length / 3;
  if (shape.type === 'convex') return (2 * shape.points.length) / 3;
  if (shape.type === 'plane') return 2;
  return shape.type === 'box' ? 12 : ROUND_TRIANGLES;
}

export function trianglesIn({ shapes, solids }: Geometry): number {
  const counts = shapes.map(triangleCount);
  return solids.reduce((sum, { shape }) => sum + (counts[shape] ?? 0), 0);
}

/** The first flaw that no single field shows. */
function flawIn(geometry: Geometry): { path: (string | number)[]; message: string } | null {
  const { shapes, solids, movers } = geometry;
  for (const [at, shape] of shapes.entries()) {
    if (shape.type !== 'mesh') continue;
    const path = ['shapes', at, 'triangles'];
    const corners = shape.points.length / 3;
    if (shape.triangles.length % 3 !== 0) return { path, message: 'must hold three corners for each triangle' };
    if (shape.triangles.some((corner) => corner >= corners)) {
      return { path, message: `names a corner past the mesh's ${corners} points` };
    }
  }
  for (const [at, solid] of solids.entries()) {
    const shape = shapes[solid.shape];
    if (!shape) return { path: ['solids', at, 'shape'], message: `there are only ${shapes.length} shapes` };
    if (solid.mover !== undefined && solid.mover >= movers.length) {
      return { path: ['solids', at, 'mover'], message: `there are only ${movers.length} movers` };
    }
  }
  const triangles = trianglesIn(geometry);
  if (triangles > MAX_TRIANGLES) {
    const cure = 'use simpler collision shapes, or turn check_surfaces off';
    return { path: ['solids'], message: `${triangles} triangles are past the limit of ${MAX_TRIANGLES}: ${cure}` };
  }
  const poses = movers.reduce((sum, mover) => sum + mover.poses.length, 0);
  if (poses <= MAX_POSES) return null;
  return {
    path: ['movers'],
    message: `${poses} poses are past the limit of ${MAX_POSES}: shorten the movers' periods`,
  };
}

export const geometrySchema = partsSchema.superRefine((geometry, context) => {
  const flaw = flawIn(geometry);
  if (flaw) context.addIssue({ code: 'custom', ...flaw });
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

export type Geometry = z.infer<typeof partsSchema>;
export type Solid = z.infer<typeof solidSchema>;
export type Mover = z.infer<typeof moverSchema>;
export type Shape = z.infer<typeof shapeSchema>;
