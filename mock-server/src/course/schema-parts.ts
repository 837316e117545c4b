import * as z from 'zod';
import { dot, plain, type Vector } from './vector.js';

/** Farther out, a 32-bit position in Godot is too coarse to judge. */
export const MAX_COORDINATE = 1e6;

/** For a check on the items of a long list: the first that fails ends the search. */
export const ABORT = { abort: true };

/** The same for an object in a long list, whose unknown keys would not end it. */
export const abortOnFlaw = z.check(({ issues }) => {
  for (const issue of issues) Object.assign(issue, { continue: false });
});

export const coordinate = z.number().min(-MAX_COORDINATE, ABORT).max(MAX_COORDINATE, ABORT);

/** `z.array(item)` in a fraction of the time, for a mesh's many numbers. `fits` says quickly whether `item` would pass. */
export function longListOf(item: z.ZodNumber, fits: (value: number) => boolean): z.ZodArray<z.ZodNumber> {
  return z.array(z.number()).check(({ value: list, issues }) => {
    const at = list.findIndex((value) => !fits(value));
    const issue = at < 0 ? null : item.safeParse(list[at]).error?.issues[0];
    if (!issue) return;
    // With no message, it is worded as the caller's parse words all others.
    issues.push({ ...issue, message: undefined, input: list[at], path: [at], continue: false } as z.core.$ZodRawIssue);
  });
}

export const extent = z.number().positive(ABORT).max(MAX_COORDINATE, ABORT);
export const label = z.string().max(256, ABORT);
export const vectorSchema = z.strictObject({ x: coordinate, y: coordinate, z: coordinate }).overwrite(plain);
export const directionSchema = vectorSchema.refine(
  ({ x, y, z: depth }) => Math.abs(Math.hypot(x, y, depth) - 1) < 0.01,
  'must have length 1',
);

/** With `up` along `forward`, a gate or a zone would have no sides. */
export const upIsAcross = z.refine<{ forward: Vector; up: Vector }>(
  ({ forward, up }) => Math.abs(dot(forward, up)) < 0.9,
  {
    path: ['up'],
    message: 'must be at right angles to "forward"',
  },
);
