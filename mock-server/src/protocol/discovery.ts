import { ByteWriter } from './bytes.js';
import { bool, record, text, u8, u16, u32, uint, type ValueOf } from './fields.js';
import { OLDEST_PROTOCOL_VERSION } from './limits.js';

export const DISCOVERY_PORT = 7479;
/** A query is padded to this size, which no reply exceeds. */
export const QUERY_BYTES = 256;
export const MAX_SERVER_NAME_BYTES = 128;

/** A datagram starts with the magic, its kind and the version. */
export const DISCOVERY = { MAGIC: 'GHLN', QUERY: 1, REPLY: 2, VERSION: 1, QUERY_BYTES };

const MAGIC = new TextEncoder().encode(DISCOVERY.MAGIC);

export const announcement = record('Announcement', {
  /** The oldest version that the server speaks, since the released addon takes any other than its own for unfit. */
  protocol: u8,
  /** Random, so that a server heard on two networks is listed once. */
  serverId: u32,
  port: u16,
  enet: bool,
  racers: uint,
  /** The one address that the server listens on, or '' if the reply's own source will do. */
  address: text,
  name: text,
});

export type Announcement = Omit<ValueOf<typeof announcement>, 'protocol'>;

/** A later version's query is answered too, with a reply that names its own version. */
export function isQuery(bytes: Uint8Array): boolean {
  const hasMagic = MAGIC.every((byte, at) => bytes[at] === byte);
  return bytes.length >= QUERY_BYTES && hasMagic && bytes[MAGIC.length] === DISCOVERY.QUERY;
}

export function encodeReply(server: Announcement): Uint8Array {
  const writer = new ByteWriter();
  writer.raw(Uint8Array.of(...MAGIC, DISCOVERY.REPLY, DISCOVERY.VERSION));
  announcement.write(writer, { ...server, protocol: OLDEST_PROTOCOL_VERSION });
  return writer.take();
}
