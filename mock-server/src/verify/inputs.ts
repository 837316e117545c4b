// magic, version (u8), then deflated: what `sdk/src/verify/input_log.ts` writes.
import { inflateSync } from 'node:zlib';
import { ByteReader } from '../protocol/bytes.js';
import { Refusal } from '../protocol/errors.js';
import {
  INPUT_LEVELS,
  INPUTS_VERSION,
  MAX_ANCHORED_BODIES,
  MAX_INPUT_BYTES,
  MAX_INPUT_STEPS,
  MAX_RECORDED_ACTIONS,
  MAX_RECORDED_PROPERTIES,
  MAX_RUN_SPLITS,
} from '../protocol/limits.js';
import { InputError } from '../text/input-error.js';

export const INPUTS_EXTENSION = '.glinput';
export const INPUTS_MAGIC = 'GLIN';
/** Position, velocity and spin, and then a quaternion. */
export const BODY_NUMBERS = 13;

const MAX_INFLATED_BYTES = 4 * MAX_INPUT_BYTES;
const MAX_TEXT_BYTES = 1024;
const MAX_NUMBER = 1e9;
const ALL_ACTION_FLAGS = 31;
const MAX_PROPERTY_NUMBERS = 4;

/** A number at each step. It is 0 until the first of `steps`, and changes to a value at each. */
export interface Track {
  steps: number[];
  values: number[];
}

/** What a game read in each physics step of a run, counted from the countdown's first. */
export interface Inputs {
  steps: number;
  countdownSteps: number;
  /** The scene and the name of the client, as the game says. */
  scene: string;
  client: string;
  actions: { name: string; flags: Track; levels: Track }[];
  properties: { path: string; tracks: Track[] }[];
  /** In a step with a respawn or a correction: 1 more than the gate count of its checkpoint. */
  placedBefore: Track;
  placedWithin: Track;
  /** 1 in those steps of the countdown in which the game was paused. Later ones are left out of the run. */
  paused: Track;
  /** Each body's numbers as that step began. */
  anchors: { step: number; numbers: number[] }[];
}

/** Bytes that are no run's inputs. The message is a clause, to follow the name of the file. */
export class InputsError extends InputError {}

const damaged = (flaw: string): InputsError => new InputsError(`the inputs are damaged: ${flaw}.`);

function within(value: number, least: number, most: number, what: string): number {
  if (value >= least && value <= most) return value;
  throw damaged(`${what} is not from ${least} to ${most}`);
}

const bits = new DataView(new ArrayBuffer(4));

function floatOf(whole: number): number {
  bits.setInt32(0, within(whole, -(2 ** 31), 2 ** 31 - 1, "a property's bits"));
  return within(bits.getFloat32(0), -MAX_NUMBER, MAX_NUMBER, 'a property');
}

function readText(reader: ByteReader): string {
  const text = reader.text();
  within(Buffer.byteLength(text), 0, MAX_TEXT_BYTES, 'the length of a name');
  if (/\p{Cc}/u.test(text)) throw damaged('a name holds a control character');
  return text;
}

function readTrack(reader: ByteReader, stepCount: number, check: (value: number) => number): Track {
  const gaps = new ByteReader(reader.view(reader.uint()));
  const differences = new ByteReader(reader.view(reader.uint()));
  const track: Track = { steps: [], values: [] };
  for (let step = 0, value = 0; gaps.remaining > 0; ) {
    step = within(step + gaps.uint(), track.steps.length > 0 ? step + 1 : 0, stepCount - 1, 'the step of a change');
    value += differences.int();
    track.steps.push(step);
    track.values.push(check(value));
  }
  return track;
}

