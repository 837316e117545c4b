import * as z from 'zod';
import { errorAt, fold, isRecord, type Path, type Source, shown, suggestion } from './source.js';

type Shape = z.core.JSONSchema.JSONSchema;

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const TRUTH = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));
const shapes = new WeakMap<z.ZodType, Shape>();

const asShape = (shape: unknown): Shape => (isRecord(shape) ? shape : {});

/** The plain shapes that a shape allows, with its unions opened. */
function choicesOf(shape: Shape): Shape[] {
  const union = shape.anyOf ?? shape.oneOf;
  return union ? union.flatMap(choicesOf) : [shape];
}

function wordsOf(shape: Shape): string[] {
  return choicesOf(shape)
    .flatMap((choice) => choice.enum ?? [choice.const])
    .filter((word) => typeof word === 'string');
}

function respellScalar(value: unknown, choices: Shape[], typed: () => string | undefined): unknown {
  const allows = (type: string): boolean => choices.some((choice) => [choice.type ?? type].flat().includes(type));
  const allowsNumber = allows('number') || allows('integer');
  if (typeof value === 'number') return allowsNumber || !allows('string') ? value : (typed() ?? String(value));
  if (typeof value === 'boolean') return allows('boolean') || !allows('string') ? value : (typed() ?? value);
  if (typeof value !== 'string') return value;
  const word = choices.flatMap(wordsOf).find((each) => fold(each) === fold(value));
  if (word !== undefined || allows('string')) return word ?? value;
  if (allowsNumber && DECIMAL.test(value.trim())) return Number(value);
  return allows('boolean') ? (TRUTH.get(fold(value)) ?? value) : value;
}

/** Of a union's objects, those whose fixed words (a zone's kind, say) do not contradict the value. */
function fitting(value: Record<string, unknown>, objects: Shape[]): Shape[] {
  if (objects.length === 1) return objects;
  const given = new Map(Object.entries(value).map(([key, item]) => [fold(key), item]));
  return objects.filter(({ properties = {} }) =>
    Object.entries(properties).every(([key, shape]) => {
      const fixed = asShape(shape).const;
      const word = given.get(fold(key)) ?? fixed;
      return typeof fixed !== 'string' || (typeof word === 'string' && fold(fixed) === fold(word));
    }),
  );
}

function respellObject(source: Source, value: Record<string, unknown>, objects: Shape[], path: Path): unknown {
  const fits = fitting(value, objects);
  const candidates = fits.length > 0 ? fits : objects;
  const known = [...new Set(candidates.flatMap(({ properties = {} }) => Object.keys(properties)))];
  const rest = candidates.find(({ additionalProperties }) => additionalProperties !== false);
  const entries = new Map<string, unknown>();
  for (const [written, item] of Object.entries(value)) {
    const at = [...path, written];
    const refuse = (cause: string): Error => errorAt(source.file, source.lineOf(at), cause);
    const key = known.includes(written) ? written : known.find((each) => fold(each) === fold(written));
    if (key === undefined) {
      // With no fit, the kind is what to complain of. `$schema` is for editors.
      if (fits.length === 0 || (path.length === 0 && written === '$schema')) continue;
      if (!rest) throw refuse(`the key ${shown(written)} is unknown. ${suggestion(written, known)}`);
      entries.set(written, respell(source, item, asShape(rest.additionalProperties), at));
    } else {
      if (entries.has(key)) throw refuse(`"${key}" is given twice, here as ${shown(written)}. Keep one.`);
      const anyOf = candidates.flatMap(({ properties = {} }) => (key in properties ? [asShape(properties[key])] : []));
      entries.set(key, respell(source, item, { anyOf }, at));
    }
  }
  return Object.fromEntries(entries);
}

function respell(source: Source, value: unknown, shape: Shape, path: Path): unknown {
  const choices = choicesOf(shape);
  if (Array.isArray(value)) {
    const list = choices.find(({ type }) => type === 'array');
    if (!list) return value;
    const items = asShape(list.items);
    const holdsNumbers = items.type === 'number' || items.type === 'integer';
    if (holdsNumbers && value.every((item) => typeof item === 'number')) return value;
    return value.map((item, index) =>
      respell(source, item, asShape(list.prefixItems?.[index] ?? items), [...path, index]),
    );
  }
  if (!isRecord(value)) return respellScalar(value, choices, () => source.typedAt?.(path));
  const objects = choices.filter(({ type }) => type === 'object');
  return objects.length > 0 ? respellObject(source, value, objects, path) : value;
}

/**
 * The source's value as `schema` spells it: keys and fixed words in its letter case, and numbers, text and truth
 * values in its types where they can mean only one thing. It refuses unknown and doubled keys.
 */
export function respelled(source: Source, schema: z.ZodType): unknown {
  const shape = shapes.get(schema) ?? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  shapes.set(schema, shape);
  return respell(source, source.value, shape, []);
}
