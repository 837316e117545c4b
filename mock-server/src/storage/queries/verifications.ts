// A row holds a finish's inputs, its place in the verifier's queue and the reward that waits for it.
import type { NewBest, VerificationStatus } from '../../room/ledger.js';
import { partsOfRunId, runIdOf } from '../../run/run.js';
import type { Database } from '../database/database.js';
import type { Queries } from '../database/tables.js';
import type { Filter } from '../result-types.js';
import type { Claim, FinishCheck } from '../to-store.js';
import { newsOf, noteBestTimes } from './best-times.js';
import { racesMatching } from './history.js';
import { playersCalled } from './players.js';
import { claimReward } from './rewards.js';
import { pruneRuns, runFile } from './runs.js';

export interface RunKey {
  raceId: string;
  racerId: number;
}

export interface Standing {
  status: VerificationStatus;
  reason: string;
  isRewarded: boolean;
}

/** The verdict on a run whose inputs never came. Inputs that come after it open the case again. */
export const NO_INPUTS = 'Its inputs have not reached the server.';

const isRun = (queries: Queries, { raceId, racerId }: RunKey) =>
  queries.selectFrom('verifications').where('raceId', '=', raceId).where('racerId', '=', racerId);
const change = (queries: Queries, { raceId, racerId }: RunKey) =>
  queries.updateTable('verifications').where('raceId', '=', raceId).where('racerId', '=', racerId);

