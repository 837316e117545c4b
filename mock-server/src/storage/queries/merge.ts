import type { Selectable } from 'kysely';
import { courseIdOf, storedCourse } from '../course-revision.js';
import type { Database } from '../database/database.js';
import type { Queries, Tables } from '../database/tables.js';
import { noteBestTimes } from './best-times.js';
import { putReport } from './reports.js';
import { batchesOf, PARTS_OF_RACE } from './rows.js';

export interface Merged {
  races: number;
  reports: number;
}

/** Newest first, and numbered downward from the oldest race here, so that history stays in order. */
async function addRaces(queries: Queries, source: Queries, races: Selectable<Tables['races']>[]): Promise<number> {
  const ids = races.map(({ id }) => id);
  const known = new Set(
    (await queries.selectFrom('races').select('id').where('id', 'in', ids).execute()).map(({ id }) => id),
  );
  const added = races.filter(({ id }) => !known.has(id));
  if (added.length === 0) return 0;
  const oldest = await queries.selectFrom('races').select('number').orderBy('number').limit(1).executeTakeFirst();
  const first = oldest ? oldest.number - 1 : (added[0]?.number ?? 0);
  await queries
    .insertInto('races')
    .values(added.map((race, index) => ({ ...race, number: first - index })))
    .execute();
  const addedIds = added.map(({ id }) => id);
  for (const table of PARTS_OF_RACE) {
    const rows = await source.selectFrom(table).selectAll().where('raceId', 'in', addedIds).execute();
    for (const batch of batchesOf(rows)) await queries.insertInto(table).values(batch).execute();
  }
  for (const { id, courseId } of added) {
    for (const run of await source.selectFrom('runs').selectAll().where('raceId', '=', id).execute()) {
      await queries
        .insertInto('runs')
        .values({ ...run, courseId, bytes: Buffer.from(new Uint8Array(run.bytes)) })
        .execute();
    }
    for (const row of await source.selectFrom('verifications').selectAll().where('raceId', '=', id).execute()) {
      const inputs = row.inputs && Buffer.from(new Uint8Array(row.inputs));
      await queries
        .insertInto('verifications')
        .values({ ...row, inputs })
        .execute();
    }
  }
  await noteBestTimes(queries, 'raceId', addedIds);
  return added.length;
}

/** Adds what `source` has and `target` lacks, in short writes, so that servers on `target` race on meanwhile. */
export async function merge(target: Database, { queries: source }: Database): Promise<Merged> {
  const courseIds = new Map<number, number>();
  for (const { id, outline, geometrySum } of await source.selectFrom('courses').selectAll().orderBy('id').execute()) {
    const shape = { outline: storedCourse(outline), geometrySum };
    courseIds.set(id, await target.write((queries) => courseIdOf(queries, shape)));
  }
  for (const batch of batchesOf(await source.selectFrom('players').selectAll().execute())) {
    await target.write((queries) =>
      queries
        .insertInto('players')
        .values(batch)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }
  const merged = { races: 0, reports: 0 };
  for (const batch of batchesOf(await source.selectFrom('races').selectAll().orderBy('number', 'desc').execute())) {
    const races = batch.map((race) => ({ ...race, courseId: courseIds.get(race.courseId) as number }));
    merged.races += await target.write((queries) => addRaces(queries, source, races));
  }
  for (const { id: _, ...report } of await source.selectFrom('reports').selectAll().orderBy('id').execute()) {
    if (await target.write((queries) => putReport(queries, report))) merged.reports++;
  }
  return merged;
}
