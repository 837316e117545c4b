import { inflateSync } from 'node:zlib';
import * as z from 'zod';
import { malformed, Refusal } from '../protocol/errors.js';

const MAX_TERMS_BYTES = 4096;

// The keys are the names that a game's developer sees, so that a refusal can quote them.
const termsSchema = z.object({
  version: z.literal(1),
  peer_count: z.int().min(1).max(16),
  input_delay: z.int().min(1).max(120),
  timeout_seconds: z.int().min(1).max(120),
  physics_ticks_per_second: z.int().min(1).max(360),
  game_version: z.string().max(256),
});

/** What the peers of a match must agree on. */
export type Terms = z.infer<typeof termsSchema>;

function inflate(outline: Uint8Array): unknown {
  try {
    return JSON.parse(inflateSync(outline, { maxOutputLength: MAX_TERMS_BYTES }).toString());
  } catch {
    throw malformed(`the terms of a match are deflated JSON of at most ${MAX_TERMS_BYTES} bytes`);
  }
}

export function readTerms(outline: Uint8Array, roomSize: number): Terms {
  const { data: terms, error } = termsSchema.safeParse(inflate(outline));
  if (!terms) {
    const issue = error.issues[0];
    const name = issue?.path.join('.') || 'terms';
    if (name === 'version') throw new Refusal('version_mismatch', 'The addon is newer than the server. Update it.');
    throw new Refusal('limit_exceeded', `Change the match's ${name}. ${issue?.message}.`);
  }
  if (terms.peer_count <= roomSize) return terms;
  const cure = 'Lower it, or start the server with a larger --room-size.';
  throw new Refusal('limit_exceeded', `peer_count is ${terms.peer_count}, and a room has ${roomSize} seats. ${cure}`);
}

export function requireSameTerms(room: Terms, newcomer: Terms): void {
  for (const key of termsSchema.keyof().options) {
    if (room[key] === newcomer[key]) continue;
    const [yours, theirs] = [newcomer[key], room[key]].map((value) => JSON.stringify(value));
    const cure = 'Set the same on every peer, or choose another room.';
    throw new Refusal('course_mismatch', `Your ${key} is ${yours}, and the room's is ${theirs}. ${cure}`);
  }
}
