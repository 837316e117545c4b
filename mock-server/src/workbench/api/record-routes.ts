import { stat } from 'node:fs/promises';
import * as z from 'zod';
import { type Tuning, tuningSchema } from '../../course/tuning.js';
import { RaceRoom } from '../../room/race-room.js';
import { readRecording } from '../recording/read.js';
import { type Context, dataOf } from './context.js';
import { ApiError, type App, type Call, takes } from './http.js';
import { playbackOf } from './playback.js';
import { queryOf } from './result-routes.js';
import type { Playback, RecordingSummary } from './types.js';

const RECORDING = '/api/recordings/:race{\\w+}';
/** A replay runs on the rooms' thread, and a long pause there would look like an outage. */
const MAX_PLAYED_BYTES = 16e6;
const MAX_PLAYED_BYTES_WHILE_RACING = 1e6;

const replayBody = z.strictObject({ tuning: tuningSchema });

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
  const recordings = async (call: Call): Promise<RecordingSummary[]> => {
    const stored = await dataOf(context).recordings.list(queryOf(call).limit);
    return stored.map(({ id, room, course, startedAt, entrants, bytes }) => {
      return { id, room, course, startedAt, names: entrants.map(({ name }) => name), bytes };
    });
  };
  app.get('/api/recordings', async (call) => call.json(await recordings(call)));
  app.get(RECORDING, async (call) => call.json(await play(context, call, null)));
  app.post(`${RECORDING}/replay`, takes(replayBody), async (call) =>
    call.json(await play(context, call, call.var.body.tuning)),
  );
}
