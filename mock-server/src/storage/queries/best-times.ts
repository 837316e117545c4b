import type { Database } from '../database/database.js';
import type { Queries } from '../database/tables.js';
import type { Filter, Leaderboard } from '../result-types.js';
import { batchesOf } from './rows.js';

const COURSES_SHOWN = 100;

/** Weighs each finish by a person in an enforced race that ended, among the results that have one of these ids. */
export async function noteBestTimes(queries: Queries, column: 'raceId' | 'playerId', ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const finishes = await queries
    .selectFrom('results')
    .innerJoin('races', 'races.id', 'raceId')
    .select(['courseId', 'class', 'playerId', 'name', 'raceId', 'racerId', 'number as raceNumber'])
    .select((eb) => eb('time', '+', eb.ref('headStart')).as('time'))
    .where(column, 'in', ids)
    .where((where) => where.and({ enforced: 1, final: 1, bot: 0, otherSolids: 0, outcome: 'finished' }))
    .orderBy('time', 'desc')
    .orderBy('number', 'desc')
    .$narrowType<{ time: number }>()
    .execute();
  // The last of each player is its best.
  const bests = new Map(finishes.map((row) => [JSON.stringify([row.courseId, row.class, row.playerId]), row]));
  for (const batch of batchesOf([...bests.values()])) {
    await queries
      .insertInto('bestTimes')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(['playerId', 'courseId', 'class'])
          .doUpdateSet(({ ref }) => ({
            name: ref('excluded.name'),
            time: ref('excluded.time'),
            raceId: ref('excluded.raceId'),
            racerId: ref('excluded.racerId'),
            raceNumber: ref('excluded.raceNumber'),
          }))
          .where(({ eb, refTuple }) =>
            eb(
              refTuple('excluded.time', 'excluded.raceNumber'),
              '<',
              refTuple('bestTimes.time', 'bestTimes.raceNumber'),
            ),
          ),
      )
      .execute();
  }
}

/** One step along the index for each, where `DISTINCT` would read every time. */
async function* classesOn(queries: Queries, courseId: number): AsyncGenerator<string> {
  const all = queries
    .selectFrom('bestTimes')
    .select('class')
    .where('courseId', '=', courseId)
    .orderBy('class')
    .limit(1);
  for (let row = await all.executeTakeFirst(); row; row = await all.where('class', '>', row.class).executeTakeFirst()) {
    yield row.class;
  }
}

/** A board for each class on each revision of a course; the newest revision comes first. */
export async function bestTimes({ queries }: Database, { course, limit = 10 }: Filter = {}): Promise<Leaderboard[]> {
  const courses = await queries
    .selectFrom('courses')
    .select(['id', 'name', 'revision'])
    .$if(course !== undefined, (query) => query.where('name', '=', course ?? ''))
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('bestTimes').select('time').whereRef('courseId', '=', 'courses.id')),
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
        .select(['bestTimes.name', 'playerId', 'tag as playerTag', 'time', 'raceId'])
        .where('courseId', '=', id)
        .where('class', '=', className)
        .orderBy('time')
        .orderBy('raceNumber')
        .orderBy('racerId')
        .limit(limit)
        .execute();
      boards.push({ course: name, revision, class: className, times });
    }
  }
  return boards;
}
