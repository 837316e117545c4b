import { ByteReader, ByteWriter } from './bytes.js';
import type { Capability } from './capabilities.js';
import { malformed } from './errors.js';
import { canGrow, type Fields, record, type ValuesOf } from './fields.js';
import { FIRST_SEQUENCED_TYPE, PROTOCOL_VERSION } from './limits.js';

export interface Definition {
  /** The message's first byte. */
  id: number;
  /** Every message that protocol 2 lacks has one, and is sent only on a seat that has it. */
  capability?: Capability;
  /** For docs/reference/protocol.md. */
  about: string;
  fields: Fields;
}

export type Definitions = Record<string, Definition>;

export type MessageOf<D extends Definitions> = { [K in keyof D]: { type: K } & ValuesOf<D[K]['fields']> }[keyof D];

/** Sequenced messages are counted, acknowledged, and sent again after a resume. */
export function isSequenced(bytes: Uint8Array): boolean {
  return (bytes[0] ?? 0) >= FIRST_SEQUENCED_TYPE;
}

/** The bytes of one direction's messages. */
export class Codec<D extends Definitions> {
  private readonly writer = new ByteWriter();
  private readonly byType;
  private readonly byId;

  constructor(readonly definitions: D) {
    const entries = Object.entries(definitions).map(([type, definition]) => ({
      ...definition,
      type,
      body: record(type, definition.fields),
    }));
    this.byType = new Map(entries.map((entry) => [entry.type as keyof D, entry]));
    this.byId = new Map(entries.map((entry) => [entry.id, entry]));
  }

  capabilityFor(type: keyof D): Capability | undefined {
    return this.byType.get(type)?.capability;
  }

  /** What the bytes claim to be, for a reader that has no use for some messages. */
  typeOf(bytes: Uint8Array): keyof D | undefined {
    return this.byId.get(bytes[0] ?? 0)?.type;
  }

  encode(message: MessageOf<D>, version = PROTOCOL_VERSION): Uint8Array {
    const { writer } = this;
    const entry = this.byType.get(message.type);
    if (!entry) throw new TypeError(`There is no message "${String(message.type)}".`);
    writer.version = version;
    return writer.aside(() => {
      writer.u8(entry.id);
      entry.body.write(writer, message);
    });
  }

  /** Returns null for a type that a later version may have added, which is to be skipped. */
  decode(bytes: Uint8Array, version = PROTOCOL_VERSION): MessageOf<D> | null {
    const reader = new ByteReader(bytes, version);
    const id = reader.u8();
    const entry = this.byId.get(id);
    if (!entry && canGrow(reader)) return null;
    if (!entry || (entry.capability && !canGrow(reader))) throw malformed(`there is no message of type ${id}`);
    const message = entry.body.read(reader);
    if (reader.remaining > 0 && !canGrow(reader)) {
      throw malformed(`${reader.remaining} bytes follow the end of "${entry.type}"`);
    }
    message.type = entry.type;
    return message as MessageOf<D>;
  }
}
