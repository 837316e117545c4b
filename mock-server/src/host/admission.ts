import * as z from 'zod';
import type { Hello } from '../protocol/client-messages.js';
import { Refusal } from '../protocol/errors.js';
import { MAX_NAME_BYTES, MAX_REASON_LENGTH } from '../protocol/limits.js';
import type { RoomOptions } from '../room/options.js';
import { prefixOf } from '../room/terms.js';

const shortText = z.string().refine((text) => Buffer.byteLength(text) <= MAX_NAME_BYTES);
const playerSchema = z.object({ playerId: shortText.min(1), name: shortText.optional() });

function verdictOn(hello: Hello, answer: unknown): Hello | Refusal {
  if (answer === true) return hello;
  if (typeof answer === 'object' && answer !== null && 'playerId' in answer) {
    const { data: player } = playerSchema.safeParse(answer);
    if (player) return { ...hello, playerId: player.playerId, name: player.name ?? hello.name };
    throw new TypeError(`admit must give playerId and name as strings of at most ${MAX_NAME_BYTES} bytes, and an id.`);
  }
  const reason = typeof answer === 'string' ? answer.slice(0, MAX_REASON_LENGTH) : '';
  return new Refusal('refused', reason || 'The server did not let you in. Check your login.');
}

/** The hello with the id and name that count, or why it gets no seat. A login check that breaks lets nobody in. */
export async function askAdmission(hello: Hello, { admit, onError }: RoomOptions): Promise<Hello | Refusal> {
  const { name, playerId, credentials } = hello;
  const room = prefixOf(hello.queue) + hello.room;
  try {
    return verdictOn(hello, await admit?.({ room, name, playerId, credentials }));
  } catch (error) {
    onError(error);
    return new Refusal('refused', 'The server could not check your login. Try again later.');
  }
}
