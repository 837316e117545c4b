import { _ClientMessages } from './client_messages';
import { _Protocol } from './protocol';

/** Who asks for a seat, and in which room. */
export class _Hello extends RefCounted {
  kind: _Protocol.Kind = _Protocol.Kind.RACE;
  room: string = '';
  name: string = '';
  player_id: string = '';
  credentials: string = '';
  password: string = '';
  queue: string = '';
  purpose: _Protocol.Purpose = _Protocol.Purpose.RACE;
  /** Whether the game loads the course that its room asks for. */
  follows_course: boolean = false;
  min_players: int = 1;
  host_starts: boolean = false;
  /** Tells apart levels that have the same outline. 0 for unknown. */
  layout: float = 0.0;
  /** JSON, or empty for none. */
  player_data: string = '';
  racer_class: string = '';
  /** Deflated JSON: what the room's clients must agree on. */
  outline: PackedByteArray = PackedByteArray();
  /** Takes its place on a protocol 2 server, if not empty. */
  older_outline: PackedByteArray = PackedByteArray();
  /** The capabilities that the game uses from the start. Each that the server lacks gets a warning. */
  wanted: string[] = [];
  /** The capabilities without which this join would be unsafe, and must fail. */
  required: string[] = [];

  /** With a token it resumes a seat, and leaves the outline out. `dial` counts the link's connections. */
  to_message(
    version: int = _Protocol.PROTOCOL_VERSION,
    token: PackedByteArray = PackedByteArray(),
    received: int = 0,
    dial: int = 0,
  ): _ClientMessages.Hello {
    const capabilities: string[] = [];
    capabilities.assign(_Protocol.CAPABILITIES.keys());
    const takes_older: boolean = version === _Protocol.OLDEST_PROTOCOL_VERSION && !this.older_outline.is_empty();
    const course = takes_older ? this.older_outline : this.outline;
    return new _ClientMessages.Hello(
      version,
      this.kind,
      token,
      received,
      this.room,
      this.name,
      this.player_id,
      this.credentials,
      token.is_empty() ? course : PackedByteArray(),
      capabilities,
      dial,
      this.password,
      this.queue,
      this.purpose,
      this.follows_course,
      this.min_players,
      this.host_starts,
      this.layout,
      this.player_data,
      this.racer_class,
    );
  }
}
