import { stat } from 'node:fs/promises';
import * as z from 'zod';
import { tuningSchema } from '../../course/tuning.js';
import { type Context, dataOf, isUnderWay } from './context.js';
import { ApiError, type App, type Call, takes } from './http.js';
import type { WhatIf } from './playback.js';
import { queryOf, RACE } from './result-routes.js';
import type { RecordingSummary } from './types.js';

const RECORDING = '/api/recordings/:race{\\w+}';
/** A replay holds the whole race in memory. */
const MAX_PLAYED_BYTES = 16e6;

const replayBody = z.strictObject({ tuning: tuningSchema, class: z.string().optional() });

/** The recording of the race that the call names, or why it cannot be played. */
async function recordingIn(context: Context, call: Call): Promise<string | ApiError> {
  const path = await dataOf(context).recordings.pathOf(call.req.param('race') ?? '');
  if (!path) {
    return new ApiError(404, 'That race has no recording on this server. The oldest go when --data-cap is reached.');
  }
  if ((await stat(path)).size <= MAX_PLAYED_BYTES) return path;
  return new ApiError(409, `This recording is too large to play. Use: ghostline replay ${path}`);
}

async function play(context: Context, call: Call, whatIf: WhatIf | null): Promise<Response> {
  const underWay = isUnderWay(context, call.req.param('race') ?? '');
  const path = await recordingIn(context, call);
  if (path instanceof ApiError) throw path;
  return context.drawings.playback(path, whatIf, underWay);
}

/** The database keeps a course without its solids, so a recording has the better map. */
async function mapOfRace(context: Context, call: Call): Promise<Response> {
  const path = await recordingIn(context, call);
  const recorded = path instanceof ApiError ? null : await context.drawings.recordedMap(path);
  if (recorded) return recorded;
  const course = await dataOf(context).results.ask('courseOfRace', call.req.param('race') ?? '');
  if (!course) throw new ApiError(404, 'No such race is stored.');
  return context.drawings.map(course);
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
  app.post(`${RECORDING}/replay`, takes(replayBody), (call) => play(context, call, call.var.body));
  app.get(`${RACE}/map`, (call) => mapOfRace(context, call));
}
