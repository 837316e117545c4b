import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { z } from 'zod';
import { conform, MAX_DOCUMENT_BYTES, parseDocument, readDocument } from '../../mock-server/src/text/document.js';
import { InputError } from '../../mock-server/src/text/input-error.js';
import { normalJson } from '../../mock-server/src/text/normal-json.js';
import { scratchFolder } from '../support/godot.js';

const schema = z.strictObject({
  name: z.string(),
  topSpeed: z.number().min(0),
  ranked: z.boolean().default(false),
  faults: z
    .array(
      z.discriminatedUnion('kind', [
        z.strictObject({ kind: z.literal('stall'), forSeconds: z.number() }),
        z.strictObject({ kind: z.literal('air-jump'), name: z.string().optional() }),
      ]),
    )
    .default([]),
  places: z.record(z.string(), z.int()).nullable().default(null),
});

function read(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return conform(readDocument(path), schema);
}

const CLEAN = { name: 'Cañón 峡谷', topSpeed: 9.5, ranked: true, faults: [{ kind: 'air-jump' }], places: { Bot_1: 2 } };
const JSON_TEXT = JSON.stringify(CLEAN, null, 2);
const YAML_TEXT = stringify(CLEAN);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe.each([
  ['a.json', JSON_TEXT],
  ['a.YML', YAML_TEXT],
  ['json.txt', JSON_TEXT],
  ['yaml.txt', YAML_TEXT],
])('%s reads like a clean file', (name, text) => {
  test.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['two byte-order marks', `\ufeff\ufeff${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['UTF-16', utf16(`\ufeff${text}`)],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 and no mark', utf16(text)],
    ['snake_case', text.replace('topSpeed', 'top_speed').replace('air-jump', 'air_jump')],
    ['other letter case', text.replace('kind', 'KIND').replace('air-jump', 'Air-Jump')],
    ['a quoted number', text.replace('9.5', '"9.5"')],
    ['no-break spaces', text.replaceAll('  ', '\u00a0\u00a0').replace(': 9', ':\u00a09')],
    ['a code fence', `\`\`\`text\n${text}\n\`\`\`\n`],
  ])('with %s', (_change, content) => expect(read(name, content)).toEqual(CLEAN));
});

test('comments, trailing commas and $schema are passed over', () => {
  const text = '// ours\n{"$schema": "x", /* fast */ "name": "a // b", "topSpeed": 1,}';
  expect(read('a.jsonc', text)).toMatchObject({ name: 'a // b', topSpeed: 1 });
});

test('YAML text stays as it was typed, and yes is true only where a truth value is wanted', () => {
  expect(read('a.yaml', 'name: 1.10\ntopSpeed: 1\nranked: Yes')).toMatchObject({ name: '1.10', ranked: true });
  expect(read('a.yaml', '---\nname: no\ntopSpeed: 1\n---\n').name).toBe('no');
});