function readAnchors(reader: ByteReader, { steps, countdownSteps }: Pick<Inputs, 'steps' | 'countdownSteps'>) {
  const anchors: Inputs['anchors'] = [];
  for (let left = within(reader.uint(), 0, steps, 'the number of anchors'); left > 0; left--) {
    const step = within(reader.uint(), (anchors.at(-1)?.step ?? countdownSteps - 1) + 1, steps - 1, "an anchor's step");
    const bytes = Buffer.from(reader.view(reader.uint()));
    const bodies = within(bytes.length / 4 / BODY_NUMBERS, 1, MAX_ANCHORED_BODIES, 'the number of bodies');
    if (!Number.isInteger(bodies)) throw damaged('an anchor holds part of a body');
    const numbers = Array.from({ length: bytes.length / 4 }, (_, at) =>
      within(bytes.readFloatLE(4 * at), -MAX_NUMBER, MAX_NUMBER, 'a number of an anchor'),
    );
    for (let end = BODY_NUMBERS; end <= numbers.length; end += BODY_NUMBERS)
      within(Math.hypot(...numbers.slice(end - 4, end)), 0.999, 1.001, 'the length of a rotation');
    anchors.push({ step, numbers });
  }
  return anchors;
}

function readInputs(reader: ByteReader): Inputs {
  const steps = within(reader.uint(), 1, MAX_INPUT_STEPS, 'the number of steps');
  const countdownSteps = within(reader.uint(), 0, steps - 1, 'the length of the countdown');
  const [scene, client] = [readText(reader), readText(reader)];
  const several = <Item>(most: number, what: string, read: () => Item): Item[] =>
    Array.from({ length: within(reader.uint(), 0, most, `the number of ${what}`) }, read);
  const upTo = (most: number, what: string): Track => readTrack(reader, steps, (value) => within(value, 0, most, what));
  const actions = several(MAX_RECORDED_ACTIONS, 'actions', () => ({
    name: readText(reader),
    flags: upTo(ALL_ACTION_FLAGS, "an action's state"),
    levels: upTo(INPUT_LEVELS, "an action's strength"),
  }));
  const properties = several(MAX_RECORDED_PROPERTIES, 'properties', () => ({
    path: readText(reader),
    tracks: several(MAX_PROPERTY_NUMBERS, "a property's parts", () => readTrack(reader, steps, floatOf)),
  }));
  const [placedBefore, placedWithin] = [upTo(MAX_RUN_SPLITS, 'a checkpoint'), upTo(MAX_RUN_SPLITS, 'a checkpoint')];
  const paused = upTo(1, 'a pause');
  const anchors = readAnchors(reader, { steps, countdownSteps });
  if (reader.remaining > 0) throw damaged('bytes follow their end');
  return { steps, countdownSteps, scene, client, actions, properties, placedBefore, placedWithin, paused, anchors };
}

function unpack(file: Buffer): Buffer {
  if (file.toString('latin1', 0, INPUTS_MAGIC.length) !== INPUTS_MAGIC) {
    throw new InputsError(file.length === 0 ? 'the file is empty.' : "these are not a run's inputs.");
  }
  const version = file[INPUTS_MAGIC.length] ?? 0;
  if (version > INPUTS_VERSION) {
    throw new InputsError(
      `these inputs are version ${version}, and this Ghostline reads up to ${INPUTS_VERSION}. Update Ghostline.`,
    );
  }
  within(version, 1, INPUTS_VERSION, 'the version');
  within(file.length, 0, MAX_INPUT_BYTES, 'the number of bytes');
  try {
    return inflateSync(file.subarray(INPUTS_MAGIC.length + 1), { maxOutputLength: MAX_INFLATED_BYTES });
  } catch {
    throw damaged(`they cannot be unpacked into ${MAX_INFLATED_BYTES} bytes`);
  }
}

/** Throws an `InputsError`, and nothing else, for any bytes that are no inputs within the limits. */
export function decodeInputs(bytes: Uint8Array): Inputs {
  try {
    return readInputs(new ByteReader(unpack(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))));
  } catch (error) {
    throw error instanceof Refusal ? damaged(error.message.replace(/^Malformed message: |\.$/g, '')) : error;
  }
}
