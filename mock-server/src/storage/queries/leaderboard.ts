import type { PackedCourse } from '../../course/packed-course.js';
import type { LeaderboardEntry, LeaderboardPage, PageRequest } from '../../room/records.js';
import { runIdOf } from '../../run/run.js';
import { findCourse, shapeOf } from '../course-revision.js';
import type { Database } from '../database/database.js';
import type { Queries } from '../database/tables.js';
import { type Board, bandAt, placeOf, timesInBands, timesOn } from './time-bands.js';
import { statusOf } from './verification-of.js';

/** The stored revision that this course is, or null if nobody has raced it. */
export async function revisionOf({ queries }: Database, course: PackedCourse) {
  const found = await findCourse(queries, shapeOf(course));
  return found.same ? { id: found.same.id, revision: found.same.revision } : null;
}

const rowsOn = (queries: Queries, board: Board) =>
  timesOn(queries, board)
    .select(['name', 'playerId', 'time', 'raceId', 'racerId', 'raceNumber', statusOf('bestTimes')])
    .select(({ selectFrom }) =>
      selectFrom('runs')
        .select('runs.racerId')
        .whereRef('runs.raceId', '=', 'bestTimes.raceId')
        .whereRef('runs.racerId', '=', 'bestTimes.racerId')
        .as('runRacerId'),
    );

type Row = Awaited<ReturnType<ReturnType<typeof rowsOn>['executeTakeFirstOrThrow']>>;

async function rowsFrom(queries: Queries, board: Board, place: number, count: number): Promise<Row[]> {
  const band = await bandAt(queries, board, place);
  if (!band) return [];
  return rowsOn(queries, board)
    .where('time', '>=', band.fromTime)
    .orderBy('time')
    .orderBy('raceNumber')
    .orderBy('racerId')
    .limit(count)
    .offset(band.skip)
    .execute();
}

/** A page as a game is shown it, so with no player's id. */
export async function leaderboardPage(
  { queries }: Database,
  board: Board,
  { playerId, firstPlace, count }: PageRequest,
): Promise<Omit<LeaderboardPage, 'revision'>> {
  const entryOf = (row: Row, place: number): LeaderboardEntry => ({
    place,
    name: row.name,
    time: row.time,
    verification: row.verification ?? '',
    isOwn: row.playerId === playerId,
    runId: row.runRacerId === null ? '' : runIdOf(row.raceId, row.racerId),
  });
  const total = await timesInBands(queries, board);
  const ownRow = await rowsOn(queries, board).where('playerId', '=', playerId).executeTakeFirst();
  const own = ownRow ? entryOf(ownRow, await placeOf(queries, { ...board, ...ownRow })) : null;
  const centred = Math.min((own?.place ?? 0) - (count >> 1), total - count + 1);
  const first = firstPlace > 0 ? firstPlace : Math.max(1, centred);
  const rows = first > total ? [] : await rowsFrom(queries, board, first, count);
  return { total, own, entries: rows.map((row, at) => entryOf(row, first + at)) };
}
