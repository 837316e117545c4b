import { _Reader } from './reader';
import { _ServerMessage } from './server_message';
import { _ServerMessages } from './server_messages';

/** Turns a server's bytes into a message. */
export class _Decoder extends RefCounted {
  private reader: _Reader = new _Reader();

  /** Returns null for bytes that are no message of this version. */
  decode(bytes: PackedByteArray, version: int): _ServerMessage | null {
    if (bytes.is_empty()) return null;
    const reader = this.reader;
    reader.open(bytes, 1, version);
    const message = _ServerMessages.read(bytes[0], reader);
    if (reader.failed) return null;
    if (!reader.can_grow) return reader.has_more() ? null : message;
    return message === null ? new _ServerMessage() : message;
  }
}
