// How each kind of field is typed, read and written in the SDK.
import { type Field, hasLength } from '../../mock-server/src/protocol/fields.js';
import { floatText, indent } from './names.js';

interface Spelling {
  type: string;
  /** An expression on `reader`. */
  read: string;
  /** A statement on `writer`. */
  write(value: string): string;
}

const byMethod = (type: string, method: string): Spelling => ({
  type,
  read: `reader.${method}()`,
  write: (value) => `writer.${method}(${value});`,
});

const PLAIN = {
  u8: byMethod('int', 'u8'),
  u16: byMethod('int', 'u16'),
  u32: byMethod('int', 'u32'),
  uint: byMethod('int', 'unsigned'),
  int: byMethod('int', 'signed'),
  f64: byMethod('float', 'f64'),
  bool: byMethod('boolean', 'flag'),
  text: byMethod('string', 'text'),
  blob: byMethod('PackedByteArray', 'blob'),
  bytes: byMethod('PackedByteArray', 'rest'),
  version: byMethod('int', 'u8'),
  state: {
    type: '_State',
    read: '_StateCodec.read(reader)',
    write: (value: string) => `_StateCodec.write(writer, ${value});`,
  },
};

/** `owner` is the class that holds the classes of records. */
function spell({ layout }: Field<unknown>, owner: string): Spelling {
  switch (layout.kind) {
    case 'seconds': {
      const steps = floatText(layout.perSecond);
      return {
        type: 'float',
        read: `reader.unsigned() / ${steps}`,
        write: (value) => `writer.seconds(${value}, ${steps});`,
      };
    }
    case 'choice': {
      const { first, values, otherwise } = layout;
      const bounds = [first, first + values.length - 1, ...(otherwise ? [first + values.indexOf(otherwise)] : [])];
      return { ...PLAIN.u8, read: `reader.choice(${bounds.join(', ')})` };
    }
    case 'record': {
      const type = `${owner}.${layout.name}`;
      return { type, read: `new ${type}(reader)`, write: (value) => `${value}.write(writer);` };
    }
    case 'list':
      throw new Error('A list cannot be an item of a list. Make it a field of a record.');
    default:
      return PLAIN[layout.kind];
  }
}

export function typeOf(field: Field<unknown>, owner: string): string {
  const { layout } = field;
  return layout.kind === 'list' ? `${spell(layout.item, owner).type}[]` : spell(field, owner).type;
}

/** What a member holds before it is read, or null if it is always read. */
export function initialValue(field: Field<unknown>): string | null {
  const { layout, absent } = field;
  if (layout.kind === 'list') return '[]';
  if (absent === undefined) return null;
  if (layout.kind === 'choice') return String(layout.first + layout.values.indexOf(String(absent)));
  if (absent instanceof Uint8Array) return 'PackedByteArray()';
  if (layout.kind === 'record' || layout.kind === 'state') throw new Error('Add the fields of a record one by one.');
  return layout.kind === 'seconds' || layout.kind === 'f64' ? floatText(Number(absent)) : JSON.stringify(absent);
}

const guarded = (field: Field<unknown>, condition: string, lines: string[]): string[] =>
  field.absent === undefined ? lines : [`if (${condition}) {`, ...indent(lines), '}'];

/** Statements that read the field into the member `name`. */
export function readLines(name: string, field: Field<unknown>, owner: string): string[] {
  const { layout } = field;
  if (layout.kind !== 'list')
    return guarded(field, 'reader.has_added_field()', [`this.${name} = ${spell(field, owner).read};`]);
  const append = `this.${name}.append(${spell(layout.item, owner).read});`;
  const item = hasLength(layout.item)
    ? ['const outer_end: int = reader.enter_item();', append, 'reader.leave_item(outer_end);']
    : [append];
  return guarded(field, 'reader.has_added_field()', [
    `const ${name}_count: int = reader.count();`,
    `while (reader.has_item(this.${name}.size(), ${name}_count)) {`,
    ...indent(item),
    '}',
  ]);
}

/** Statements that write the member `name`. */
export function writeLines(name: string, field: Field<unknown>, owner: string): string[] {
  const { layout } = field;
  if (layout.kind !== 'list') return guarded(field, 'writer.can_grow', [spell(field, owner).write(`this.${name}`)]);
  const write = spell(layout.item, owner).write('item');
  const item = hasLength(layout.item)
    ? ['const start: int = writer.bytes.size();', write, 'writer.end_item(start);']
    : [write];
  return guarded(field, 'writer.can_grow', [
    `writer.count(this.${name}.size());`,
    `for (const item of this.${name}) {`,
    ...indent(item),
    '}',
  ]);
}
