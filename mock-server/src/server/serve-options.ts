import { z } from 'zod';
import { MAX_ROOM_SIZE } from '../protocol/limits.js';
import { DEFAULT_STREAM_DISTANCE_METERS } from '../room/visibility.js';
import { InputError } from '../text/input-error.js';
import type { ServeOptions } from './library-types.js';
import type { ServerSettings } from './start-server.js';

const seats = z.int().min(1).max(MAX_ROOM_SIZE);

const optionsSchema = z
  .strictObject({
    port: z.int().min(0).max(65535),
    host: z.string().min(1),
    racers: seats,
    roomSize: seats,
    mode: z.enum(['auto', 'enforce', 'watch']),
    stallCredit: z.number().min(0).max(120),
    stream: z.union([z.number().min(1), z.boolean()]),
    enet: z.boolean(),
    announce: z.union([z.string(), z.boolean()]),
    announcePort: z.int().min(1).max(65535),
  } satisfies Record<keyof ServeOptions, z.ZodType>)
  .partial();

/** Checks the options that the command and the library share, and reads the files that they name. */
export function settingsFrom(options: ServeOptions): ServerSettings {
  const issue = optionsSchema.safeParse(options).error?.issues[0];
  if (issue) throw new InputError(`Bad server option ${issue.path.join('.')}: ${issue.message}.`.replace(' :', ':'));
  const { host, stallCredit, stream, ...sameNames } = options;
  return {
    ...sameNames,
    address: host,
    stallCreditSeconds: stallCredit,
    streamDistanceMeters: stream === true ? DEFAULT_STREAM_DISTANCE_METERS : stream || null,
  };
}
