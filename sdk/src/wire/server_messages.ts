import { _Protocol } from './protocol';
import { _Reader } from './reader';
import { _StateCodec } from './state_codec';

export namespace _ServerMessages {
  export enum Type {
    WELCOME = 1,
    PONG = 2,
    PROBE = 3,
    BYE = 4,
    LOBBY = 5,
    STANDINGS = 6,
    CAST = 7,
    GHOSTS = 8,
    COUNTDOWN = 16,
    CHECKPOINT = 17,
    MISSED = 18,
    FINISHED = 19,
    CORRECTION = 20,
    DISQUALIFIED = 21,
    RESULTS = 22,
    NOTICE = 23,
    GEOMETRY_WANTED = 24,
    EVENT = 25,
    MATCH = 32,
    FRAME = 33,
    DROPPED = 34,
    DESYNC = 35,
    AGREED = 36,
  }

  export enum Field {
    UINT,
    INT,
    F64,
    BOOL,
    BLOB,
    TEXT,
    MILLISECONDS,
    SIM,
    PHASE,
    OUTCOME,
    ERROR,
  }
}

/**
 * Turns a server's message into a dictionary of its fields, with whatever repeats to its end under `items`.
 * `ghosts` is not here: it is most of the traffic, so its states are read straight from the bytes.
 */
export class _ServerMessages extends RefCounted {
  private reader: _Reader = new _Reader();
  private fields: Dictionary<int, Dictionary<string, int>> = {};
  private item_fields: Dictionary<int, Dictionary<string, int>> = {};

  constructor() {
    const uint: int = _ServerMessages.Field.UINT;
    const f64: int = _ServerMessages.Field.F64;
    const flag: int = _ServerMessages.Field.BOOL;
    const text: int = _ServerMessages.Field.TEXT;
    const ms: int = _ServerMessages.Field.MILLISECONDS;
    const outcome: int = _ServerMessages.Field.OUTCOME;
    const blob: int = _ServerMessages.Field.BLOB;
    this.define(_ServerMessages.Type.WELCOME, { racer_id: uint, token: blob, received: uint, enforced: flag });
    this.define(_ServerMessages.Type.PONG, { id: uint, time: f64, received: uint });
    this.define(_ServerMessages.Type.PROBE, { id: uint, time: f64 });
    this.define(_ServerMessages.Type.BYE, { code: _ServerMessages.Field.ERROR, reason: text });
    this.define(
      _ServerMessages.Type.LOBBY,
      { phase: _ServerMessages.Field.PHASE },
      { id: uint, name: text, ready: flag, bot: flag, away: flag, watching: flag },
    );
    this.define(_ServerMessages.Type.STANDINGS, {}, { id: uint, passed: uint, outcome: outcome });
    this.define(_ServerMessages.Type.CAST, {}, { id: uint });
    this.define(_ServerMessages.Type.COUNTDOWN, { start: uint, time: f64, racing: flag });
    this.define(_ServerMessages.Type.CHECKPOINT, { passed: uint, time: ms, sim: _ServerMessages.Field.SIM });
    this.define(_ServerMessages.Type.MISSED, { gate: uint });
    this.define(_ServerMessages.Type.FINISHED, { place: uint, time: ms });
    this.define(_ServerMessages.Type.CORRECTION, { number: uint, passed: uint, wait: ms, strikes: uint, reason: text });
    this.define(_ServerMessages.Type.DISQUALIFIED, { strikes: uint, reason: text });
    this.define(
      _ServerMessages.Type.RESULTS,
      {},
      {
        id: uint,
        name: text,
        outcome: outcome,
        place: uint,
        time: ms,
        strikes: uint,
        stalled: flag,
        rewarded: flag,
        reason: text,
      },
    );
    this.define(_ServerMessages.Type.NOTICE, { text: text });
    this.define(_ServerMessages.Type.GEOMETRY_WANTED, {});
    this.define(_ServerMessages.Type.EVENT, { name: text, json: text });
    this.define(_ServerMessages.Type.MATCH, { seed: uint, time: f64 }, { id: uint, name: text });
    this.define(_ServerMessages.Type.FRAME, { frame: uint }, { id: uint, input: blob });
    this.define(_ServerMessages.Type.DROPPED, { id: uint, frame: uint, reason: text });
    this.define(_ServerMessages.Type.DESYNC, { frame: uint, reason: text });
    this.define(_ServerMessages.Type.AGREED, { frame: uint }, { score: _ServerMessages.Field.INT });
  }

  /** Returns an empty dictionary for bytes that are no message. */
  decode(bytes: PackedByteArray): Dictionary {
    if (bytes.is_empty() || !this.fields.has(bytes[0])) return {};
    const type: int = bytes[0];
    this.reader.open(bytes);
    const message = this.read_record(this.fields.get(type));
    message.set('type', type);
    if (this.item_fields.has(type)) {
      const items: Dictionary[] = [];
      while (this.reader.has_more()) items.append(this.read_record(this.item_fields.get(type)));
      message.set('items', items);
    }
    return this.reader.failed || this.reader.has_more() ? {} : message;
  }

  private define(type: int, head: Dictionary<string, int>, item: Dictionary<string, int> = {}): void {
    this.fields.set(type, head);
    if (!item.is_empty()) this.item_fields.set(type, item);
  }

  private read_record(layout: Dictionary<string, int>): Dictionary {
    const record: Dictionary = {};
    for (const key of layout.keys()) record.set(key, this.read_field(layout.get(key)));
    return record;
  }

  private read_field(field: int): unknown {
    switch (field) {
      case _ServerMessages.Field.UINT:
        return this.reader.unsigned();
      case _ServerMessages.Field.INT:
        return this.reader.signed();
      case _ServerMessages.Field.F64:
        return this.reader.f64();
      case _ServerMessages.Field.BOOL:
        return this.reader.choice(0, 1) === 1;
      case _ServerMessages.Field.BLOB:
        return this.reader.blob();
      case _ServerMessages.Field.TEXT:
        return this.reader.text();
      case _ServerMessages.Field.MILLISECONDS:
        return this.reader.unsigned() / 1000.0;
      case _ServerMessages.Field.SIM:
        return this.reader.unsigned() / _StateCodec.TIME_STEPS_PER_SECOND;
      case _ServerMessages.Field.ERROR:
        return this.reader.choice(_Protocol.BAD_SETUP, _Protocol.RECONNECT);
    }
    // A phase and an outcome have four values each.
    return this.reader.choice(0, 3);
  }
}
