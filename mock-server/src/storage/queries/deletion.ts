import type { Database } from '../database/database.js';
import type { Queries } from '../database/tables.js';
import { dropBestTimes, noteBestTimes } from './best-times.js';
import { batchesOf, PARTS_OF_RACE } from './rows.js';

async function removeRaces(queries: Queries, raceIds: string[]): Promise<void> {
  for (const ids of batchesOf(raceIds)) {
    for (const table of [...PARTS_OF_RACE, 'runs', 'verifications'] as const) {
      await queries.deleteFrom(table).where('raceId', 'in', ids).execute();
    }
    await queries.updateTable('reports').set({ raceId: null, raceSeconds: null }).where('raceId', 'in', ids).execute();
    await queries.deleteFrom('races').where('id', 'in', ids).execute();
  }
}

/** A best time that was set in it gives way to the player's next best. Returns false if there is no such race. */
export function deleteRace(database: Database, raceId: string): Promise<boolean> {
  return database.write(async (queries) => {
    if (!(await queries.selectFrom('races').select('id').where('id', '=', raceId).executeTakeFirst())) return false;
    const racers = await queries.selectFrom('results').select('playerId').where('raceId', '=', raceId).execute();
    await removeRaces(queries, [raceId]);
    for (const playerIds of batchesOf(racers.map(({ playerId }) => playerId))) {
      await dropBestTimes(queries, playerIds, raceId);
      await noteBestTimes(queries, 'playerId', playerIds);
    }
    return true;
  });
}

/**
 * By id or tag, and never by name, which others may share. The other racers keep their places, and a race that is left
 * with no person goes too. Returns the player's races, or null if there is no such player.
 */
export function deletePlayer(database: Database, idOrTag: string): Promise<string[] | null> {
  return database.write(async (queries) => {
    // The tag comes first, since a game could give another's tag as its own id.
    const players = queries.selectFrom('players').select('id');
    const player =
      (await players.where('tag', '=', idOrTag).executeTakeFirst()) ??
      (await players.where('id', '=', idOrTag).executeTakeFirst());
    if (!player) return null;
    const own = queries.selectFrom('results').where('playerId', '=', player.id);
    const raceIds = (await own.select('raceId').distinct().execute()).map(({ raceId }) => raceId);
    await queries
      .deleteFrom('violations')
      .where(({ eb, refTuple }) =>
        eb(refTuple('raceId', 'racerId'), 'in', own.select(['raceId', 'racerId']).$asTuple('raceId', 'racerId')),
      )
      .execute();
    await dropBestTimes(queries, [player.id]);
    for (const table of ['results', 'rewards', 'runs', 'verifications', 'reports'] as const) {
      await queries.deleteFrom(table).where('playerId', '=', player.id).execute();
    }
    await queries.deleteFrom('players').where('id', '=', player.id).execute();
    for (const ids of batchesOf(raceIds)) {
      const people = queries.selectFrom('results').select('raceId').where('raceId', 'in', ids).where('bot', '=', 0);
      const kept = new Set((await people.execute()).map(({ raceId }) => raceId));
      await removeRaces(
        queries,
        ids.filter((id) => !kept.has(id)),
      );
    }
    return raceIds;
  });
}
