import { closest, distance } from 'fastest-levenshtein';
import { InputError } from './input-error.js';

/** Keys and indexes from a document's root to one of its values. */
export type Path = readonly PropertyKey[];

/** A file's data, and the way back from a value to where it was written. */
export interface Source {
  file: string;
  value: unknown;
  /** The line of the value, or else of the nearest one around it. Keys match as `fold` has them. */
  lineOf(path: Path): number;
  /** A number as it was typed, where the syntax lets text go without quotes. */
  typedAt?(path: Path): string | undefined;
}

export const MAX_DEPTH = 64;
const MAX_SHOWN_CHARACTERS = 60;

/** The same for `maxRiseSpeed`, `max_rise_speed` and `Max Rise Speed`. */
export const fold = (word: PropertyKey): string =>
  String(word)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const errorAt = (file: string, line: number, cause: string): InputError =>
  new InputError(`${file}:${line}: ${cause}`);

export function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isRecord(value)) return 'a set of keys';
  if (value === null) return 'empty';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > MAX_SHOWN_CHARACTERS ? `${value.slice(0, MAX_SHOWN_CHARACTERS)}…` : value);
}

/** A sentence with the word that was probably meant, or else with all that are allowed. */
export function suggestion(word: string, known: readonly string[]): string {
  if (known.length === 0) return 'Remove it.';
  const typed = fold(word.slice(0, MAX_SHOWN_CHARACTERS));
  const folded = known.map(fold);
  const nearest = closest(typed, folded);
  const isNear = distance(typed, nearest) <= Math.min(3, Math.floor(nearest.length / 2));
  const longer = known.filter((each) => typed.length > 3 && fold(each).includes(typed));
  const meant = isNear ? known[folded.indexOf(nearest)] : longer.length === 1 ? longer[0] : undefined;
  return meant ? `Did you mean "${meant}"?` : `Use one of: ${known.join(', ')}.`;
}
