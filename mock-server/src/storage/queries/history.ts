import type { Selectable } from 'kysely';
import type { Course } from '../../course/course.js';
import { storedCourse } from '../course-revision.js';
import type { Database } from '../database/database.js';
import type { Queries, Tables } from '../database/tables.js';
import type { Filter, RaceFilter, RaceInDetail, StoredRace, StoredResult, StoredViolation } from '../result-types.js';
import { playersCalled } from './players.js';
import { reports } from './reports.js';
import { batchesOf, groupBy } from './rows.js';
import { statusOf, verificationOf, withStatus } from './verification-of.js';

const REPORTS_OF_RACE = 200;

/** With their courses, and no columns chosen yet. */
export function racesMatching(queries: Queries, { course, since, until, player }: Filter) {
  let query = queries.selectFrom('races').innerJoin('courses', 'courses.id', 'courseId');
  if (course !== undefined) query = query.where('courses.name', '=', course);
  if (since) query = query.where('storedAt', '>=', since);
  if (until) query = query.where('storedAt', '<', until);
  if (player === undefined) return query;
  const own = queries.selectFrom('results').select('raceId').where('playerId', 'in', playersCalled(queries, player));
  return query.where('races.id', 'in', own);
}

async function resultsOf(queries: Queries, raceIds: string[]): Promise<(StoredResult & { raceId: string })[]> {
  const rows = await queries
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.playerId')
    .leftJoin('rewards', (join) =>
      join.onRef('rewards.raceId', '=', 'results.raceId').onRef('rewards.playerId', '=', 'results.playerId'),
    )
    .selectAll('results')
    .select(['tag', 'rewards.racerId as rewardedId', statusOf('results')])
    .select(verificationOf('results').select('verifications.reason').as('why'))
    .select(({ selectFrom }) =>
      selectFrom('violations')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('violations.raceId', '=', 'results.raceId')
        .whereRef('violations.racerId', '=', 'results.racerId')
        .as('violationCount'),
    )
    .where('results.raceId', 'in', raceIds)
    .execute();
  // A race that has not ended has no ranks yet.
  rows.sort((a, b) => a.rank - b.rank || (a.time ?? 0) - (b.time ?? 0));
  return rows.map(({ racerId, rank: _, headStart: _saved, otherSolids: _own, tag, rewardedId, why, ...row }) => ({
    id: racerId,
    ...withStatus(row),
    ...(why ? { verificationReason: why } : {}),
    playerTag: tag,
    bot: row.bot === 1,
    stalled: row.stalled === 1,
    rewarded: rewardedId === racerId,
    splits: JSON.parse(row.splits),
    outages: JSON.parse(row.outages),
    violationCount: row.violationCount ?? 0,
  }));
}

async function withRacers(queries: Queries, query: ReturnType<typeof racesMatching>): Promise<StoredRace[]> {
  const rows = await query
    .select(['races.id', 'room', 'courses.name as course', 'revision', 'storedAt', 'enforced', 'final', 'number'])
    .execute();
  const races: StoredRace[] = [];
  for (const batch of batchesOf(rows)) {
    const ids = batch.map(({ id }) => id);
    const results = groupBy(await resultsOf(queries, ids), ({ raceId }) => raceId);
    for (const race of batch) {
      const racers = (results.get(race.id) ?? []).map(({ raceId: _, ...racer }) => racer);
      races.push({ ...race, enforced: race.enforced === 1, final: race.final === 1, racers });
    }
  }
  return races;
}

/** Newest first. */
export function history(database: Database, filter: RaceFilter = {}): Promise<StoredRace[]> {
  const { search, before, limit = 50 } = filter;
  let query = racesMatching(database.queries, filter).orderBy('number', 'desc').limit(limit);
  if (before !== undefined) query = query.where('number', '<', before);
  if (search) {
    const holds = (column: string) => database.contains(column, search);
    query = query.where(({ or, exists, selectFrom }) => {
      const named = selectFrom('results')
        .select('racerId')
        .whereRef('raceId', '=', 'races.id')
        .where(holds('results.name'));
      return or([holds('races.id'), holds('room'), holds('courses.name'), exists(named)]);
    });
  }
  return withRacers(database.queries, query);
}

export function violationOf(row: Selectable<Tables['violations']>): StoredViolation {
  const { check, struck, sim, at, x, y, z, measured, limit, reason } = row;
  return { check, struck: struck === 1, sim, at, position: { x, y, z }, measured, limit, reason };
}

/** Without its geometry. Null if there is no such race. */
export async function courseOfRace({ queries }: Database, raceId: string): Promise<Course | null> {
  const row = await racesMatching(queries, {}).select('outline').where('races.id', '=', raceId).executeTakeFirst();
  return row ? storedCourse(row.outline) : null;
}

/** Null if there is no such race. */
export async function race(database: Database, raceId: string): Promise<RaceInDetail | null> {
  const { queries } = database;
  const [found] = await withRacers(queries, racesMatching(queries, {}).where('races.id', '=', raceId));
  if (!found) return null;
  const rows = await queries
    .selectFrom('violations')
    .selectAll()
    .where('raceId', '=', raceId)
    .orderBy('number')
    .execute();
  const violations = groupBy(rows, ({ racerId }) => racerId);
  return {
    ...found,
    racers: found.racers.map((racer) => ({ ...racer, violations: violations.get(racer.id)?.map(violationOf) ?? [] })),
    reports: await reports(database, { race: raceId, limit: REPORTS_OF_RACE }),
  };
}