/** With the finish. A claim that waits is kept here, on the database's clock, until the run is decided. */
export async function putVerification(
  queries: Queries,
  key: RunKey & { playerId: string },
  { waits, expectsInputs }: FinishCheck,
  claim: Claim | null,
  clockLeadMs: number,
): Promise<void> {
  const span = waits && claim ? { fromMs: claim.fromMs + clockLeadMs, untilMs: claim.untilMs + clockLeadMs } : {};
  const fresh = {
    status: waits ? 'pending' : '',
    reason: '',
    attempts: 0,
    decidedBy: '',
    askedMs: Date.now(),
  } as const;
  await queries
    .insertInto('verifications')
    .values({ ...key, ...fresh, ...span, waits, expectsInputs })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** When a race has ended: queues the runs of these racers, and forgets the finishes that have left no run. */
export async function settleVerifications(queries: Queries, raceId: string, racerIds: number[]): Promise<void> {
  for (const racerId of racerIds)
    await change(queries, { raceId, racerId }).set({ status: 'pending' }).where('status', '=', '').execute();
  await queries
    .deleteFrom('verifications')
    .where('raceId', '=', raceId)
    .where('status', '=', '')
    .where('racerId', 'not in', queries.selectFrom('runs').select('racerId').where('raceId', '=', raceId))
    .execute();
}

/** Only the run's own player may send them, and only once. */
export function saveInputs(database: Database, runId: string, playerId: string, inputs: Uint8Array): Promise<void> {
  return database.write(async (queries) => {
    const key = partsOfRunId(runId);
    const wanted = key && isRun(queries, key).where('playerId', '=', playerId).where('expectsInputs', '=', 1);
    const row = await wanted?.where('inputs', 'is', null).select('reason').executeTakeFirst();
    if (!key || !row) return;
    const reopened = row.reason === NO_INPUTS ? ({ status: 'pending', reason: '', decidedBy: '' } as const) : {};
    await change(queries, key)
      .set({ inputs: Buffer.from(inputs), ...reopened })
      .execute();
  });
}

/** The pending runs, oldest first. */
export async function pendingRuns({ queries }: Database, limit: number) {
  const rows = await queries
    .selectFrom('verifications as own')
    .innerJoin('races', 'races.id', 'own.raceId')
    .leftJoin('runs', (join) => join.onRef('runs.raceId', '=', 'own.raceId').onRef('runs.racerId', '=', 'own.racerId'))
    .select([
      'own.raceId',
      'own.racerId',
      'askedMs',
      'attempts',
      'expectsInputs',
      'final',
      'runs.racerId as runRacerId',
    ])
    .select((eb) => eb.case().when('inputs', 'is', null).then(eb.lit(0)).else(eb.lit(1)).end().as('hasInputs'))
    .where('status', '=', 'pending')
    .orderBy('askedMs')
    .limit(limit)
    .execute();
  return rows.map(({ raceId, racerId, askedMs, attempts, ...flags }) => ({
    id: runIdOf(raceId, racerId),
    askedMs,
    attempts,
    expectsInputs: flags.expectsInputs === 1,
    hasInputs: flags.hasInputs === 1,
    hasRaceEnded: flags.final === 1,
    hasRun: flags.runRacerId !== null,
  }));
}

export type PendingRun = Awaited<ReturnType<typeof pendingRuns>>[number];

/** The files of a run and of its inputs, or null unless both are kept. Whoever has both can repeat the run. */
export async function evidence(database: Database, runId: string) {
  const key = partsOfRunId(runId);
  const row = key && (await isRun(database.queries, key).select('inputs').executeTakeFirst());
  const run = row?.inputs && (await runFile(database, runId));
  return row?.inputs && run ? { run, inputs: new Uint8Array(row.inputs) } : null;
}

/** The ids of the runs that have inputs, newest first. */
export async function runsWithInputs({ queries }: Database, { player, limit, ...filter }: Filter): Promise<string[]> {
  const rows = await racesMatching(queries, filter)
    .innerJoin('verifications', 'verifications.raceId', 'races.id')
    .select(['raceId', 'racerId'])
    .where('inputs', 'is not', null)
    .where('final', '=', 1)
    .$if(player !== undefined, (query) => query.where('playerId', 'in', playersCalled(queries, player ?? '')))
    .orderBy('number', 'desc')
    .orderBy('racerId')
    .$if(limit !== undefined, (query) => query.limit(limit ?? 0))
    .execute();
  return rows.map(({ raceId, racerId }) => runIdOf(raceId, racerId));
}

export function noteAttempts(database: Database, runId: string, attempts: number): Promise<void> {
  const key = partsOfRunId(runId) as RunKey;
  return database.write(async (queries) => void (await change(queries, key).set({ attempts }).execute()));
}

async function standingOf(queries: Queries, key: RunKey): Promise<Standing | null> {
  const row = await isRun(queries, key).select(['status', 'reason', 'playerId', 'fromMs']).executeTakeFirst();
  if (!row || row.status === '') return null;
  const rewards = queries.selectFrom('rewards').select('raceId').where('raceId', '=', key.raceId);
  const reward = row.fromMs !== null && (await rewards.where('playerId', '=', row.playerId).executeTakeFirst());
  return { status: row.status, reason: row.reason, isRewarded: Boolean(reward) };
}

/** Of each of these runs. It is null for one that is not being verified. `isRewarded` is of a reward that waited. */
export async function standings({ queries }: Database, runIds: string[]): Promise<(Standing | null)[]> {
  const found: (Standing | null)[] = [];
  for (const id of runIds) found.push(await standingOf(queries, partsOfRunId(id) as RunKey));
  return found;
}

/**
 * Stores a verdict, with the best time and the reward that waited for it. It returns null unless `token` names the
 * decision that counts, so that of several servers or tries exactly one tells of it.
 */
export function decideRun(database: Database, runId: string, verdict: Omit<Standing, 'isRewarded'>, token: string) {
  const key = partsOfRunId(runId) as RunKey;
  return database.write(async (queries) => {
    const open = change(queries, key).where('status', '=', 'pending');
    // The inputs may have come since the queue looked.
    const due = verdict.reason === NO_INPUTS ? open.where('inputs', 'is', null) : open;
    await due.set({ ...verdict, decidedBy: token }).execute();
    const own = isRun(queries, key).where('decidedBy', '=', token);
    const row = await own.select(['playerId', 'waits', 'fromMs', 'untilMs']).executeTakeFirst();
    if (!row) return null;
    const { playerId, fromMs, untilMs } = row;
    let news: NewBest[] = [];
    if (row.waits === 1 && verdict.status !== 'unverified') {
      const claim = fromMs !== null && untilMs !== null && { playerId, racerId: key.racerId, fromMs, untilMs };
      if (claim) await claimReward(queries, key.raceId, claim, 0);
      news = await newsOf(queries, await noteBestTimes(queries, 'playerId', [playerId]));
    }
    await pruneRuns(queries, [playerId]);
    const who = await queries
      .selectFrom('results')
      .innerJoin('races', 'races.id', 'raceId')
      .select(['room', 'racerId as id', 'name'])
      .where((where) => where.and(key))
      .executeTakeFirstOrThrow();
    const standing = (await standingOf(queries, key)) as Standing;
    return { ...standing, racer: { ...who, playerId, bot: false }, raceId: key.raceId, best: news[0] ?? null };
  });
}
