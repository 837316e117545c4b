import type { Viewer } from './viewer.js';

/** One datagram. */
const MAX_BATCH_BYTES = 1200;

/** A whole `ghosts` message of one state. Several join by leaving out the type of all but the first. */
export interface GhostEntry {
  sender: Viewer;
  message: Uint8Array;
  reliable: boolean;
}

const batch = new Uint8Array(MAX_BATCH_BYTES);

/** Sends a viewer the entries of the racers in its cast, in as few messages as they fit. */
export function sendBatches(viewer: Viewer, entries: GhostEntry[], cast: Set<Viewer>): void {
  let length = 0;
  let reliable = false;
  for (const entry of entries) {
    if (!cast.has(entry.sender)) continue;
    const { message } = entry;
    if (length + message.length > MAX_BATCH_BYTES) {
      sendBatch(viewer, length, reliable);
      length = 0;
      reliable = false;
    }
    // Entries are so short that a loop beats the calls that copy.
    for (let index = length === 0 ? 0 : 1; index < message.length; index++) batch[length++] = message[index] as number;
    reliable ||= entry.reliable;
  }
  if (length > 0) sendBatch(viewer, length, reliable);
}

function sendBatch({ seat }: Viewer, length: number, reliable: boolean): void {
  const message = Buffer.allocUnsafe(length);
  for (let index = 0; index < length; index++) message[index] = batch[index] as number;
  if (reliable) seat.sendEncoded(message);
  else seat.sendUnreliable(message);
}
