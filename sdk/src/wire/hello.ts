import { _Protocol } from './protocol';

/** Who asks for a seat, and in which room. */
export class _Hello extends RefCounted {
  kind: _Protocol.Kind = _Protocol.Kind.RACE;
  room: string = '';
  name: string = '';
  player_id: string = '';
  credentials: string = '';
  /** Deflated JSON: what the room's clients must agree on. */
  outline: PackedByteArray = PackedByteArray();
}
