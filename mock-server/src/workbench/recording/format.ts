import * as z from 'zod';
import { bodySchema } from '../../course/body.js';
import type { ByteReader, ByteWriter } from '../../protocol/bytes.js';
import { malformed } from '../../protocol/errors.js';
import { f64, record } from '../../protocol/fields.js';
import { MAX_ROOM_SIZE } from '../../protocol/limits.js';
import { packRotation, packYaw, type Quaternion, unpackRotation, unpackYaw } from '../../protocol/rotation.js';
import { stateField } from '../../protocol/state.js';
import type { RaceInput } from '../../race/race.js';
import type { RaceReport } from '../../race/race-report.js';

export const RECORDING_EXTENSION = '.glrec';
export const MAGIC = Buffer.from('ghostline-recording\0');
export const RECORDING_VERSION = 2;
export const MAX_RECORDING_BYTES = 2 ** 30;

/** An entry's first byte. The first five kinds hold deflated JSON. */
export const KIND = {
  race: 1,
  course: 2,
  geometry: 3,
  verdicts: 4,
  harness: 5,
  state: 6,
  stateWithRotation: 7,
  roundTrip: 8,
  retire: 9,
  stop: 10,
  pause: 20,
} as const;
/** An entry's last byte. A power cut may leave zeros, which must not pass for the rest of an entry. */
export const ENTRY_END = 0xa5;

export const headerSchema = z.object({
  id: z.string(),
  room: z.string(),
  course: z.string(),
  startedAt: z.string(),
  protocol: z.literal([1, 2]),
  enforced: z.boolean(),
  stallCreditSeconds: z.number().min(0),
  cutOff: z.object({ leastSeconds: z.number().min(0), share: z.number().min(0) }).optional(),
  seed: z.int().min(0).optional(),
  entrants: z
    .array(
      z.object({
        id: z.int(),
        name: z.string(),
        playerId: z.string(),
        bot: z.boolean(),
        pacer: z.boolean(),
        body: bodySchema.nullable().optional(),
        className: z.string().optional(),
        playerData: z.string().optional(),
        slot: z.int().optional(),
        roundTripSeconds: z.number(),
        otherGeometry: z.int().optional(),
        awaited: z.boolean().optional(),
      }),
    )
    .max(MAX_ROOM_SIZE),
});

const optionalNumber = z.number().nullable();

export const verdictsSchema = z.object({
  seconds: z.number(),
  racers: z.array(z.object({ id: z.int(), outcome: z.string(), time: optionalNumber, strikes: z.int() })),
});

export const harnessSchema = z.object({
  seed: optionalNumber,
  truths: z.array(
    z.object({
      name: z.string(),
      cheat: z.string().nullable(),
      trueTime: optionalNumber,
      simTime: optionalNumber,
      falls: optionalNumber,
      missed: z.array(z.int()),
      failure: z.string().nullable(),
    }),
  ),
});

export type RaceHeader = z.infer<typeof headerSchema>;
/** What the server decided at the time, to tell when a later referee decides otherwise. */
export type RecordedVerdicts = z.infer<typeof verdictsSchema>;
/** What `ghostline race` knew, and the referee did not. */
export type Harness = z.infer<typeof harnessSchema>;

export function verdictsOf({ seconds, racers }: RaceReport): RecordedVerdicts {
  return { seconds, racers: racers.map(({ id, outcome, time, strikes }) => ({ id, outcome, time, strikes })) };
}

const exactRotation = record('Rotation', { x: f64, y: f64, z: f64, w: f64 });
const pauseLengths = record('Pause', { seconds: f64, recoverySeconds: f64 });

/** A decoded state encodes to the same values, except for a few rotations that have two spellings. */
function survivesPacking(rotation: Quaternion): boolean {
  const { x, y, z: depth, w } = rotation;
  const back = x === 0 && depth === 0 ? unpackYaw(packYaw(rotation)) : unpackRotation(packRotation(rotation));
  return back.x === x && back.y === y && back.z === depth && back.w === w;
}

export function writeInput(writer: ByteWriter, input: RaceInput): void {
  const rotation = input.kind === 'state' && !survivesPacking(input.state.rotation) ? input.state.rotation : null;
  writer.u8(rotation ? KIND.stateWithRotation : KIND[input.kind]);
  writer.f64(input.at);
  if ('racerId' in input) writer.uint(input.racerId);
  if (input.kind === 'state') stateField.write(writer, input.state);
  else if (input.kind === 'roundTrip') writer.f64(input.seconds);
  else if (input.kind === 'pause') pauseLengths.write(writer, input);
  else writer.text(input.reason);
  if (rotation) exactRotation.write(writer, rotation);
  writer.u8(ENTRY_END);
}

export function readInput(reader: ByteReader, kind: number): RaceInput {
  const at = reader.f64();
  if (kind === KIND.stop) return { kind: 'stop', at, reason: reader.text() };
  if (kind === KIND.pause) return { kind: 'pause', at, ...pauseLengths.read(reader) };
  const racerId = reader.uint();
  if (kind === KIND.roundTrip) return { kind: 'roundTrip', at, racerId, seconds: reader.f64() };
  if (kind === KIND.retire) return { kind: 'retire', at, racerId, reason: reader.text() };
  if (kind !== KIND.state && kind !== KIND.stateWithRotation) throw malformed(`there is no entry of kind ${kind}`);
  const state = stateField.read(reader);
  if (kind === KIND.stateWithRotation) state.rotation = exactRotation.read(reader);
  return { kind: 'state', at, racerId, state };
}
