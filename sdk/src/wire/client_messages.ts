import { _State } from '../motion/state';
import { _Hello } from './hello';
import { _Protocol } from './protocol';
import { _StateCodec } from './state_codec';
import { _Writer } from './writer';

export namespace _ClientMessages {
  export enum Type {
    HELLO = 1,
    PING = 2,
    ECHO = 3,
    LEAVE = 4,
    READY = 16,
    GEOMETRY = 17,
    ACKNOWLEDGE = 18,
    STATES = 19,
    REPORT = 20,
    STEP = 32,
    SCORE = 33,
  }
}

/** The bytes of each message that a client sends. */
export class _ClientMessages extends RefCounted {
  /** With a token it resumes a seat, and leaves the outline out. */
  static hello(who: _Hello, token: PackedByteArray, received: int): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.HELLO);
    writer.u8(_Protocol.VERSION);
    writer.u8(who.kind);
    writer.blob(token);
    writer.unsigned(received);
    writer.text(who.room);
    writer.text(who.name);
    writer.text(who.player_id);
    writer.text(who.credentials);
    writer.blob(token.is_empty() ? who.outline : PackedByteArray());
    return writer.bytes;
  }

  static ping(id: int, received: int): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.PING);
    writer.unsigned(id);
    writer.unsigned(received);
    return writer.bytes;
  }

  static echo(id: int): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.ECHO);
    writer.unsigned(id);
    return writer.bytes;
  }

  static leave(): PackedByteArray {
    return new _Writer(_ClientMessages.Type.LEAVE).bytes;
  }

  static ready(value: boolean): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.READY);
    writer.u8(int(value));
    return writer.bytes;
  }

  static geometry(last: boolean, chunk: PackedByteArray): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.GEOMETRY);
    writer.u8(int(last));
    writer.blob(chunk);
    return writer.bytes;
  }

  static acknowledge(start: int): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.ACKNOWLEDGE);
    writer.unsigned(start);
    return writer.bytes;
  }

  static states(list: _State[]): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.STATES);
    for (const state of list) _StateCodec.write(writer, state);
    return writer.bytes;
  }

  static report(json: string): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.REPORT);
    writer.text(json);
    return writer.bytes;
  }

  static step(checksum: int, input: PackedByteArray): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.STEP);
    writer.unsigned(checksum);
    writer.blob(input);
    return writer.bytes;
  }

  static score(checksum: int, scores: int[]): PackedByteArray {
    const writer = new _Writer(_ClientMessages.Type.SCORE);
    writer.unsigned(checksum);
    for (const value of scores) writer.signed(value);
    return writer.bytes;
  }

  /** How an outline and geometry travel. */
  static deflated_json(value: Dictionary): PackedByteArray {
    return JSON.stringify(value, '', false, true).to_utf8_buffer().compress(FileAccess.COMPRESSION_DEFLATE);
  }
}
