import type { NewBest } from '../../room/ledger.js';
import type { Database } from '../database/database.js';
import type { Queries, Tables } from '../database/tables.js';
import type { Filter, Leaderboard } from '../result-types.js';
import { batchesOf } from './rows.js';
import { pruneRuns } from './runs.js';
import { boardOf, placeOf, recountBands, timesOn } from './time-bands.js';
import { statusOf, verificationOf, withStatus } from './verification-of.js';

const COURSES_SHOWN = 100;

type BestRow = Tables['bestTimes'];

export interface Improvement {
  best: BestRow;
  previous: BestRow | undefined;
}

const keyOf = (row: BestRow): string => JSON.stringify([boardOf(row), row.playerId]);
const beats = (a: BestRow, b: BestRow): boolean =>
  a.time < b.time || (a.time === b.time && a.raceNumber < b.raceNumber);

async function improveOn(queries: Queries, finishes: BestRow[]): Promise<Improvement[]> {
  const known = await queries
    .selectFrom('bestTimes')
    .selectAll()
    .where(
      'playerId',
      'in',
      finishes.map(({ playerId }) => playerId),
    )
    .execute();
  const byKey = new Map(known.map((row) => [keyOf(row), row]));
  const improvements = finishes
    .map((best) => ({ best, previous: byKey.get(keyOf(best)) }))
    .filter(({ best, previous }) => !previous || beats(best, previous));
  if (improvements.length === 0) return [];
  await queries
    .insertInto('bestTimes')
    .values(improvements.map(({ best }) => best))
    .onConflict((conflict) =>
      conflict.columns(['playerId', 'courseId', 'class', 'enforced']).doUpdateSet(({ ref }) => ({
        name: ref('excluded.name'),
        time: ref('excluded.time'),
        raceId: ref('excluded.raceId'),
        racerId: ref('excluded.racerId'),
        raceNumber: ref('excluded.raceNumber'),
      })),
    )
    .execute();
  const beaten = improvements.flatMap(({ previous }) => previous ?? []);
  await recountBands(queries, [...beaten, ...improvements.map(({ best }) => best)]);
  await pruneRuns(
    queries,
    beaten.map(({ playerId }) => playerId),
  );
  return improvements;
}

/** Weighs each finish by a person in a race that ended, among the results that have one of these ids. */
export async function noteBestTimes(
  queries: Queries,
  column: 'raceId' | 'playerId',
  ids: string[],
): Promise<Improvement[]> {
  if (ids.length === 0) return [];
  const finishes = await queries
    .selectFrom('results')
    .innerJoin('races', 'races.id', 'raceId')
    .select(['courseId', 'class', 'enforced', 'playerId', 'name', 'raceId', 'racerId', 'number as raceNumber'])
    .select((eb) => eb('time', '+', eb.ref('headStart')).as('time'))
    .where(column, 'in', ids)
    .where((where) => where.and({ final: 1, bot: 0, otherSolids: 0, outcome: 'finished' }))
    .where(({ not, exists }) =>
      not(
        exists(
          verificationOf('results')
            .select('status')
            .where('waits', '=', 1)
            .where('status', 'in', ['pending', 'unverified']),
        ),
      ),
    )
    .orderBy('time', 'desc')
    .orderBy('number', 'desc')
    .$narrowType<{ time: number }>()
    .execute();
  // The last of each player is its best.
  const bests = new Map(finishes.map((row) => [keyOf(row), row]));
  const improvements: Improvement[] = [];
  for (const batch of batchesOf([...bests.values()])) improvements.push(...(await improveOn(queries, batch)));
  return improvements;
}

/** Of these players, and with `raceId` only those set in that race. */
export async function dropBestTimes(queries: Queries, playerIds: string[], raceId?: string): Promise<void> {
  const dropped = await queries
    .deleteFrom('bestTimes')
    .where('playerId', 'in', playerIds)
    .$if(raceId !== undefined, (query) => query.where('raceId', '=', raceId ?? ''))
    .returningAll()
    .execute();
  await recountBands(queries, dropped);
}

/** What to tell the racers of one race. */
export async function newsOf(queries: Queries, improvements: Improvement[]): Promise<NewBest[]> {
  const news: NewBest[] = [];
  for (const { best, previous } of improvements) {
    const rivals = improvements.filter((other) => other.best.class === best.class);
    const unchanged = await timesOn(queries, best)
      .select('time')
      .where('raceId', '!=', best.raceId)
      .orderBy('time')
      .limit(1)
      .executeTakeFirst();
    const before = [unchanged, ...rivals.map((rival) => rival.previous)].flatMap((row) => row?.time ?? []);
    news.push({
      racerId: best.racerId,
      time: best.time,
      place: await placeOf(queries, best),
      previousBest: previous?.time ?? null,
      previousRecord: before.length > 0 ? Math.min(...before) : null,
    });
  }
  return news;
}

/** One step along the index for each, where `DISTINCT` would read every time. */
async function* classesOn(queries: Queries, courseId: number): AsyncGenerator<string> {
  const all = queries
    .selectFrom('bestTimes')
    .select('class')
    .where('courseId', '=', courseId)
    .where('enforced', '=', 1)
    .orderBy('class')
    .limit(1);
  for (let row = await all.executeTakeFirst(); row; row = await all.where('class', '>', row.class).executeTakeFirst()) {
    yield row.class;
  }
}

/** Of enforced races. A board for each class on each revision of a course; the newest revision comes first. */
export async function bestTimes({ queries }: Database, { course, limit = 10 }: Filter = {}): Promise<Leaderboard[]> {
  const courses = await queries
    .selectFrom('courses')
    .select(['id', 'name', 'revision'])
    .$if(course !== undefined, (query) => query.where('name', '=', course ?? ''))
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('bestTimes').select('time').whereRef('courseId', '=', 'courses.id').where('enforced', '=', 1)),
    )
    .orderBy('id', 'desc')
    .limit(COURSES_SHOWN)
    .execute();
  const boards: Leaderboard[] = [];
  for (const { id, name, revision } of courses) {
    for await (const className of classesOn(queries, id)) {
      const times = await queries
        .selectFrom('bestTimes')
        .innerJoin('players', 'players.id', 'playerId')
        .select(['bestTimes.name', 'playerId', 'tag as playerTag', 'time', 'raceId', statusOf('bestTimes')])
        .where('courseId', '=', id)
        .where('enforced', '=', 1)
        .where('class', '=', className)
        .orderBy('time')
        .orderBy('raceNumber')
        .orderBy('racerId')
        .limit(limit)
        .execute();
      boards.push({ course: name, revision, class: className, times: times.map(withStatus) });
    }
  }
  return boards;
}
