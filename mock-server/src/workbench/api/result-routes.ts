import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import * as z from 'zod';
import { bestTimesCsv, historyCsv, historyPages } from '../../storage/csv.js';
import { MOMENT_HELP, parseMoment } from '../../storage/moment.js';
import type { Player, PlaytestReport, RaceFilter, StoredRace } from '../../storage/result-types.js';
import { type Context, dataOf, isUnderWay } from './context.js';
import { ApiError, type App, type Call, checked, takes } from './http.js';

const MAX_ROWS = 1000;
/** One can take 60 kB. */
const REPORTS_IN_PAGE = 10;
const MAX_TEXT_LENGTH = 256;
export const RACE = '/api/races/:race{\\w+}';

const text = z.string().max(MAX_TEXT_LENGTH);
const moment = text.transform((given) => parseMoment(given)).pipe(z.string(MOMENT_HELP.slice(0, -1)));
const querySchema = z
  .object({
    course: z.string(),
    since: moment,
    until: moment,
    player: text,
    search: text,
    race: text,
    before: z.coerce.number().pipe(z.int32()),
    limit: z.coerce.number().int().min(1).max(MAX_ROWS),
  })
  .partial();
const noBody = z.strictObject({});

export const queryOf = (call: Call): z.infer<typeof querySchema> =>
  checked(querySchema, Object.fromEntries(new URL(call.req.url).searchParams));

/** A player id is the key to rewards. Its tag still shows which rows are one player's. */
const masked = <Row extends Player>(row: Row): Row => ({ ...row, playerId: row.playerTag });
const maskedRace = <Race extends StoredRace>(race: Race): Race => ({ ...race, racers: race.racers.map(masked) });

/** The rooms get a turn between the pieces. */
async function joined(pieces: AsyncIterable<string> | Iterable<string>): Promise<string> {
  let whole = '';
  for await (const piece of pieces) whole += await nextTurn(piece);
  return whole;
}

/** Sent a page at a time, since a list of many megabytes would hold the rooms' thread. */
async function jsonList(call: Call, pages: AsyncGenerator<object[]>): Promise<Response> {
  // A database that cannot answer is refused before the status goes out.
  const first = await pages.next();
  async function* pieces(): AsyncGenerator<Buffer> {
    yield Buffer.from(JSON.stringify(first.value ?? []).slice(0, -1));
    for await (const page of pages) yield Buffer.from(`,${JSON.stringify(page).slice(1, -1)}`);
    yield Buffer.from(']');
  }
  return call.body(Readable.toWeb(Readable.from(pieces())) as ReadableStream, 200, {
    'content-type': 'application/json',
  });
}

const csv = (call: Call, name: string, body: string): Response =>
  call.body(body, 200, { 'content-type': 'text/csv', 'content-disposition': `attachment; filename="${name}"` });

export function addResultRoutes(app: App, context: Context): void {
  const store = () => dataOf(context).results;
  async function* history(filter: RaceFilter): AsyncGenerator<StoredRace[]> {
    for await (const page of historyPages(store(), filter)) yield page.map(maskedRace);
  }
  async function* reports(ids: number[]): AsyncGenerator<PlaytestReport[]> {
    for (let at = 0; at < ids.length; at += REPORTS_IN_PAGE) {
      const page = await store().ask('reports', { ids: ids.slice(at, at + REPORTS_IN_PAGE) });
      if (page.length > 0) yield page.map(masked);
    }
  }
  const bestTimes = async (filter: RaceFilter) =>
    (await store().ask('bestTimes', filter)).map((board) => ({ ...board, times: board.times.map(masked) }));

  app.get('/api/history', (call) => jsonList(call, history(queryOf(call))));
  app.get('/api/history.csv', async (call) =>
    csv(call, 'history.csv', await joined(historyCsv(history({ limit: MAX_ROWS, ...queryOf(call) })))),
  );
  app.get('/api/best-times', async (call) => call.json(await bestTimes(queryOf(call))));
  app.get('/api/best-times.csv', async (call) =>
    csv(call, 'best-times.csv', await joined(bestTimesCsv(await bestTimes({ limit: MAX_ROWS, ...queryOf(call) })))),
  );
  app.get('/api/report-headings', async (call) =>
    call.json((await store().ask('reportHeadings', queryOf(call))).map(masked)),
  );
  app.get('/api/reports', async (call) => {
    const ids = (await store().ask('reportHeadings', queryOf(call))).map(({ id }) => id);
    return jsonList(call, reports(ids));
  });
  app.get('/api/reports/:id{\\d{1,9}}', async (call) => {
    const [report] = await store().ask('reports', { ids: [Number(call.req.param('id'))] });
    if (!report) throw new ApiError(404, 'No such report is stored.');
    return call.json(masked(report));
  });
  app.get('/api/testers', async (call) => {
    const playtest = await store().ask('playtest', queryOf(call));
    return call.json({ ...playtest, testers: playtest.testers.map(masked), strikes: playtest.strikes.map(masked) });
  });
  app.get(RACE, async (call) => {
    const race = await store().ask('race', call.req.param('race') ?? '');
    if (!race) throw new ApiError(404, 'No such race is stored.');
    return call.json({ ...maskedRace(race), reports: race.reports.map(masked) });
  });
  app.post(`${RACE}/delete`, takes(noBody), async (call) => {
    const raceId = call.req.param('race') ?? '';
    if (isUnderWay(context, raceId)) throw new ApiError(409, 'That race is under way. Delete it when it has ended.');
    const wasStored = await store().ask('deleteRace', raceId);
    const recordings = await dataOf(context).recordings.remove([raceId]);
    if (!wasStored && recordings === 0) throw new ApiError(404, 'No such race is stored.');
    return call.json({ races: 1, recordings });
  });
  app.post('/api/players/:player/delete', takes(noBody), async (call) => {
    const raceIds = await store().ask('deletePlayer', call.req.param('player') ?? '');
    if (!raceIds) throw new ApiError(404, 'There is no such player. GET /api/testers lists them.');
    return call.json({ races: raceIds.length, recordings: await dataOf(context).recordings.remove(raceIds) });
  });
}
