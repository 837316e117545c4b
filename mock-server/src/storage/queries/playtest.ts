import type { Database } from '../database/database.js';
import type { Queries } from '../database/tables.js';
import { median } from '../median.js';
import type { Filter, Outage, Player, Playtest, Strike, StrikeSpot, Tester } from '../result-types.js';
import { racesMatching, violationOf } from './history.js';
import { playersCalled } from './players.js';
import { reportsMatching } from './reports.js';
import { groupBy } from './rows.js';
import { SPOT_RADIUS_METERS, spotsOf } from './strike-spots.js';

const VIOLATIONS_READ = 50_000;
const RESULTS_READ = 50_000;
/** The states of an outage are judged in a burst after it. */
const AFTER_OUTAGE_SECONDS = 2;

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const greatest = (values: number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

/** The newest first. */
function peopleIn(queries: Queries, { player, ...span }: Filter) {
  return racesMatching(queries, span)
    .innerJoin('results', 'results.raceId', 'races.id')
    .innerJoin('players', 'players.id', 'playerId')
    .where('bot', '=', 0)
    .$if(player !== undefined, (query) => query.where('playerId', 'in', playersCalled(queries, player ?? '')))
    .select(['playerId', 'tag as playerTag', 'results.raceId', 'outages'])
    .orderBy('races.number', 'desc');
}

function readResults(queries: Queries, filter: Filter) {
  return peopleIn(queries, filter)
    .select(['players.name', 'outcome', 'strikes', 'roundTrip', 'worstRoundTrip'])
    .select(({ selectFrom }) =>
      selectFrom('violations')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('violations.raceId', '=', 'results.raceId')
        .whereRef('violations.racerId', '=', 'results.racerId')
        .where('struck', '=', 0)
        .as('watched'),
    )
    .limit(RESULTS_READ)
    .execute();
}

/** Everyone's, since one tester's strike is judged by where the others had theirs. */
async function readViolations(queries: Queries, filter: Filter) {
  const rows = await peopleIn(queries, { ...filter, player: undefined })
    .innerJoin('violations', (join) =>
      join.onRef('violations.raceId', '=', 'results.raceId').onRef('violations.racerId', '=', 'results.racerId'),
    )
    .selectAll('violations')
    .select(['results.name', 'storedAt', 'courses.name as course', 'revision'])
    .orderBy('at', 'desc')
    .limit(VIOLATIONS_READ)
    .execute();
  return rows.map((row) => {
    const { name, playerId, playerTag, raceId, racerId, storedAt, course, revision, outages } = row;
    return { name, playerId, playerTag, raceId, racerId, storedAt, course, revision, outages, ...violationOf(row) };
  });
}

function testerOf(player: Player, results: Awaited<ReturnType<typeof readResults>>, reports: number): Tester {
  const outages = results.flatMap((each): Outage[] => JSON.parse(each.outages)).map(({ seconds }) => seconds);
  const worstTrips = results.flatMap(({ worstRoundTrip }) => worstRoundTrip ?? []);
  const ended = (outcome: string): number => results.filter((each) => each.outcome === outcome).length;
  return {
    ...player,
    races: new Set(results.map(({ raceId }) => raceId)).size,
    finished: ended('finished'),
    disqualified: ended('disqualified'),
    strikes: total(results.map(({ strikes }) => strikes)),
    watched: total(results.map(({ watched }) => watched ?? 0)),
    outages: outages.length,
    outageSeconds: total(outages),
    longestOutageSeconds: greatest(outages),
    roundTrip: median(results.flatMap(({ roundTrip }) => roundTrip ?? [])),
    worstRoundTrip: worstTrips.length > 0 ? greatest(worstTrips) : null,
    reports,
  };
}

function doubtsAbout(at: number, outages: Outage[], spot: StrikeSpot | undefined, wasReported: boolean) {
  const doubts: Strike['doubts'] = [];
  if (spot) doubts.push({ kind: 'spot', text: `${spot.players} testers had faults within ${SPOT_RADIUS_METERS} m` });
  const outage = outages.find((each) => at >= each.at && at <= each.at + each.seconds + AFTER_OUTAGE_SECONDS);
  if (outage) doubts.push({ kind: 'outage', text: `it came with an outage of ${outage.seconds.toFixed(1)} s` });
  if (wasReported) doubts.push({ kind: 'report', text: 'the tester sent a report on this race' });
  return doubts;
}

/** How the people fared, and which of their strikes look unfair. `limit` bounds each of the three lists. */
export async function playtest({ queries }: Database, { limit = 200, ...filter }: Filter = {}): Promise<Playtest> {
  const results = await readResults(queries, filter);
  const violations = await readViolations(queries, filter);
  const reports = await reportsMatching(queries, filter)
    .select(['playerId', 'tag as playerTag', 'players.name', 'raceId'])
    .execute();
  const resultsOf = groupBy(results, ({ playerId }) => playerId);
  const reportsOf = groupBy(reports, ({ playerId }) => playerId);
  const players = new Map([...results, ...reports].map((each) => [each.playerId, each]));
  const testers = [...players.values()].map(({ playerId, playerTag, name }) =>
    testerOf({ playerId, playerTag, name }, resultsOf.get(playerId) ?? [], reportsOf.get(playerId)?.length ?? 0),
  );

  const spotOf = spotsOf(violations);
  const own = violations.filter(({ playerId }) => players.has(playerId));
  const spots = [...new Set(own.flatMap((each) => spotOf.get(each) ?? []))];
  const strikes = own
    .filter(({ struck }) => struck)
    .map((each): Strike => {
      const { outages, ...strike } = each;
      const wasReported = reportsOf.get(each.playerId)?.some(({ raceId }) => raceId === each.raceId) ?? false;
      return { ...strike, doubts: doubtsAbout(each.at, JSON.parse(outages), spotOf.get(each), wasReported) };
    });

  testers.sort((a, b) => b.strikes - a.strikes || b.outages - a.outages || a.name.localeCompare(b.name));
  return {
    races: new Set(results.map(({ raceId }) => raceId)).size,
    testers: testers.slice(0, limit),
    strikes: strikes.sort((a, b) => b.doubts.length - a.doubts.length).slice(0, limit),
    spots: spots.sort((a, b) => b.players - a.players || b.strikes - a.strikes).slice(0, limit),
    complete: results.length < RESULTS_READ && violations.length < VIOLATIONS_READ,
  };
}
