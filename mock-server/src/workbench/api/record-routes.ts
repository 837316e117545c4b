import { createHmac, randomBytes } from 'node:crypto';
import { stat } from 'node:fs/promises';
import * as z from 'zod';
import { type Tuning, tuningSchema } from '../../course/tuning.js';
import { RaceRoom } from '../../room/race-room.js';
import type { DataFolder } from '../data-folder.js';
import { readRecording } from '../recording/read.js';
import { bestTimesCsv, historyCsv } from '../results/csv.js';
import type { Context } from './context.js';
import { ApiError, type Call, Content, checked, type Routes } from './http.js';
import { playbackOf } from './playback.js';
import type { BestTimes, Playback, RaceRecord, RecordingSummary, ReportView } from './types.js';

const MAX_ROWS = 1000;
/** A replay runs on the rooms' thread, and a long pause there would look like an outage. */
const MAX_PLAYED_BYTES = 16e6;
const MAX_PLAYED_BYTES_WHILE_RACING = 1e6;

const querySchema = z.object({
  course: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(MAX_ROWS).optional(),
});
const replayBody = z.strictObject({ tuning: tuningSchema });

const queryOf = ({ query }: Call): z.infer<typeof querySchema> => checked(querySchema, Object.fromEntries(query));

const csv = (name: string, text: string): Content =>
  new Content('text/csv', text, { 'content-disposition': `attachment; filename="${name}"` });

function dataOf({ data }: Context): DataFolder {
  if (!data) throw new ApiError(404, 'This server stores nothing. Give it a data folder.');
  return data;
}

async function play(context: Context, { params }: Call, tuning: Tuning | null): Promise<Playback> {
  const path = await dataOf(context).recordings.pathOf(params.race ?? '');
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

export function recordRoutes(context: Context): Routes {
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
  return {
    'GET /api/history': (call): RaceRecord[] => history(call),
    'GET /api/history.csv': (call) => csv('history.csv', historyCsv(history(call, MAX_ROWS))),
    'GET /api/best-times': (call): BestTimes[] => bestTimes(call),
    'GET /api/best-times.csv': (call) => csv('best-times.csv', bestTimesCsv(bestTimes(call, MAX_ROWS))),
    'GET /api/reports': (call): ReportView[] => dataOf(context).results.reports(queryOf(call).limit).map(masked),
    'GET /api/recordings': async (call): Promise<RecordingSummary[]> => {
      const recordings = await dataOf(context).recordings.list(queryOf(call).limit);
      return recordings.map(({ id, room, course, startedAt, entrants, bytes }) => {
        return { id, room, course, startedAt, names: entrants.map(({ name }) => name), bytes };
      });
    },
    'GET /api/recordings/:race': (call) => play(context, call, null),
    'POST /api/recordings/:race/replay': (call) => play(context, call, checked(replayBody, call.body).tuning),
  };
}
