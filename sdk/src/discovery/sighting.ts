import { GhostlineServer } from '../data/ghostline_server';
import { _Protocol } from '../wire/protocol';
import { _Reader } from '../wire/reader';
import { _ServerMessages } from '../wire/server_messages';

/** One server's reply to a query. docs/reference/transports.md has the bytes of both. */
export class _Sighting extends RefCounted {
  server_id: int = 0;
  server: GhostlineServer = new GhostlineServer();
  /** Where the reply came from. */
  source: string = '';
  /** How many queries have gone unanswered since. */
  missed: int = 0;

  static query(): PackedByteArray {
    const bytes = _Protocol.DISCOVERY_MAGIC.to_ascii_buffer();
    bytes.append(_Protocol.DISCOVERY_QUERY);
    bytes.append(_Protocol.DISCOVERY_VERSION);
    // A server answers no shorter query, so that its reply is never the larger.
    while (bytes.size() < _Protocol.DISCOVERY_QUERY_BYTES) bytes.append(0);
    return bytes;
  }

  /** Returns null for anything but a reply. */
  static from_reply(bytes: PackedByteArray, sender: string): _Sighting | null {
    const magic = _Protocol.DISCOVERY_MAGIC.to_ascii_buffer();
    if (bytes.size() <= magic.size() || bytes.size() > _Protocol.DISCOVERY_QUERY_BYTES) return null;
    if (bytes.decode_u32(0) !== magic.decode_u32(0) || bytes[magic.size()] !== _Protocol.DISCOVERY_REPLY) return null;
    const reader = new _Reader();
    reader.open(bytes, magic.size() + 1, _Protocol.PROTOCOL_VERSION);
    if (reader.u8() !== _Protocol.DISCOVERY_VERSION) return null;
    const reply = new _ServerMessages.Announcement(reader);
    const address: string = reply.address === '' ? sender : reply.address;
    if (reader.failed || reply.port === 0 || !address.is_valid_ip_address()) return null;
    const authority: string = address.contains(':') ? `[${address}]:${reply.port}` : `${address}:${reply.port}`;
    const sighting = new _Sighting();
    sighting.source = sender;
    sighting.server_id = reply.server_id;
    sighting.server.compatible =
      reply.protocol >= _Protocol.OLDEST_PROTOCOL_VERSION && reply.protocol <= _Protocol.PROTOCOL_VERSION;
    sighting.server.racers = reply.racers;
    sighting.server.name = reply.name.strip_escapes();
    sighting.server.url = `ws://${authority}`;
    if (reply.enet) sighting.server.enet_url = `enet://${authority}`;
    return sighting;
  }

  looks_like(other: _Sighting): boolean {
    const mine = this.server;
    const theirs = other.server;
    return (
      mine.name === theirs.name &&
      mine.url === theirs.url &&
      mine.enet_url === theirs.enet_url &&
      mine.racers === theirs.racers &&
      mine.compatible === theirs.compatible
    );
  }
}
