import * as z from 'zod';

const limit = z.number().min(0).max(1e4);

/** What a racer can do, in metres and seconds. */
export const tuningSchema = z.strictObject({
  maxHorizontalSpeed: limit,
  maxRiseSpeed: limit,
  maxFallSpeed: limit,
  gravity: limit,
  /** The horizontal acceleration that a racer has in the air. */
  airControl: limit,
  airJumps: z.int().min(0).max(100).default(0),
  impulseTokens: z.int().min(0).max(1000).default(4),
  /** How long an empty bucket takes to fill. */
  impulseRefillSeconds: limit.positive().default(1),
});

export type Tuning = z.infer<typeof tuningSchema>;
