// A run is kept while it is behind a best time, pending with the verifier, or among the latest on its course.
import { MAX_RUN_BYTES } from '../../protocol/limits.js';
import { partsOfRunId, runIdOf } from '../../run/run.js';
import { encodeRun, withRevision } from '../../run/run-format.js';
import { statesOnTape } from '../../run/run-tape.js';
import type { Database } from '../database/database.js';
import type { Queries } from '../database/tables.js';
import type { RunFilter, StoredRun } from '../result-types.js';
import type { TapedRun } from '../to-store.js';
import { playersCalled } from './players.js';
import { batchesOf } from './rows.js';
import { verificationOf } from './verification-of.js';

/** Of the honest runs on a revision of a course, and as many of the others. */
export const LATEST_RUNS_KEPT = 32;

/** Takes milliseconds a run, so it comes before a write takes the lock. */
export function encodeTaped(runs: TapedRun[]) {
  return runs
    .map(({ header, taped, racerId, playerId }) => {
      const bytes = encodeRun({ ...header, states: statesOnTape(taped) });
      return { racerId, playerId, honest: header.honest, bytes };
    })
    .filter(({ bytes }) => bytes.length <= MAX_RUN_BYTES);
}

/** Due whenever a best time of these players has gone, or a run of theirs is no longer among the latest. */
export async function pruneRuns(queries: Queries, playerIds: string[]): Promise<void> {
  for (const ids of batchesOf(playerIds)) {
    const dropped = await queries
      .deleteFrom('runs')
      .where('playerId', 'in', ids)
      .where('latest', '=', 0)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('bestTimes')
              .select('time')
              .whereRef('bestTimes.playerId', '=', 'runs.playerId')
              .whereRef('bestTimes.raceId', '=', 'runs.raceId')
              .whereRef('bestTimes.racerId', '=', 'runs.racerId'),
          ),
        ),
      )
      .where(({ not, exists }) => not(exists(verificationOf('runs').select('status').where('status', '=', 'pending'))))
      .returning(['raceId', 'racerId'])
      .execute();
    for (const key of dropped) {
      await queries
        .updateTable('verifications')
        .set({ inputs: null, expectsInputs: false })
        .where((where) => where.and(key))
        .execute();
    }
  }
}

/** Returns the players whose runs are no longer among the latest. */
async function ageRuns(queries: Queries, courseId: number): Promise<string[]> {
  const latest = await queries
    .selectFrom('runs')
    .innerJoin('races', 'races.id', 'raceId')
    .select(['raceId', 'racerId', 'playerId', 'honest'])
    .where('runs.courseId', '=', courseId)
    .where('latest', '=', 1)
    .orderBy('number', 'desc')
    .orderBy('racerId')
    .execute();
  const aged = [0, 1].flatMap((honest) => latest.filter((run) => run.honest === honest).slice(LATEST_RUNS_KEPT));
  for (const { raceId, racerId } of aged) {
    await queries
      .updateTable('runs')
      .set({ latest: false })
      .where('raceId', '=', raceId)
      .where('racerId', '=', racerId)
      .execute();
  }
  return aged.map(({ playerId }) => playerId);
}

/** After the race's best times are noted. */
export async function putRuns(queries: Queries, raceId: string, runs: ReturnType<typeof encodeTaped>): Promise<void> {
  if (runs.length === 0) return;
  const race = queries.selectFrom('races').select('courseId').where('id', '=', raceId);
  const { courseId } = await race.executeTakeFirstOrThrow();
  for (const run of runs)
    await queries
      .insertInto('runs')
      .values({ ...run, raceId, courseId, latest: true })
      .execute();
  await pruneRuns(queries, await ageRuns(queries, courseId));
}

const allRuns = (queries: Queries) =>
  queries
    .selectFrom('runs')
    .innerJoin('courses', 'courses.id', 'runs.courseId')
    .innerJoin('races', 'races.id', 'runs.raceId')
    .innerJoin('results', (join) =>
      join.onRef('results.raceId', '=', 'runs.raceId').onRef('results.racerId', '=', 'runs.racerId'),
    )
    .leftJoin('bestTimes', (join) =>
      join
        .onRef('bestTimes.playerId', '=', 'runs.playerId')
        .onRef('bestTimes.raceId', '=', 'runs.raceId')
        .onRef('bestTimes.racerId', '=', 'runs.racerId'),
    );

const described = (queries: Queries) =>
  allRuns(queries)
    .select(['runs.raceId', 'runs.racerId', 'runs.playerId', 'honest', 'races.enforced', 'storedAt', 'revision'])
    .select(['courses.name as course', 'results.class', 'results.name', 'bestTimes.time as bestTime'])
    .select((eb) => eb('results.time', '+', eb.ref('headStart')).as('time'));

type Row = Awaited<ReturnType<ReturnType<typeof described>['executeTakeFirstOrThrow']>>;

function storedRunOf({ raceId, racerId, bestTime, honest, enforced, time, ...plain }: Row): StoredRun {
  const flags = { honest: honest === 1, enforced: enforced === 1, isBest: bestTime !== null };
  return { id: runIdOf(raceId, racerId), ...plain, time: time ?? 0, ...flags };
}

/** The newest revision of a course first, and in it the fastest run. */
export async function runs(
  { queries }: Database,
  { course, player, limit = 20 }: RunFilter = {},
): Promise<StoredRun[]> {
  const rows = await described(queries)
    .$if(course !== undefined, (query) => query.where('courses.name', '=', course ?? ''))
    .$if(player !== undefined, (query) => query.where('runs.playerId', 'in', playersCalled(queries, player ?? '')))
    .orderBy('courses.id', 'desc')
    .orderBy((eb) => eb('results.time', '+', eb.ref('headStart')))
    .orderBy('number')
    .limit(limit)
    .execute();
  return rows.map(storedRunOf);
}

/** The file of a run, or null if it is not kept. */
export async function runFile({ queries }: Database, id: string): Promise<Uint8Array | null> {
  const parts = partsOfRunId(id);
  if (!parts) return null;
  const row = await queries
    .selectFrom('runs')
    .innerJoin('courses', 'courses.id', 'courseId')
    .select(['bytes', 'revision'])
    .where((where) => where.and(parts))
    .executeTakeFirst();
  return row ? withRevision(new Uint8Array(row.bytes), row.revision) : null;
}

/**
 * People's runs in which the referee found no fault, with their files: the latest on any revision of the course of this
 * name, newest first, and then the bests of `playerIds`.
 */
export async function honestRuns({ queries }: Database, course: string, playerIds: string[] = []) {
  const honest = described(queries)
    .select('bytes')
    .where('courses.name', '=', course)
    .where('honest', '=', 1)
    .orderBy('number', 'desc')
    .limit(LATEST_RUNS_KEPT);
  const rows = await honest.where('latest', '=', 1).execute();
  for (const ids of batchesOf(playerIds)) {
    rows.push(...(await honest.where('runs.playerId', 'in', ids).where('bestTimes.time', 'is not', null).execute()));
  }
  const found = rows.map(({ bytes, ...row }) => ({
    ...storedRunOf(row),
    bytes: withRevision(new Uint8Array(bytes), row.revision) as Uint8Array,
  }));
  return [...new Map(found.map((run) => [run.id, run])).values()];
}
