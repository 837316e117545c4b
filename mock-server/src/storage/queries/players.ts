import { randomBytes } from 'node:crypto';
import type { Queries } from '../database/tables.js';
import { batchesOf } from './rows.js';

const TAG_BYTES = 8;

/** Gives a new player a tag, and a known one its latest name. */
export async function notePlayers(queries: Queries, players: { playerId: string; name: string }[]): Promise<void> {
  // One statement may not change a row twice, and ids that differ only in a NUL share theirs.
  const names = new Map(players.map(({ playerId, name }) => [playerId.replaceAll('\0', '\u2400'), name]));
  const rows = [...names].map(([id, name]) => ({ id, name, tag: `player-${randomBytes(TAG_BYTES).toString('hex')}` }));
  for (const batch of batchesOf(rows)) {
    await queries
      .insertInto('players')
      .values(batch)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(({ ref }) => ({ name: ref('excluded.name') })))
      .execute();
  }
}

/** The ids of those who have this id, tag or latest name. */
export function playersCalled(queries: Queries, player: string) {
  return queries
    .selectFrom('players')
    .select('id')
    .where((where) => where.or([where('id', '=', player), where('tag', '=', player), where('name', '=', player)]));
}
