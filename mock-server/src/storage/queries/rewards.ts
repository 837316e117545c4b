import type { Database } from '../database/database.js';
import type { Queries } from '../database/tables.js';
import type { Claim } from '../to-store.js';

/** Grants a claim unless the player has the reward of a race that overlaps this one. Returns whether it has this one's. */
export async function claimReward(queries: Queries, raceId: string, claim: Claim, clockLeadMs: number) {
  const { playerId, racerId } = claim;
  // Of a player's two seats, the final places decide which one shows the reward.
  const { numUpdatedRows } = await queries
    .updateTable('rewards')
    .set({ racerId })
    .where('raceId', '=', raceId)
    .where('playerId', '=', playerId)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) return true;
  const [fromMs, untilMs] = [claim.fromMs + clockLeadMs, claim.untilMs + clockLeadMs];
  const overlapping = await queries
    .selectFrom('rewards')
    .select('raceId')
    .where('playerId', '=', playerId)
    .where('untilMs', '>', fromMs)
    .where('fromMs', '<', untilMs)
    .limit(1)
    .execute();
  if (overlapping.length > 0) return false;
  await queries.insertInto('rewards').values({ raceId, playerId, racerId, fromMs, untilMs }).execute();
  return true;
}

/** The ids of the races in which a player earned a reward, oldest first. */
export async function rewardsOf({ queries }: Database, playerId: string): Promise<string[]> {
  const rows = await queries
    .selectFrom('rewards')
    .innerJoin('races', 'races.id', 'raceId')
    .select('raceId')
    .where('playerId', '=', playerId)
    .orderBy('number')
    .execute();
  return rows.map(({ raceId }) => raceId);
}
