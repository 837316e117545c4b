import { ByteWriter } from './bytes.js';
import { PROTOCOL_VERSION } from './limits.js';

export const DISCOVERY_PORT = 7479;
/** A query is padded to this size, which no reply exceeds. */
export const QUERY_BYTES = 256;
export const MAX_SERVER_NAME_BYTES = 128;

const MAGIC = new TextEncoder().encode('GHLN');
const DISCOVERY_VERSION = 1;
const QUERY = 1;
const REPLY = 2;

export interface Announcement {
  /** Random, so that a server heard on two networks is listed once. */
  serverId: number;
  port: number;
  enet: boolean;
  racers: number;
  /** The one address that the server listens on, or '' if the reply's own source will do. */
  address: string;
  name: string;
}

/** A later version's query is answered too, with a reply that names its own version. */
export function isQuery(bytes: Uint8Array): boolean {
  return bytes.length >= QUERY_BYTES && MAGIC.every((byte, at) => bytes[at] === byte) && bytes[MAGIC.length] === QUERY;
}

export function encodeReply({ serverId, port, enet, racers, address, name }: Announcement): Uint8Array {
  const writer = new ByteWriter();
  writer.raw(MAGIC);
  writer.u8(REPLY);
  writer.u8(DISCOVERY_VERSION);
  writer.u8(PROTOCOL_VERSION);
  writer.u32(serverId);
  writer.u16(port);
  writer.u8(Number(enet));
  writer.uint(racers);
  writer.text(address);
  writer.text(name);
  return writer.take();
}
