import { stat } from 'node:fs/promises';
import * as z from 'zod';
import { type Tuning, tuningSchema } from '../../course/tuning.js';
import { type Context, dataOf } from './context.js';
import { ApiError, type App, type Call, takes } from './http.js';
import { queryOf } from './result-routes.js';
import type { RecordingSummary } from './types.js';

const RECORDING = '/api/recordings/:race{\\w+}';
/** A replay holds the whole race in memory. */
const MAX_PLAYED_BYTES = 16e6;

const replayBody = z.strictObject({ tuning: tuningSchema });

async function play(context: Context, call: Call, tuning: Tuning | null): Promise<Response> {
  const path = await dataOf(context).recordings.pathOf(call.req.param('race') ?? '');
  if (!path) throw new ApiError(404, 'That race has no recording. The oldest go when --data-cap is reached.');
  if ((await stat(path)).size > MAX_PLAYED_BYTES) {
    throw new ApiError(409, `This recording is too large to play. Use: ghostline replay ${path}`);
  }
  return context.drawings.playback(path, tuning);
}

export function addRecordRoutes(app: App, context: Context): void {
  const recordings = async (call: Call): Promise<RecordingSummary[]> => {
    const stored = await dataOf(context).recordings.list(queryOf(call).limit);
    return stored.map(({ id, room, course, startedAt, entrants, bytes }) => {
      return { id, room, course, startedAt, names: entrants.map(({ name }) => name), bytes };
    });
  };
  app.get('/api/recordings', async (call) => call.json(await recordings(call)));
  app.get(RECORDING, (call) => play(context, call, null));
  app.post(`${RECORDING}/replay`, takes(replayBody), (call) => play(context, call, call.var.body.tuning));
}
