import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type NamedTuningField, TUNING_FIELDS, UNSET } from '../mock-server/src/course/tuning-fields.js';
import { ROOT } from './paths.js';

const CLASS_FILE = 'sdk/src/nodes/ghostline_tuning.ts';
const CLASS_PART = /(?<=\/\/ Generated from .*\n)[\s\S]*(?=^ {2}\/\/ End of the generated part)/m;
const DOC_FILE = 'docs/nodes.md';
const DOC_ROWS = /(?<=^## GhostlineTuning\n[^#]*?\|---\|\n)(\|.*\n)+/m;
const SLIDER_STEP = 0.01;

const float = (value: number): string => (Number.isInteger(value) ? value.toFixed(1) : String(value));

const initial = (field: NamedTuningField): number => (field.startsUnset ? UNSET : field.default);

function declaration(field: NamedTuningField): string {
  const { property, unit, max, sliderMax = max } = field;
  if (unit === 'count') return `@export_range(0, ${max}) ${property}: int = ${field.default};`;
  const range = [field.aboveZero ? SLIDER_STEP : Math.min(0, initial(field)), sliderMax, SLIDER_STEP].map(float);
  if (sliderMax < max) range.push("'or_greater'");
  // A length's unit is the scene's own, so the editor shows none.
  if (!field.scales) range.push(`'suffix:${unit}'`);
  return `@export_range(${range.join(', ')}) ${property}: float = ${float(initial(field))};`;
}

function classMembers(): string {
  const always = TUNING_FIELDS.filter(({ startsUnset }) => !startsUnset);
  const inMeters = ({ property, scales }: NamedTuningField): string =>
    `this.${property}${scales ? ' / units_per_meter' : ''}`;
  const lines = [
    ...TUNING_FIELDS.flatMap((field) => ['', `/** ${field.help} */`, declaration(field)]),
    '',
    'private _scaled(factor: float): GhostlineTuning {',
    ...always.filter(({ scales }) => scales).map(({ property }) => `  this.${property} *= factor;`),
    '  return this;',
    '}',
    '',
    '/** As the course file has it, in metres. */',
    '_to_json(units_per_meter: float): Dictionary<string, unknown> {',
    '  const json: Dictionary<string, unknown> = {',
    ...always.map((field) => `    ${field.key}: ${inMeters(field)},`),
    '  };',
    ...TUNING_FIELDS.filter(({ startsUnset }) => startsUnset).map(
      (field) => `  if (this.${field.property} >= 0.0) json.set('${field.key}', ${inMeters(field)});`,
    ),
    '  return json;',
    '}',
    '',
  ];
  return lines.map((line) => (line ? `  ${line}\n` : '\n')).join('');
}

function docRow(field: NamedTuningField): string {
  const meaning = field.help.replace(/\[member (\w+)\]/g, '`$1`').replace(/\.$/, '');
  return `| \`${field.property}\` | ${initial(field)} | ${meaning} |\n`;
}

function filled(path: string, part: RegExp, content: string): string {
  const text = readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
  if (!part.test(text)) throw new Error(`${path} has lost the place for the tuning's fields, which is ${part}.`);
  return text.replace(part, () => content);
}

/** The files that list a tuning's fields, as the table of fields would have them. The rest of each is kept. */
export function tuningFiles(): Record<string, string> {
  return {
    [CLASS_FILE]: filled(CLASS_FILE, CLASS_PART, classMembers()),
    [DOC_FILE]: filled(DOC_FILE, DOC_ROWS, TUNING_FIELDS.map(docRow).join('')),
  };
}
