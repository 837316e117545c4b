import * as z from 'zod';
import type { Tuning } from './tuning.js';

const reach = z.number().min(0).max(1000);

/** How far the racer's collision shapes reach from its origin when it is upright, in metres. */
export const bodySchema = z.strictObject({ radius: reach, below: reach, above: reach });

export type Body = z.infer<typeof bodySchema>;

/** For a racer that does not say: holds a character, with its origin at its feet or its centre, or a small car. */
export const ASSUMED_BODY: Body = { radius: 1.5, below: 1, above: 2 };

export function sizeOf({ radius, below, above }: Body): number {
  return Math.max(radius, below, above);
}

/** Why the tuning does not admit this body, as a sentence with its cure, or null. */
export function bodyProblem(body: Body | null | undefined, tuning: Tuning | null): string | null {
  if (!body || !tuning) return null;
  const size = sizeOf(body);
  const { minBodySize: least, maxBodySize: most } = tuning;
  if (size >= least && size <= most) return null;
  const cure = size > most ? 'Raise max_body_size' : 'Lower min_body_size';
  return `The racer's body reaches ${size.toFixed(2)} m from its origin, and the tuning admits ${least} to ${most} m. ${cure}, or resize the racer.`;
}
