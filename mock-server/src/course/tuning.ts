import * as z from 'zod';
import { MAX_MOVE_NAME_BYTES } from '../protocol/limits.js';
import { MAX_MOVES, MOVE_FIELDS, MOVE_TEXTS, type MoveKey, type MoveTextKey } from './move-fields.js';
import { TUNING_FIELDS, type TuningField, type TuningKey } from './tuning-fields.js';

/** An ability beyond a tuning's own limits, and its budget. It is a GhostlineMove in metres. */
export type TunedMove = Record<MoveKey, number> & Record<MoveTextKey, string>;

/** What a racer can do, in metres and seconds. */
export type Tuning = Record<TuningKey, number> & { moves?: TunedMove[] };

/** An object with a value for each of the fields. */
export function perField<Field extends { key: string }, T>(
  fields: Field[],
  valueFor: (field: Field) => T,
): Record<Field['key'], T> {
  return Object.fromEntries(fields.map((field) => [field.key, valueFor(field)])) as Record<Field['key'], T>;
}

function schemaOf(field: TuningField): z.ZodType<number> {
  const inRange = (field.unit === 'count' ? z.int() : z.number()).min(field.min ?? 0).max(field.max);
  const limit = field.aboveZero ? inRange.positive() : inRange;
  return field.required ? limit : limit.default(field.default);
}

export const moveNameSchema = z
  .string()
  .refine((name) => Buffer.byteLength(name) <= MAX_MOVE_NAME_BYTES, `must take at most ${MAX_MOVE_NAME_BYTES} bytes`);

export const moveSchema = z.strictObject({
  ...perField(MOVE_TEXTS, () => moveNameSchema.default('')),
  ...perField(MOVE_FIELDS, schemaOf),
});

export const tuningSchema = z.strictObject({
  ...perField(TUNING_FIELDS, schemaOf),
  moves: z.array(moveSchema).max(MAX_MOVES).optional(),
});
