import { serverCodec } from '../protocol/server-messages.js';
import type { State } from '../protocol/state.js';

/** One datagram. */
const MAX_MESSAGE_BYTES = 1200;

/** One state of one racer. Every viewer is handed the same object, and nobody changes it. */
export interface GhostEntry {
  readonly id: number;
  readonly state: State;
}

/** The entries in order, as messages that each fit a datagram. */
export function ghostMessages(ghosts: GhostEntry[]): Uint8Array[] {
  const message = serverCodec.encode({ type: 'ghosts', ghosts });
  if (message.length <= MAX_MESSAGE_BYTES || ghosts.length === 1) return [message];
  const half = Math.ceil(ghosts.length / 2);
  return [...ghostMessages(ghosts.slice(0, half)), ...ghostMessages(ghosts.slice(half))];
}
