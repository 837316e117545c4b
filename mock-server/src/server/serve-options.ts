import * as z from 'zod';
import { readCourseDirectory } from '../course/course-file.js';
import { makeLockstepRoom } from '../lockstep/lockstep-room.js';
import { MAX_NAME_BYTES, MAX_ROOM_SIZE } from '../protocol/limits.js';
import { DEFAULT_STREAM_DISTANCE_METERS } from '../relay/visibility.js';
import { chooseNetwork } from '../simulation/network/choose-network.js';
import { InputError } from '../text/input-error.js';
import type { ServeOptions } from './library-types.js';
import { ROOM_OPTIONS, roomSettings } from './room-settings.js';
import type { ServerSettings } from './start-server.js';

const seats = z.int().min(1).max(MAX_ROOM_SIZE);

const optionsSchema = z
  .strictObject({
    port: z.int().min(0).max(65535),
    host: z.string().min(1),
    racers: seats,
    ...ROOM_OPTIONS,
    roomSize: seats,
    bots: z
      .int()
      .min(0)
      .max(MAX_ROOM_SIZE - 1),
    network: z.string(),
    courses: z.string(),
    mode: z.enum(['auto', 'enforce', 'watch']),
    stallCredit: z.number().min(0).max(120),
    stream: z.union([z.number().min(1), z.boolean()]),
    data: z.string().min(1),
    database: z.string(),
    dataCap: z.number().min(0),
    verify: z.string().min(1),
    verifyScene: z.string().min(1),
    verifyFirst: z.boolean(),
    dashboard: z.boolean(),
    metrics: z.boolean(),
    adminToken: z.string().regex(/^[!-~]+$/, 'it must be one word of ASCII letters, digits and signs'),
    password: z
      .string()
      .min(1, 'it is empty')
      .refine((text) => Buffer.byteLength(text) <= MAX_NAME_BYTES, `it is over ${MAX_NAME_BYTES} bytes long`),
    lockstep: z.boolean(),
    enet: z.boolean(),
    announce: z.union([z.string(), z.boolean()]),
    announcePort: z.int().min(1).max(65535),
  } satisfies Record<keyof ServeOptions, z.ZodType>)
  .partial();

/** Checks the options that the command and the library share, and reads the files that they name. */
export function settingsFrom(options: ServeOptions): ServerSettings {
  const issue = optionsSchema.safeParse(options).error?.issues[0];
  if (issue)
    throw new InputError(
      `Bad server ${issue.path[0] ? `option ${String(issue.path[0])}` : 'options'}: ${issue.message}.`,
    );
  if (options.verify === undefined && (options.verifyFirst || options.verifyScene !== undefined))
    throw new InputError('--verify-first and --verify-scene need --verify, with the folder of the game.');
  if (options.verify !== undefined && options.data === undefined && options.database === undefined)
    throw new InputError('A server that verifies runs must store them. Give it `data` or `database`.');
  const { host, network, courses, stallCredit, stream, lockstep, ...sameNames } = options;
  const trusted = courses === undefined ? null : readCourseDirectory(courses);
  return {
    ...sameNames,
    ...roomSettings(options, trusted),
    address: host,
    network: network === undefined ? null : chooseNetwork(network),
    courses: trusted,
    makeLockstepRoom: lockstep ? makeLockstepRoom : undefined,
    stallCreditSeconds: stallCredit,
    streamDistanceMeters: stream === true ? DEFAULT_STREAM_DISTANCE_METERS : stream || null,
  };
}
