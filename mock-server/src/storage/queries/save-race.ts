// A write may be sent again after its answer was lost, so storing a thing twice stores it once.
import type { NewBest } from '../../room/ledger.js';
import { type CourseShape, courseIdOf, isSameSum, shapeOf } from '../course-revision.js';
import type { Database } from '../database/database.js';
import type { Queries } from '../database/tables.js';
import type { Claim, FinishCheck, RaceToStore, ResultToStore, TapedRun } from '../to-store.js';
import { newsOf, noteBestTimes } from './best-times.js';
import { notePlayers } from './players.js';
import { claimReward } from './rewards.js';
import { batchesOf, nextNumber } from './rows.js';
import { encodeTaped, putRuns } from './runs.js';
import { putVerification, settleVerifications } from './verifications.js';

/** Returns whether the race is already final. */
async function beginRace(queries: Queries, { course: _, ...race }: RaceToStore, shape: CourseShape): Promise<boolean> {
  const known = await queries.selectFrom('races').select('final').where('id', '=', race.id).executeTakeFirst();
  if (known) return known.final === 1;
  const courseId = await courseIdOf(queries, shape);
  const number = await nextNumber(queries, 'races', 'number');
  await queries
    .insertInto('races')
    .values({ ...race, number, courseId, final: false })
    .execute();
  return false;
}

const hasOtherSolids = ({ ownCourse }: ResultToStore, shape: CourseShape): boolean =>
  ownCourse ? !isSameSum(shapeOf(ownCourse).geometrySum, shape.geometrySum) : false;

async function putResults(
  queries: Queries,
  raceId: string,
  shape: CourseShape,
  results: ResultToStore[],
): Promise<void> {
  await notePlayers(queries, results);
  const rows = results.map((result, rank) => {
    const { id: racerId, splits, outages, violations: _, ownCourse: __, ...plain } = result;
    return {
      ...plain,
      otherSolids: hasOtherSolids(result, shape),
      raceId,
      racerId,
      rank,
      splits: JSON.stringify(splits),
      outages: JSON.stringify(outages),
    };
  });
  for (const batch of batchesOf(rows)) {
    const racerIds = batch.map(({ racerId }) => racerId);
    await queries.deleteFrom('results').where('raceId', '=', raceId).where('racerId', 'in', racerIds).execute();
    await queries.insertInto('results').values(batch).execute();
  }
}

/** Nothing can undo a finish, so its reward is stored at once, unless it waits for `check`. Returns whether the claim was granted. */
export function saveFinish(
  database: Database,
  race: RaceToStore,
  result: ResultToStore,
  claim: Claim | null,
  check: FinishCheck | null = null,
) {
  const shape = shapeOf(race.course);
  return database.write(async (queries, clockLeadMs): Promise<boolean> => {
    if (!(await beginRace(queries, race, shape))) await putResults(queries, race.id, shape, [result]);
    const key = { raceId: race.id, racerId: result.id, playerId: result.playerId };
    if (check) await putVerification(queries, key, check, claim, clockLeadMs);
    return claim !== null && !check?.waits && claimReward(queries, race.id, claim, clockLeadMs);
  });
}

/** `results` has the leader first. */
export function saveRace(
  database: Database,
  race: RaceToStore,
  results: ResultToStore[],
  claims: Claim[],
  taped: TapedRun[] = [],
  verifiesBests = false,
) {
  const shape = shapeOf(race.course);
  const elsewhere = results.filter((result) => hasOtherSolids(result, shape)).map(({ id }) => id);
  const runs = encodeTaped(taped.filter(({ racerId }) => !elsewhere.includes(racerId)));
  return database.write(async (queries, clockLeadMs): Promise<NewBest[]> => {
    if (await beginRace(queries, race, shape)) return [];
    await putResults(queries, race.id, shape, results);
    const violations = results.flatMap(({ id: racerId, violations: own }) =>
      own.map(({ position: { x, y, z }, ...plain }, number) => ({
        ...plain,
        x,
        y,
        z,
        raceId: race.id,
        racerId,
        number,
      })),
    );
    for (const batch of batchesOf(violations)) await queries.insertInto('violations').values(batch).execute();
    for (const claim of claims) await claimReward(queries, race.id, claim, clockLeadMs);
    await queries
      .updateTable('races')
      .set({ final: true, storedAt: race.storedAt })
      .where('id', '=', race.id)
      .execute();
    const improvements = await noteBestTimes(queries, 'raceId', [race.id]);
    await putRuns(queries, race.id, runs);
    await settleVerifications(queries, race.id, verifiesBests ? improvements.map(({ best }) => best.racerId) : []);
    return newsOf(queries, improvements);
  });
}
