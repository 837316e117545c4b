import { GhostlineServer } from '../data/ghostline_server';
import { _Protocol } from '../wire/protocol';
import { _Reader } from '../wire/reader';

export namespace _Sighting {
  export const MAGIC: string = 'GHLN';
  export const QUERY: int = 1;
  export const REPLY: int = 2;
  export const VERSION: int = 1;
  /** A server answers no shorter query, so that its reply is never the larger. */
  export const QUERY_BYTES: int = 256;
}

/** One server's reply to a query. docs/discovery.md has the bytes of both. */
export class _Sighting extends RefCounted {
  server_id: int = 0;
  server: GhostlineServer = new GhostlineServer();
  /** Where the reply came from. */
  source: string = '';
  /** How many queries have gone unanswered since. */
  missed: int = 0;

  static query(): PackedByteArray {
    const bytes = _Sighting.MAGIC.to_ascii_buffer();
    bytes.append(_Sighting.QUERY);
    bytes.append(_Sighting.VERSION);
    while (bytes.size() < _Sighting.QUERY_BYTES) bytes.append(0);
    return bytes;
  }

  /** Returns null for anything but a reply. */
  static from_reply(bytes: PackedByteArray, sender: string): _Sighting | null {
    const magic = _Sighting.MAGIC.to_ascii_buffer();
    if (bytes.size() <= magic.size() || bytes.size() > _Sighting.QUERY_BYTES) return null;
    if (bytes.decode_u32(0) !== magic.decode_u32(0) || bytes[magic.size()] !== _Sighting.REPLY) return null;
    const reader = new _Reader();
    reader.open(bytes.slice(magic.size()));
    if (reader.u8() !== _Sighting.VERSION) return null;
    const sighting = new _Sighting();
    sighting.source = sender;
    sighting.server.compatible = reader.u8() === _Protocol.VERSION;
    sighting.server_id = reader.u32();
    const port: int = reader.u16();
    const has_enet: boolean = reader.choice(0, 1) === 1;
    sighting.server.racers = reader.unsigned();
    const stated: string = reader.text();
    sighting.server.name = reader.text().strip_escapes();
    const address: string = stated === '' ? sender : stated;
    if (reader.failed || port === 0 || !address.is_valid_ip_address()) return null;
    const authority: string = address.contains(':') ? `[${address}]:${port}` : `${address}:${port}`;
    sighting.server.url = `ws://${authority}`;
    if (has_enet) sighting.server.enet_url = `enet://${authority}`;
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
