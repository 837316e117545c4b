import type { VerificationStatus } from '../../../storage/result-types.js';
import { Badge } from '../parts/parts.js';

const BADGES = {
  pending: { text: 'pending', tone: 'warn' },
  verified: { text: 'verified', tone: 'good' },
  unverified: { text: 'unverified', tone: 'bad' },
  unchecked: { text: 'not checked', tone: 'warn' },
} as const;

/** False, and so no column, on a server that verifies nothing. */
export function verificationColumn<Row extends { verification?: VerificationStatus }>(rows: Row[]) {
  const cell = ({ verification }: Row) => (verification ? <Badge {...BADGES[verification]} /> : null);
  return rows.some(({ verification }) => verification) && { title: 'Run', cell };
}
