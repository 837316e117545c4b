import type { TuningField } from '../../../course/tuning-fields.js';

type Range = Pick<TuningField, 'label' | 'unit' | 'min' | 'max' | 'aboveZero'>;

/** What is wrong with a typed number, in the words of its form. Null if nothing is. */
export function numberFlaw(typed: string, { label, unit, min = 0, max, aboveZero }: Range): string | null {
  const value = typed === '' ? Number.NaN : Number(typed);
  const isWhole = unit === 'count';
  if (value >= min && value <= max && !(aboveZero && value === 0) && (!isWhole || Number.isInteger(value))) return null;
  const range = aboveZero && min === 0 ? `above 0 and up to ${max}` : `from ${min} to ${max}`;
  return `${label} needs a ${isWhole ? 'whole number' : 'number'} ${range}.`;
}