const HEAD = 'name: a\ntopSpeed: 1\n';
test.each([
  ['a.json', '{\n"name": "a"\n"topSpeed": 1}', 'a.json:3: a comma is missing'],
  ['a.json', '{\n“name”: "a"}', 'a.json:2: JSON needs straight double quotes'],
  ['a.json', '{"name": "a",\n"name": "b"}', 'a.json:2: "name" is given twice'],
  ['a.json', '{"topSpeed": 1,\n"top_speed": 2}', 'a.json:2: "topSpeed" is given twice, here as "top_speed"'],
  ['a.json', '{"name": "a",\n\n"topSped": 2}', 'a.json:3: the key "topSped" is unknown. Did you mean "topSpeed"?'],
  ['a.json', '{"__proto__": {}}', 'a.json:1: the key "__proto__" is unknown. Use one of: name, topSpeed'],
  ['a.json', '{"name": "a",\n"TOP_SPEED": -1}', 'a.json:2: topSpeed must be at least 0, and is -1.'],
  ['a.json', '{"name": "a", "topSpeed": 1e999}', 'topSpeed must be a number, and is Infinity.'],
  ['a.json', '['.repeat(100_000), 'a.json:1: it is nested more than 64 deep'],
  ['a.json', Buffer.from('{\n"name": "Ca\xf1on"}', 'latin1'), 'a.json:2: this is not UTF-8 or UTF-16 text'],
  ['a.yaml', Buffer.from('name: a\r\r\n\0'), 'a.yaml:3: this is not UTF-8 or UTF-16 text'],
  ['a.json', ' \n', 'a.json:1: the file is empty'],
  ['a.yaml', 'name: a', 'a.yaml:1: topSpeed is missing.'],
  ['a.yaml', 'name: a\ntopSpeed: 1,5', 'a.yaml:2: topSpeed must be a number, and is "1,5". Write it as 1.5 or 1500.'],
  ['a.yaml', 'name: a\ntopSpeed: 010', 'a.yaml:2: 010 is octal to some readers'],
  ['a.yaml', `${HEAD}name: b`, 'a.yaml:3: "name" is given twice'],
  ['a.yaml', `${HEAD}faults:\n\t- kind: stall`, 'a.yaml:4: YAML is indented with spaces'],
  ['a.yaml', `${HEAD}faults:\n- kind: air-jump\n- kind: stall`, 'a.yaml:5: faults[1].forSeconds is missing.'],
  ['a.yaml', `${HEAD}faults:\n- kind: air-jump\n  for_seconds: 1`, 'a.yaml:5: the key "for_seconds" is unknown'],
  ['a.yaml', `${HEAD}faults:\n- name: B\n  kind: stal`, ':5: faults[0] ("B").kind is "stal", which is unknown. Did'],
  ['a.yaml', `${HEAD}places:\n  a: 1.5`, 'a.yaml:4: places.a must be a whole number, and is 1.5.'],
  ['a.yaml', `${HEAD}---\n${HEAD}`, 'a.yaml:3: a second document starts here'],
  ['a.yaml', `${HEAD}faults: &a [*a]`, 'a.yaml:3: *a contains itself'],
  ['a.yaml', '['.repeat(20_000), 'a.yaml:1: '],
  ['a.yaml', `name: ${'x'.repeat(2 ** 20)}`, 'larger than 1 MiB, the limit for YAML'],
])('flaw %# in %s is named with its line', (name, content, message) => {
  expect(() => read(name, content)).toThrow(InputError);
  expect(() => read(name, content)).toThrow(message);
});

test('a missing file, a folder and a file past the limit are refused', () => {
  const folder = scratchFolder();
  const path = join(folder, 'huge.json');
  expect(() => readDocument(path)).toThrow('there is no such file');
  expect(() => readDocument(folder)).toThrow('it is a folder');
  writeFileSync(path, '');
  truncateSync(path, MAX_DOCUMENT_BYTES + 1);
  expect(() => readDocument(path)).toThrow('larger than 64 MiB');
});

test('a damaged document is read or refused with a line, and never crashes the reader', () => {
  const junk = fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom(...'{}[]:,"\n*&!|>-?#', '<<: '));
  const damage = fc.tuple(fc.constantFrom('a.json', 'a.yaml'), fc.nat(200), fc.nat(12), junk);
  const property = fc.property(damage, ([name, at, length, added]) => {
    const text = name === 'a.json' ? JSON_TEXT : YAML_TEXT;
    const start = at % text.length;
    try {
      conform(parseDocument(text.slice(0, start) + added + text.slice(start + length), name), schema);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(String(error)).toMatch(/a\.\w+:\d+: /);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});

test('the normal form reads back as the same value', () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 4, stringUnit: 'binary' }), (value) => {
    expect(JSON.stringify(parseDocument(normalJson(value), 'a.json').value)).toBe(JSON.stringify(value));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});
