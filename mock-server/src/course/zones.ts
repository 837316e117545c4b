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
    z.strictObject({
      ...box,
      kind: z.literal('wind'),
      acceleration: vectorSchema,
      /** The most speed that it adds. Without it, what it gives in 5 s. */
      maxSpeed: extent.optional(),
    }),
    z.strictObject({
      ...box,
      kind: z.literal('boost'),
      velocity: vectorSchema,
      seconds: z.number().min(0).max(60),
      /** Without these three it adds its speed, which can be steered and fades as slowly as a coasting car's. */
      mode: z.enum(['add', 'set']).optional(),
      steerable: z.boolean().optional(),
      /** In m/s². */
      fade: extent.optional(),
    }),
    z.strictObject({ ...box, kind: z.literal('teleporter'), exit: vectorSchema }),
    z.strictObject({ ...box, kind: z.literal('water') }),
    z.strictObject({ ...box, kind: z.literal('ladder') }),
    z.strictObject({ ...box, kind: z.literal('move'), tag: label }),
    z.strictObject({ ...box, kind: z.literal('door') }),
  ])
  .check(upIsAcross);

export type Zone = z.infer<typeof zoneSchema>;
export type BoostZone = Zone & { kind: 'boost' };
export type TeleporterZone = Zone & { kind: 'teleporter' };
