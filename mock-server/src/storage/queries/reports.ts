import type { Database } from '../database/database.js';
import type { Queries } from '../database/tables.js';
import type { Filter, PlaytestReport, ReportHeading } from '../result-types.js';
import { notePlayers, playersCalled } from './players.js';
import { nextNumber } from './rows.js';

const REPORTS_KEPT = 2000;
const REPORTS_KEPT_OF_PLAYER = 50;

export type ReportToStore = Omit<PlaytestReport, 'id' | 'playerTag' | 'racerId'>;

/** Returns false for one that is already there. */
export async function putReport(queries: Queries, report: ReportToStore): Promise<boolean> {
  const { playerId, receivedAt, json } = report;
  const same = queries
    .selectFrom('reports')
    .select('id')
    .where((where) => where.and({ playerId, receivedAt, json }));
  if (await same.executeTakeFirst()) return false;
  const id = await nextNumber(queries, 'reports', 'id');
  await queries
    .insertInto('reports')
    .values({ ...report, id })
    .execute();
  return true;
}

export function saveReport(database: Database, report: ReportToStore): Promise<void> {
  return database.write(async (queries) => {
    await notePlayers(queries, [report]);
    await putReport(queries, report);
    const newest = queries.selectFrom('reports').select('id').orderBy('receivedAt', 'desc').orderBy('id', 'desc');
    const own = newest.where('playerId', '=', report.playerId);
    for (const past of [own.offset(REPORTS_KEPT_OF_PLAYER), newest.offset(REPORTS_KEPT)]) {
      await queries.deleteFrom('reports').where('id', 'in', past.limit(REPORTS_KEPT)).execute();
    }
  });
}

/** With no columns chosen yet. */
export function reportsMatching(queries: Queries, { since, until, player, course }: Filter) {
  let query = queries.selectFrom('reports').innerJoin('players', 'players.id', 'playerId');
  if (since) query = query.where('receivedAt', '>=', since);
  if (until) query = query.where('receivedAt', '<', until);
  if (player !== undefined) query = query.where('playerId', 'in', playersCalled(queries, player));
  if (course === undefined) return query;
  const races = queries.selectFrom('races').innerJoin('courses', 'courses.id', 'courseId').where('name', '=', course);
  return query.where('raceId', 'in', races.select('races.id'));
}

type ReportFilter = Filter & { race?: string; ids?: number[] };

/** Newest first. */
function headingsMatching(queries: Queries, filter: ReportFilter) {
  return reportsMatching(queries, filter)
    .select(['reports.id', 'receivedAt', 'room', 'reports.name', 'playerId', 'tag as playerTag'])
    .select(['raceId', 'raceSeconds'])
    .select(({ selectFrom }) =>
      selectFrom('results')
        .select(({ fn }) => fn.min<number | null>('racerId').as('first'))
        .whereRef('results.raceId', '=', 'reports.raceId')
        .whereRef('results.playerId', '=', 'reports.playerId')
        .as('racerId'),
    )
    .$if(filter.ids !== undefined, (query) => query.where('reports.id', 'in', filter.ids ?? []))
    .$if(filter.race !== undefined, (query) => query.where('raceId', '=', filter.race ?? ''))
    .orderBy('receivedAt', 'desc')
    .orderBy('reports.id', 'desc')
    .limit(filter.limit ?? 50);
}

export function reportHeadings({ queries }: Database, filter: ReportFilter = {}): Promise<ReportHeading[]> {
  return headingsMatching(queries, filter).execute();
}

export function reports({ queries }: Database, filter: ReportFilter = {}): Promise<PlaytestReport[]> {
  return headingsMatching(queries, filter).select('json').execute();
}
