import * as z from 'zod';
import { MAX_ROOM_SIZE } from '../protocol/limits.js';
import { bodySchema } from './body.js';
import { classesSchema } from './classes.js';
import { geometrySchema, geometrySummarySchema } from './geometry.js';
import { directionSchema, extent, label, upIsAcross, vectorSchema } from './schema-parts.js';
import { tuningSchema } from './tuning.js';
import type { Vector } from './vector.js';
import { zoneSchema } from './zones.js';

const opening = {
  center: vectorSchema,
  /** The direction in which it is crossed. */
  forward: directionSchema,
  up: directionSchema,
  width: extent,
  height: extent,
  respawn: vectorSchema,
};

const gateSchema = z
  .strictObject({
    ...opening,
    /** Other routes: passing any one of these counts as passing this gate. */
    alternatives: z.array(z.strictObject(opening).check(upIsAcross)).max(15).optional(),
  })
  .check(upIsAcross);

/** A place to come back to, for a racer that has been within `radius` of it. It is no gate. */
const respawnPointSchema = z.strictObject({ position: vectorSchema, radius: extent });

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
  respawnPoints: z.array(respawnPointSchema).max(256).optional(),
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
export type RespawnPoint = z.infer<typeof respawnPointSchema>;

/** A gate, and then its alternatives. */
export function waysThrough(gate: Gate): Gate[] {
  return gate.alternatives ? [gate, ...gate.alternatives] : [gate];
}

/** The gate that comes next for a racer who has passed `passed` gates, over all laps. */
export function gateAfter(course: Course, passed: number): Gate {
  return course.gates[passed % course.gates.length] as Gate;
}

/** Where a racer who has passed `passed` gates comes back to, if it took the last by this alternative. */
export function respawnPoint(course: Course, passed: number, alternative = 0): Vector {
  return passed === 0 ? course.start : (waysThrough(gateAfter(course, passed - 1))[alternative] as Gate).respawn;
}
