import { MAX_VARINT_BYTES } from '../../mock-server/src/protocol/bytes.js';
import { CAPABILITIES } from '../../mock-server/src/protocol/capabilities.js';
import { DISCOVERY, DISCOVERY_PORT } from '../../mock-server/src/protocol/discovery.js';
import type { Fields } from '../../mock-server/src/protocol/fields.js';
import * as limits from '../../mock-server/src/protocol/limits.js';
import { COMPONENT_SCALE, COMPONENT_ZERO, YAW_STEPS } from '../../mock-server/src/protocol/rotation.js';
import * as state from '../../mock-server/src/protocol/state.js';
import { MARK_RULES, MARKED_KEYS } from '../../mock-server/src/run/course-mark.js';
import { RUN_MAGIC } from '../../mock-server/src/run/run-format.js';
import { COLUMN_RULES } from '../../mock-server/src/run/state-columns.js';
import { namedLayouts } from './layouts.js';
import { constantCase, floatText, indent } from './names.js';

const { MAGIC, ...discoveryNumbers } = DISCOVERY;

const CONSTANTS = {
  ...limits,
  ...MARK_RULES,
  ...COLUMN_RULES,
  ...state.STATE_FLAGS,
  ...state.EXTENSION_BITS,
  TIME_STEPS_PER_SECOND: state.TIME_STEPS_PER_SECOND,
  POSITION_STEPS_PER_METER: state.POSITION_STEPS_PER_METER,
  VELOCITY_STEPS_PER_METER: state.VELOCITY_STEPS_PER_METER,
  BODY_STEPS_PER_METER: state.BODY_STEPS_PER_METER,
  MAX_VARINT_BITS: 7 * MAX_VARINT_BYTES,
  YAW_STEPS,
  COMPONENT_ZERO,
  COMPONENT_SCALE,
  DISCOVERY_PORT,
  ...Object.fromEntries(Object.entries(discoveryNumbers).map(([name, value]) => [`DISCOVERY_${name}`, value])),
};

function declare([name, value]: [string, number]): string {
  const isFloat = !Number.isInteger(value) || /_SECONDS$|_PER_/.test(name);
  return `export const ${name}: ${isFloat ? `float = ${floatText(value)}` : `int = ${value}`};`;
}

/** The protocol's numbers, and an enum for each choice in these fields. */
export function constantsSource(all: Fields[]): string[] {
  const enums = namedLayouts('choice', all).flatMap(({ name, values, first }) => [
    '',
    `export enum ${name} {`,
    ...indent(values.map((value, index) => `${constantCase(value)} = ${first + index},`)),
    '}',
  ]);
  return [
    'export namespace _Protocol {',
    ...indent([
      ...Object.entries(CONSTANTS).map(declare),
      `export const DISCOVERY_MAGIC: string = '${MAGIC}';`,
      `export const RUN_MAGIC: string = '${RUN_MAGIC}';`,
      `export const MARKED_KEYS: string[] = ${JSON.stringify(MARKED_KEYS)};`,
      '/** Each name, and the end of the sentence "The server does not support…". */',
      `export const CAPABILITIES: Dictionary<string, string> = ${JSON.stringify(CAPABILITIES)};`,
      ...enums,
    ]),
    '}',
    '',
    '/** The constants of docs/reference/protocol.md. */',
    'export class _Protocol extends RefCounted {}',
  ];
}
