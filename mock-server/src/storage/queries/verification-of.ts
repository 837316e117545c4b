import { expressionBuilder, sql } from 'kysely';
import type { VerificationStatus } from '../../room/ledger.js';
import type { Tables } from '../database/tables.js';

/** For a subquery: the verification of each row of `table`. */
export const verificationOf = (table: 'results' | 'runs' | 'bestTimes') =>
  expressionBuilder<Tables>()
    .selectFrom('verifications')
    .where('verifications.raceId', '=', sql.ref<string>(`${table}.raceId`))
    .where('verifications.racerId', '=', sql.ref<number>(`${table}.racerId`));

/** A column that is null or empty for a run that is not verified. */
export const statusOf = (table: 'results' | 'bestTimes') => verificationOf(table).select('status').as('verification');

/** Leaves the key out where there is none, so that a server that verifies nothing shows nothing of it. */
export function withStatus<Row extends { verification: VerificationStatus | '' | null }>({
  verification,
  ...row
}: Row) {
  return { ...row, ...(verification ? { verification: verification as VerificationStatus } : {}) };
}
