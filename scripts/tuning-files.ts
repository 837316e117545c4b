import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MOVE_FIELDS, MOVE_TEXTS } from '../mock-server/src/course/move-fields.js';
import { type NamedTuningField, TUNING_FIELDS, UNSET } from '../mock-server/src/course/tuning-fields.js';
import { ROOT } from './paths.js';

const TUNING_CLASS = 'sdk/src/nodes/ghostline_tuning.ts';
const MOVE_CLASS = 'sdk/src/nodes/ghostline_move.ts';
const CLASS_PART = /(?<=\/\/ Generated from .*\n)[\s\S]*(?=^ {2}\/\/ End of the generated part)/m;
const SLIDER_STEP = 0.01;

type Field = NamedTuningField | (typeof MOVE_TEXTS)[number];

const float = (value: number): string => (Number.isInteger(value) ? value.toFixed(1) : String(value));

const startsUnset = (field: Field): boolean => 'max' in field && field.startsUnset === true;
const initial = (field: NamedTuningField): number => (field.startsUnset ? UNSET : field.default);
const inMeters = ({ property, scales }: Field): string => `this.${property}${scales ? ' / units_per_meter' : ''}`;

function declaration(field: Field): string {
  if (!('max' in field)) return `@exports ${field.property}: string = '';`;
  const { property, unit, min = Math.min(0, initial(field)), max, sliderMax = max } = field;
  if (unit === 'count') return `@export_range(${min}, ${max}) ${property}: int = ${field.default};`;
  const range = [field.aboveZero ? SLIDER_STEP : Math.max(min, -sliderMax), sliderMax, SLIDER_STEP].map(float);
  if (sliderMax < max) range.push("'or_greater'");
  if (min < -sliderMax) range.push("'or_less'");
  // A length's unit is the scene's own, so the editor shows none.
  if (unit === 's') range.push("'suffix:s'");
  return `@export_range(${range.join(', ')}) ${property}: float = ${float(initial(field))};`;
}

const SCALED = [
  'private _scaled(factor: float): GhostlineTuning {',
  ...TUNING_FIELDS.filter((field) => field.scales && !field.startsUnset).map(
    ({ property }) => `  this.${property} *= factor;`,
  ),
  '  return this;',
  '}',
  '',
];

function classMembers(fields: Field[], more: string[] = []): string {
  const lines = [
    ...fields.flatMap((field) => ['', `/** ${field.help} */`, declaration(field)]),
    '',
    ...more,
    '_fields_to_json(units_per_meter: float): Dictionary<string, unknown> {',
    '  const json: Dictionary<string, unknown> = {',
    ...fields.filter((field) => !startsUnset(field)).map((field) => `    ${field.key}: ${inMeters(field)},`),
    '  };',
    ...fields
      .filter(startsUnset)
      .map((field) => `  if (this.${field.property} >= 0.0) json.set('${field.key}', ${inMeters(field)});`),
    '  return json;',
    '}',
    '',
  ];
  return lines.map((line) => (line ? `  ${line}\n` : '\n')).join('');
}

function filled(path: string, part: RegExp, content: string): string {
  const text = readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
  if (!part.test(text)) throw new Error(`${path} has lost the place for the tuning's fields, which is ${part}.`);
  return text.replace(part, () => content);
}

/** The files that list the fields of a tuning and a move, as their tables would have them. The rest of each is kept. */
export function tuningFiles(): Record<string, string> {
  const moveFields = [...MOVE_TEXTS, ...MOVE_FIELDS];
  return {
    [TUNING_CLASS]: filled(TUNING_CLASS, CLASS_PART, classMembers(TUNING_FIELDS, SCALED)),
    [MOVE_CLASS]: filled(MOVE_CLASS, CLASS_PART, classMembers(moveFields)),
  };
}
