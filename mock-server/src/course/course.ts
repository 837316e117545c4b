import * as z from 'zod';
import { MAX_ROOM_SIZE } from '../protocol/limits.js';
import { bodySchema } from './body.js';
import { classesSchema } from './classes.js';
import { geometrySchema, geometrySummarySchema } from './geometry.js';
import { directionSchema, extent, label, upIsAcross, vectorSchema } from './schema-parts.js';
import { tuningSchema } from './tuning.js';
import type { Vector } from './vector.js';
import { zoneSchema } from './zones.js';

const gateSchema = z
  .strictObject({
    center: vectorSchema,
    /** The direction in which it is crossed. */
    forward: directionSchema,
    up: directionSchema,
    width: extent,
    height: extent,
    respawn: vectorSchema,
  })
  .check(upIsAcross);

/** A course that uses nothing newer is written as version 1. */
export const COURSE_VERSION = 2;

export const courseSchema = z.strictObject({
  format: z.literal('ghostline-course'),
  version: z.literal([1, COURSE_VERSION]),
  name: label,
  tickRate: z.int().min(1).max(1000),
  laps: z.int().min(1).max(100).default(1),
  timeLimitSeconds: z.number().positive().max(7200).default(600),
  /** Set for a 2D course, whose pixels become metres with Y up and Z = 0. */
  pixelsPerMeter: extent.nullable().default(null),
  start: vectorSchema,
  /** Where the racers stand for the start, the pole first. */
  grid: z.array(vectorSchema).max(MAX_ROOM_SIZE).optional(),
  gates: z
    .array(gateSchema)
    .min(1, 'the course has no gates: add a GhostlineCheckpoint3D under the GhostlineCourse')
    .max(1000),
  zones: z.array(zoneSchema).max(256).default([]),
  tuning: tuningSchema.nullable().default(null),
  classes: classesSchema.optional(),
  /** For bots alone, so neither makes it another race. */
  botPath: z.array(vectorSchema).min(2).max(1000).optional(),
  botsHop: z.boolean().optional(),
  body: bodySchema.nullable().default(null),
  geometrySummary: geometrySummarySchema.nullable().default(null),
  geometry: geometrySchema.nullable().default(null),
});

export type Course = z.infer<typeof courseSchema>;
export type Gate = z.infer<typeof gateSchema>;

/** The gate that comes next for a racer who has passed `passed` gates, over all laps. */
export function gateAfter(course: Course, passed: number): Gate {
  return course.gates[passed % course.gates.length] as Gate;
}

/** Where a racer who has passed `passed` gates comes back to. */
export function respawnPoint(course: Course, passed: number): Vector {
  return passed === 0 ? course.start : gateAfter(course, passed - 1).respawn;
}
