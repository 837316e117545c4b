// The SDK's classes for messages: it reads the server's, and writes the client's.
import type { Definitions } from '../../mock-server/src/protocol/codec.js';
import type { Fields } from '../../mock-server/src/protocol/fields.js';
import { namedLayouts } from './layouts.js';
import { constantCase, indent, pascalCase, snakeCase } from './names.js';
import { initialValue, readLines, typeOf, writeLines } from './sdk-fields.js';

const SERVER = '_ServerMessages';
const CLIENT = '_ClientMessages';
/** A field may be named like one of Godot's functions, as `seed` is. */
const ALLOW_ANY_FIELDS = '// @gd.eval: @warning_ignore_start("shadowed_global_identifier")';

const membersOf = (fields: Fields) => Object.entries(fields).map(([key, field]) => ({ name: snakeCase(key), field }));
const block = (head: string, body: string[]): string[] => [`${head} {`, ...indent(body), '}'];

function readingClass(name: string, base: string, fields: Fields, setUp: string[]): string[] {
  const members = membersOf(fields);
  return block(`export class ${name} extends ${base}`, [
    ...members.map(({ name: member, field }) => {
      const initial = initialValue(field);
      return `${member}: ${typeOf(field, SERVER)}${initial ? ` = ${initial}` : ''};`;
    }),
    ...block(`constructor(${members.length > 0 ? '' : '_'}reader: _Reader)`, [
      ...setUp,
      ...members.flatMap(({ name: member, field }) => readLines(member, field, SERVER)),
    ]),
  ]);
}

function writingClass(name: string, base: string, fields: Fields, setUp: string[]): string[] {
  const members = membersOf(fields);
  const typed = members.map(({ name: member, field }) => `${member}: ${typeOf(field, CLIENT)}`);
  return block(`export class ${name} extends ${base}`, [
    ...typed.map((member) => `${member};`),
    ...block(`constructor(${typed.map((member) => `p_${member}`).join(', ')})`, [
      ...setUp,
      ...members.map(({ name: member }) => `this.${member} = p_${member};`),
    ]),
    ...(members.length === 0
      ? []
      : block(
          'write(writer: _Writer): void',
          members.flatMap(({ name: member, field }) => writeLines(member, field, CLIENT)),
        )),
  ]);
}

/** The enum of types, and a class for each record and each message. */
function namespace(owner: string, base: string, makeClass: typeof readingClass, messages: Definitions, more: Fields) {
  const entries = Object.entries(messages);
  const records = namedLayouts('record', [...entries.map(([, { fields }]) => fields), more]);
  return block(`export namespace ${owner}`, [
    ALLOW_ANY_FIELDS,
    ...block(
      'export enum Type',
      entries.map(([type, { id }]) => `${constantCase(type)} = ${id},`),
    ),
    ...records.flatMap(({ name, fields }) => ['', ...makeClass(name, 'RefCounted', fields, [])]),
    ...entries.flatMap(([type, { about, capability, fields }]) => [
      '',
      `/** ${about}. */`,
      ...makeClass(pascalCase(type), base, fields, [
        `this.type = ${owner}.Type.${constantCase(type)};`,
        ...(capability && owner === CLIENT ? [`this.capability = '${capability}';`] : []),
      ]),
    ]),
  ]);
}

const STATE_IMPORTS = ["import { _State } from '../motion/state';", "import { _StateCodec } from './state_codec';"];

/** `records` are read outside any message. */
export function serverMessagesSource(messages: Definitions, records: Fields): string[] {
  const cases = Object.entries(messages).flatMap(([type, { capability }]) => [
    `case ${SERVER}.Type.${constantCase(type)}:`,
    `  return ${capability ? '!reader.can_grow ? null : ' : ''}new ${SERVER}.${pascalCase(type)}(reader);`,
  ]);
  return [
    ...STATE_IMPORTS,
    "import { _Reader } from './reader';",
    "import { _ServerMessage } from './server_message';",
    '',
    ...namespace(SERVER, '_ServerMessage', readingClass, messages, records),
    '',
    '/** What a server can say. */',
    ...block(`export class ${SERVER} extends RefCounted`, [
      '/** Reads the fields of a message. Returns null for a type that this version lacks. */',
      ...block('static read(type: int, reader: _Reader): _ServerMessage | null', [
        ...block('switch (type)', cases),
        'return null;',
      ]),
    ]),
  ];
}

export function clientMessagesSource(messages: Definitions): string[] {
  return [
    ...STATE_IMPORTS,
    "import { _ClientMessage } from './client_message';",
    "import { _Writer } from './writer';",
    '',
    ...namespace(CLIENT, '_ClientMessage', writingClass, messages, {}),
    '',
    '/** What a client can say. */',
    `export class ${CLIENT} extends RefCounted {}`,
  ];
}
