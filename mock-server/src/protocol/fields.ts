import { ByteReader, type ByteWriter } from './bytes.js';
import { malformed } from './errors.js';
import { OLDEST_PROTOCOL_VERSION } from './limits.js';

/** A field as data, from which the build writes the SDK's codec and the tables of docs/reference/protocol.md. */
export type Layout =
  | { kind: 'u8' | 'u16' | 'u32' | 'uint' | 'int' | 'f64' | 'bool' | 'text' | 'blob' | 'bytes' | 'state' | 'version' }
  | { kind: 'seconds'; perSecond: number }
  | { kind: 'choice'; name: string; values: readonly string[]; first: number; otherwise: string | undefined }
  | { kind: 'record'; name: string; fields: Fields; isPacked?: true }
  | { kind: 'list'; item: Field<unknown> };

/** How one value is laid out, so that a message is described once for both directions and both sides. */
export interface Field<T> {
  layout: Layout;
  /** Set for a field that protocol 2 lacks: what it reads as when the sender left it out. */
  absent?: T;
  write(writer: ByteWriter, value: T): void;
  read(reader: ByteReader): T;
}

export type Fields = Record<string, Field<unknown>>;
export type ValueOf<F> = F extends Field<infer T> ? T : never;
export type ValuesOf<F extends Fields> = { [K in keyof F]: ValueOf<F[K]> };

export const canGrow = ({ version }: { version: number }): boolean => version > OLDEST_PROTOCOL_VERSION;

function bytesOf<T>(field: Field<T>, writer: ByteWriter, value: T): Uint8Array {
  return writer.aside(() => field.write(writer, value));
}

function number(kind: 'u8' | 'u16' | 'u32' | 'uint' | 'int' | 'f64'): Field<number> {
  return { layout: { kind }, write: (writer, value) => writer[kind](value), read: (reader) => reader[kind]() };
}

export const u8 = number('u8');
export const u16 = number('u16');
export const u32 = number('u32');
export const uint = number('uint');
export const int = number('int');
export const f64 = number('f64');

export const text: Field<string> = {
  layout: { kind: 'text' },
  write: (writer, value) => writer.text(value),
  read: (reader) => reader.text(),
};

export const blob: Field<Uint8Array> = {
  layout: { kind: 'blob' },
  write: (writer, value) => writer.blob(value),
  read: (reader) => reader.blob(),
};

/** A whole item of a list, which has its length already. */
export const bytes: Field<Uint8Array> = {
  layout: { kind: 'bytes' },
  write: (writer, value) => writer.raw(value),
  read: (reader) => reader.view(reader.remaining),
};

export const bool: Field<boolean> = {
  layout: { kind: 'bool' },
  write: (writer, value) => writer.u8(Number(value)),
  read(reader) {
    const byte = reader.u8();
    if (byte > 1) throw malformed(`${byte} is not a value of its field`);
    return byte === 1;
  },
};

/** Seconds, never negative, sent as a whole number of `perSecond`ths. */
export function seconds(perSecond: number): Field<number> {
  return {
    layout: { kind: 'seconds', perSecond },
    write: (writer, value) => writer.uint(Math.max(0, Math.round(value * perSecond))),
    read: (reader) => reader.uint() / perSecond,
  };
}

/** One byte: `first` plus the value's position in `values`. A later version's value reads as `otherwise`, if given. */
export function oneOf<const T extends string>(
  name: string,
  values: readonly T[],
  { first = 0, otherwise }: { first?: number; otherwise?: NoInfer<T> } = {},
): Field<T> {
  return {
    layout: { kind: 'choice', name, values, first, otherwise },
    write: (writer, value) => writer.u8(first + values.indexOf(value)),
    read(reader) {
      const byte = reader.u8();
      const value = values[byte - first] ?? (canGrow(reader) ? otherwise : undefined);
      if (value === undefined) throw malformed(`${byte} is not a value of its field`);
      return value;
    },
  };
}

/** A field that is newer than its message or item. It goes last, and reads as `absent` from an older sender. */
export function added<T>(field: Field<T>, absent: T): Field<T> {
  return {
    layout: field.layout,
    absent,
    write(writer, value) {
      if (canGrow(writer)) field.write(writer, value ?? absent);
    },
    read: (reader) => (canGrow(reader) && reader.remaining > 0 ? field.read(reader) : absent),
  };
}

/** `name` is its class in the SDK. */
export function record<F extends Fields>(name: string, fields: F): Field<ValuesOf<F>> {
  const entries = Object.entries(fields);
  return {
    layout: { kind: 'record', name, fields },
    write(writer, value) {
      for (const [key, field] of entries) field.write(writer, value[key]);
    },
    read(reader) {
      const value: Record<string, unknown> = {};
      for (const [key, field] of entries) value[key] = field.read(reader);
      return value as ValuesOf<F>;
    },
  };
}

/** For the items of a list that is sent often: they save the byte of their length, and so can gain no more fields. */
export function packed<T>(item: Field<T>): Field<T> {
  return item.layout.kind === 'record' ? { ...item, layout: { ...item.layout, isPacked: true } } : item;
}

/** An item has its length in front, so that it can gain a field. One that ends in a state grows by its extension. */
export function hasLength({ layout }: Field<unknown>): boolean {
  if (layout.kind === 'record' && layout.isPacked) return false;
  const last = layout.kind === 'record' ? Object.values(layout.fields).at(-1)?.layout : layout;
  return last?.kind !== 'state';
}

/** A count, and the items. Protocol 2 has neither counts nor lengths: its items run to the end of the message. */
export function list<T>(item: Field<T>): Field<T[]> {
  const isSized = hasLength(item);
  return {
    layout: { kind: 'list', item },
    write(writer, values) {
      if (canGrow(writer)) writer.uint(values.length);
      for (const value of values) {
        if (isSized && canGrow(writer)) writer.blob(bytesOf(item, writer, value));
        else item.write(writer, value);
      }
    },
    read(reader) {
      const values: T[] = [];
      if (!canGrow(reader)) {
        while (reader.remaining > 0) values.push(item.read(reader));
        return values;
      }
      for (let left = reader.uint(); left > 0; left--) {
        values.push(item.read(isSized ? new ByteReader(reader.view(reader.uint()), reader.version) : reader));
      }
      return values;
    },
  };
}

/** More than the racers of the largest room. A `WeakMap` would need no limit, and triples the time spent collecting. */
const SHARED_VALUES_KEPT = 384;

/** For a value that goes to many at once and never changes: it is encoded once for each version. */
export function shared<T extends object>(field: Field<T>): Field<T> {
  const byVersion: Map<T, Uint8Array>[] = [];
  return {
    ...field,
    write(writer, value) {
      let known = byVersion[writer.version];
      if (!known || known.size > SHARED_VALUES_KEPT) known = new Map();
      byVersion[writer.version] = known;
      const encoded = known.get(value) ?? bytesOf(field, writer, value);
      known.set(value, encoded);
      writer.raw(encoded);
    },
  };
}
