import * as z from 'zod';
import { type NamedTuningField, TUNING_FIELDS, type TuningField, type TuningKey } from './tuning-fields.js';

/** What a racer can do, in metres and seconds. */
export type Tuning = Record<TuningKey, number>;

/** An object with a value for each field of a tuning. */
export function perTuningField<T>(valueFor: (field: NamedTuningField) => T): Record<TuningKey, T> {
  return Object.fromEntries(TUNING_FIELDS.map((field) => [field.key, valueFor(field)])) as Record<TuningKey, T>;
}

function schemaOf(field: TuningField): z.ZodType<number> {
  const inRange = (field.unit === 'count' ? z.int() : z.number()).min(0).max(field.max);
  const limit = field.aboveZero ? inRange.positive() : inRange;
  return field.required ? limit : limit.default(field.default);
}

export const tuningSchema = z.strictObject(perTuningField(schemaOf));
