import { _Protocol } from './protocol';
import { _Writer } from './writer';

/** Each class of `_ClientMessages` extends it. */
export class _ClientMessage extends RefCounted {
  type: int = 0;
  /** What the server must support to be sent it, or "". */
  capability: string = '';

  encode(version: int = _Protocol.PROTOCOL_VERSION): PackedByteArray {
    const writer = new _Writer(this.type, version);
    this.write(writer);
    return writer.bytes;
  }

  write(_writer: _Writer): void {}

  /** How an outline and geometry travel. */
  static deflated_json(value: Dictionary): PackedByteArray {
    return JSON.stringify(value, '', false, true).to_utf8_buffer().compress(FileAccess.COMPRESSION_DEFLATE);
  }
}
