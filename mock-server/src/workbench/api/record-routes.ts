import { createHmac, randomBytes } from 'node:crypto';
import { stat } from 'node:fs/promises';
import * as z from 'zod';
import { type Tuning, tuningSchema } from '../../course/tuning.js';
import { RaceRoom } from '../../room/race-room.js';
import type { DataFolder } from '../data-folder.js';
import { readRecording } from '../recording/read.js';
import { bestTimesCsv, historyCsv } from '../results/csv.js';
import type { Context } from './context.js';
import { ApiError, type App, type Call, checked, takes } from './http.js';
import { playbackOf } from './playback.js';
import type { BestTimes, Playback, RaceRecord, RecordingSummary, ReportView } from './types.js';

const RECORDING = '/api/recordings/:race{\\w+}';
const MAX_ROWS = 1000;
/** A replay runs on the rooms' thread, and a long pause there would look like an outage. */
const MAX_PLAYED_BYTES = 16e6;
const MAX_PLAYED_BYTES_WHILE_RACING = 1e6;

const querySchema = z.object({
  course: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(MAX_ROWS).optional(),
});
const replayBody = z.strictObject({ tuning: tuningSchema });

const queryOf = (call: Call): z.infer<typeof querySchema> =>
  checked(querySchema, Object.fromEntries(new URL(call.req.url).searchParams));

const csv = (call: Call, name: string, text: string): Response =>
  call.body(text, 200, { 'content-type': 'text/csv', 'content-disposition': `attachment; filename="${name}"` });

function dataOf({ data }: Context): DataFolder {
  if (!data) throw new ApiError(404, 'This server stores nothing. Give it a data folder.');
  return data;
}

async function play(context: Context, call: Call, tuning: Tuning | null): Promise<Playback> {
  const path = await dataOf(context).recordings.pathOf(call.req.param('race') ?? '');
  if (!path) throw new ApiError(404, 'That race has no recording. The oldest go when --data-cap is reached.');
  const isRacing = context.host.rooms.some((room) => room instanceof RaceRoom && room.phase === 'racing');
  if ((await stat(path)).size > (isRacing ? MAX_PLAYED_BYTES_WHILE_RACING : MAX_PLAYED_BYTES)) {
    const when = isRacing ? ' while a race is under way' : '';
    throw new ApiError(409, `This recording is too large to play${when}. Use: ghostline replay ${path}`);
  }
  const [recorded] = readRecording(path);
  if (!recorded) throw new ApiError(404, 'This recording holds no race.');
  return playbackOf(recorded, tuning);
}

export function addRecordRoutes(app: App, context: Context): void {
  const salt = randomBytes(16);
  /** A player id is the key to rewards. Its stand-in still shows which rows are one player's. */
  const masked = <Row extends { playerId: string }>(row: Row): Row => ({
    ...row,
    playerId: `player-${createHmac('sha256', salt).update(row.playerId).digest('hex').slice(0, 10)}`,
  });
  const history = (call: Call, limit?: number) =>
    dataOf(context)
      .results.history({ limit, ...queryOf(call) })
      .map((race) => ({ ...race, racers: race.racers.map(masked) }));
  const bestTimes = (call: Call, limit?: number) =>
    dataOf(context)
      .results.bestTimes({ limit, ...queryOf(call) })
      .map((board) => ({ ...board, times: board.times.map(masked) }));
  const reports = (call: Call): ReportView[] => dataOf(context).results.reports(queryOf(call).limit).map(masked);
  const recordings = async (call: Call): Promise<RecordingSummary[]> => {
    const stored = await dataOf(context).recordings.list(queryOf(call).limit);
    return stored.map(({ id, room, course, startedAt, entrants, bytes }) => {
      return { id, room, course, startedAt, names: entrants.map(({ name }) => name), bytes };
    });
  };
  app.get('/api/history', (call) => call.json(history(call) satisfies RaceRecord[]));
  app.get('/api/history.csv', (call) => csv(call, 'history.csv', historyCsv(history(call, MAX_ROWS))));
  app.get('/api/best-times', (call) => call.json(bestTimes(call) satisfies BestTimes[]));
  app.get('/api/best-times.csv', (call) => csv(call, 'best-times.csv', bestTimesCsv(bestTimes(call, MAX_ROWS))));
  app.get('/api/reports', (call) => call.json(reports(call)));
  app.get('/api/recordings', async (call) => call.json(await recordings(call)));
  app.get(RECORDING, async (call) => call.json(await play(context, call, null)));
  app.post(`${RECORDING}/replay`, takes(replayBody), async (call) =>
    call.json(await play(context, call, call.var.body.tuning)),
  );
}
