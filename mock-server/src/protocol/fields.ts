import { ByteReader, ByteWriter } from './bytes.js';
import { malformed } from './errors.js';

/** How one value is laid out, so that a message is described once for both directions. */
export interface Field<T> {
  write(writer: ByteWriter, value: T): void;
  read(reader: ByteReader): T;
}

export type ValueOf<F> = F extends Field<infer T> ? T : never;

export const u8: Field<number> = { write: (writer, value) => writer.u8(value), read: (reader) => reader.u8() };
export const uint: Field<number> = { write: (writer, value) => writer.uint(value), read: (reader) => reader.uint() };
export const int: Field<number> = { write: (writer, value) => writer.int(value), read: (reader) => reader.int() };
export const f64: Field<number> = { write: (writer, value) => writer.f64(value), read: (reader) => reader.f64() };
export const text: Field<string> = { write: (writer, value) => writer.text(value), read: (reader) => reader.text() };
export const blob: Field<Uint8Array> = {
  write: (writer, value) => writer.blob(value),
  read: (reader) => reader.blob(),
};

/** Seconds, never negative, sent as a whole number of `perSecond`ths. */
export function seconds(perSecond: number): Field<number> {
  return {
    write: (writer, value) => writer.uint(Math.max(0, Math.round(value * perSecond))),
    read: (reader) => reader.uint() / perSecond,
  };
}

/** One byte: `first` plus the value's position in `values`. */
export function oneOf<const T>(values: readonly T[], first = 0): Field<T> {
  return {
    write: (writer, value) => writer.u8(first + values.indexOf(value)),
    read(reader) {
      const index = reader.u8();
      const value = values[index - first];
      if (value === undefined) throw malformed(`${index} is not a value of its field`);
      return value;
    },
  };
}

export const bool = oneOf([false, true]);

export function record<F extends Record<string, Field<unknown>>>(fields: F): Field<{ [K in keyof F]: ValueOf<F[K]> }> {
  const entries = Object.entries(fields);
  return {
    write(writer, value) {
      for (const [name, field] of entries) field.write(writer, value[name]);
    },
    read(reader) {
      const value: Record<string, unknown> = {};
      for (const [name, field] of entries) value[name] = field.read(reader);
      return value as { [K in keyof F]: ValueOf<F[K]> };
    },
  };
}

/** Items up to the end of the message, which spares a count. */
export function rest<T>(item: Field<T>): Field<T[]> {
  return {
    write(writer, values) {
      for (const value of values) item.write(writer, value);
    },
    read(reader) {
      const values: T[] = [];
      while (reader.remaining > 0) values.push(item.read(reader));
      return values;
    },
  };
}

type Table = Record<string, { id: number; body: Field<object> }>;

export type MessageOf<T extends Table> = { [K in keyof T]: { type: K } & ValueOf<T[K]['body']> }[keyof T];

export interface Codec<Message> {
  encode(message: Message): Uint8Array;
  decode(bytes: Uint8Array): Message;
}

const FIRST_SEQUENCED_ID = 16;

/** Sequenced messages are counted, acknowledged, and sent again after a resume. */
export function isSequenced(bytes: Uint8Array): boolean {
  return (bytes[0] ?? 0) >= FIRST_SEQUENCED_ID;
}

export function codecFor<T extends Table>(table: T): Codec<MessageOf<T>> {
  const writer = new ByteWriter();
  const byId = new Map(Object.entries(table).map(([type, { id, body }]) => [id, { type, body }]));
  return {
    encode(message) {
      const { id, body } = table[message.type] as T[keyof T];
      writer.u8(id);
      body.write(writer, message);
      return writer.take();
    },
    decode(bytes) {
      const reader = new ByteReader(bytes);
      const id = reader.u8();
      const entry = byId.get(id);
      if (!entry) throw malformed(`there is no message of type ${id}`);
      const message = entry.body.read(reader) as { type: string };
      if (reader.remaining > 0) throw malformed(`${reader.remaining} bytes follow the end of "${entry.type}"`);
      message.type = entry.type;
      return message as MessageOf<T>;
    },
  };
}
