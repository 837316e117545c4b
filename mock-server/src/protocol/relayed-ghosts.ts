// The relay keeps a state for most of a second, and sends it to many. As bytes it costs one encoding, and a fraction of
// the garbage collector's time.
import { ByteWriter } from './bytes.js';
import { Codec } from './codec.js';
import { bytes, list } from './fields.js';
import { OLDEST_PROTOCOL_VERSION } from './limits.js';
import { type GhostState, ghostState, serverCodec } from './server-messages.js';

const writer = new ByteWriter();
// This leaves out the extension, which only the referee reads. The rest is the same in every version.
writer.version = OLDEST_PROTOCOL_VERSION;

const codec = new Codec({
  ghosts: { ...serverCodec.definitions.ghosts, fields: { ghosts: list({ ...bytes, layout: ghostState.layout }) } },
});

export function encodeGhost(ghost: GhostState): Uint8Array {
  ghostState.write(writer, ghost);
  return writer.take();
}

/** The message `ghosts`, of items from `encodeGhost`. */
export function encodeGhosts(ghosts: Uint8Array[], version: number): Uint8Array {
  return codec.encode({ type: 'ghosts', ghosts }, version);
}
