import * as z from 'zod';

const reach = z.number().min(0).max(100);

/** How far the racer's collision shapes reach from its origin when it is upright, in metres. */
export const bodySchema = z.strictObject({ radius: reach, below: reach, above: reach });

export type Body = z.infer<typeof bodySchema>;

/** For a course that does not say: holds a character, with its origin at its feet or its centre, or a small car. */
export const ASSUMED_BODY: Body = { radius: 1.5, below: 1, above: 2 };
