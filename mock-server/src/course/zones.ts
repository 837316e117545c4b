import * as z from 'zod';
import { directionSchema, extent, label, upIsAcross, vectorSchema } from './schema-parts.js';

const box = {
  name: label,
  center: vectorSchema,
  forward: directionSchema,
  up: directionSchema,
  /** Along right, up and forward. */
  size: z.strictObject({ x: extent, y: extent, z: extent }),
};

export const zoneSchema = z
  .discriminatedUnion('kind', [
    z.strictObject({ ...box, kind: z.literal('gravity'), gravityScale: z.number().min(-100).max(100) }),
    z.strictObject({ ...box, kind: z.literal('wind'), acceleration: vectorSchema }),
    z.strictObject({ ...box, kind: z.literal('boost'), velocity: vectorSchema, seconds: z.number().min(0).max(60) }),
    z.strictObject({ ...box, kind: z.literal('teleporter'), exit: vectorSchema }),
  ])
  .check(upIsAcross);

export type Zone = z.infer<typeof zoneSchema>;
