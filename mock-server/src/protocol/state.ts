import { ByteReader, ByteWriter } from './bytes.js';
import { malformed } from './errors.js';
import { canGrow, type Field, seconds } from './fields.js';
import { MAX_MOVE_NAME_BYTES, MAX_VALUES_BYTES } from './limits.js';
import { NO_ROTATION, packRotation, packYaw, type Quaternion, unpackRotation, unpackYaw } from './rotation.js';

export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** Where a racer is, in metres with Y up. It is all that a client can say about its race. */
export interface State {
  /** Seconds of physics that the client has run since the start. */
  sim: number;
  /** The `time` stamp, as seconds behind: the client's estimate of the server time is start + sim + lag. */
  lag: number;
  position: Vector;
  /** The last physics step's movement, divided by its length. */
  velocity: Vector;
  rotation: Quaternion;
  /** The racer touched a floor, wall or ceiling in some step since the previous state. */
  grounded: boolean;
  /** The racer stays here until the next state says otherwise. */
  resting: boolean;
  /** Respawns, corrections and teleports so far, modulo 4. A change means that no path joins two states. */
  cuts: number;
  /** The number of the last correction that the client carried out. */
  correction: number;
  /** The game's own small number, for animation. */
  racerState: number;
  /** The pose relative to the mover that the racer rides. */
  mover: { index: number; position: Vector; rotation: Quaternion } | null;
  /** The game's synced properties, which the server relays unread. */
  values: Uint8Array | null;
  /** The game's name for the move that the racer is using, if it gives one. Only the referee reads it. */
  move?: string | undefined;
  /** How far the racer's body reaches from its origin from now on. Only the referee reads it. */
  body?: { radius: number; below: number; above: number } | undefined;
  /** The game has stopped the racer in its own goal. Only the referee reads it. */
  atGoal?: true | undefined;
}

/** Every usual physics rate divides it, so sim is exact. */
export const TIME_STEPS_PER_SECOND = 3600;
export const POSITION_STEPS_PER_METER = 256;
export const VELOCITY_STEPS_PER_METER = 16;
export const CUT_MODULUS = 4;

export const simSeconds = seconds(TIME_STEPS_PER_SECOND);

// The usual flags come first, so that they fit the varint's first byte.
export const STATE_FLAGS = {
  CUT_BITS: CUT_MODULUS - 1,
  GROUNDED: 1 << 2,
  HAS_YAW: 1 << 3,
  HAS_ROTATION: 1 << 4,
  HAS_LAG: 1 << 5,
  HAS_RACER_STATE: 1 << 6,
  RESTING: 1 << 7,
  HAS_MOVER: 1 << 8,
  HAS_VALUES: 1 << 9,
  HAS_CORRECTION: 1 << 10,
  /** The last flag, and not in protocol 2. It stands for a blob that holds every later field. */
  HAS_EXTENSION: 1 << 11,
};
const { CUT_BITS, GROUNDED, HAS_YAW, HAS_ROTATION, HAS_LAG, HAS_RACER_STATE, RESTING } = STATE_FLAGS;
const { HAS_MOVER, HAS_VALUES, HAS_CORRECTION, HAS_EXTENSION } = STATE_FLAGS;

/** The extension starts with these bits, and then has the field of each one that is set. */
export const EXTENSION_BITS = { HAS_MOVE: 1 << 0, HAS_BODY: 1 << 1, AT_GOAL: 1 << 2 };
const { HAS_MOVE, HAS_BODY, AT_GOAL } = EXTENSION_BITS;
export const BODY_STEPS_PER_METER = 100;

function writeVector(writer: ByteWriter, { x, y, z }: Vector, steps: number): void {
  writer.int(Math.round(x * steps));
  writer.int(Math.round(y * steps));
  writer.int(Math.round(z * steps));
}

function readVector(reader: ByteReader, steps: number): Vector {
  return { x: reader.int() / steps, y: reader.int() / steps, z: reader.int() / steps };
}

export function rotationFlag(rotation: Quaternion): number {
  if (rotation.x !== 0 || rotation.z !== 0) return HAS_ROTATION;
  return rotation.y === 0 ? 0 : HAS_YAW;
}

export function extensionOf({ move, body, atGoal }: State): Uint8Array | null {
  if (!move && !body && !atGoal) return null;
  const writer = new ByteWriter();
  writer.uint((move ? HAS_MOVE : 0) | (body ? HAS_BODY : 0) | (atGoal ? AT_GOAL : 0));
  if (move) writer.text(move);
  if (body)
    for (const meters of [body.radius, body.below, body.above]) writer.uint(Math.round(meters * BODY_STEPS_PER_METER));
  return writer.take();
}

/** What the server cannot judge, it neither relays nor records: the fields of later bits are skipped. */
export function readExtension(bytes: Uint8Array, state: State): void {
  const reader = new ByteReader(bytes);
  const bits = reader.remaining > 0 ? reader.uint() : 0;
  const before = reader.remaining;
  const move = bits & HAS_MOVE ? reader.text() : '';
  if (before - reader.remaining > MAX_MOVE_NAME_BYTES + 1)
    throw malformed(`a move's name exceeds ${MAX_MOVE_NAME_BYTES} bytes`);
  if (move) state.move = move;
  const meters = (): number => reader.uint() / BODY_STEPS_PER_METER;
  if (bits & HAS_BODY) state.body = { radius: meters(), below: meters(), above: meters() };
  if (bits & AT_GOAL) state.atGoal = true;
}

function writeState(writer: ByteWriter, state: State): void {
  const extension = canGrow(writer) ? extensionOf(state) : null;
  const lagSteps = Math.round(state.lag * TIME_STEPS_PER_SECOND);
  const flags =
    (state.cuts & CUT_BITS) |
    (state.grounded ? GROUNDED : 0) |
    rotationFlag(state.rotation) |
    (lagSteps === 0 ? 0 : HAS_LAG) |
    (state.racerState === 0 ? 0 : HAS_RACER_STATE) |
    (state.resting ? RESTING : 0) |
    (state.mover ? HAS_MOVER : 0) |
    (state.values ? HAS_VALUES : 0) |
    (state.correction === 0 ? 0 : HAS_CORRECTION) |
    (extension ? HAS_EXTENSION : 0);
  writer.uint(flags);
  writer.uint(Math.round(state.sim * TIME_STEPS_PER_SECOND));
  writeVector(writer, state.position, POSITION_STEPS_PER_METER);
  writeVector(writer, state.velocity, VELOCITY_STEPS_PER_METER);
  if (flags & HAS_YAW) writer.u16(packYaw(state.rotation));
  if (flags & HAS_ROTATION) writer.u32(packRotation(state.rotation));
  if (flags & HAS_LAG) writer.int(lagSteps);
  if (flags & HAS_RACER_STATE) writer.u8(state.racerState);
  if (state.mover) {
    writer.uint(state.mover.index);
    writeVector(writer, state.mover.position, POSITION_STEPS_PER_METER);
    writer.u32(packRotation(state.mover.rotation));
  }
  if (state.values) writer.blob(state.values);
  if (flags & HAS_CORRECTION) writer.uint(state.correction);
  if (extension) writer.blob(extension);
}

function readRotation(reader: ByteReader, flags: number): Quaternion {
  if (flags & HAS_YAW && flags & HAS_ROTATION) throw malformed('a state has two rotations');
  if (flags & HAS_YAW) return unpackYaw(reader.u16());
  return flags & HAS_ROTATION ? unpackRotation(reader.u32()) : NO_ROTATION;
}

function readMover(reader: ByteReader): State['mover'] {
  return {
    index: reader.uint(),
    position: readVector(reader, POSITION_STEPS_PER_METER),
    rotation: unpackRotation(reader.u32()),
  };
}

function readValues(reader: ByteReader): Uint8Array {
  const values = reader.blob();
  if (values.length > MAX_VALUES_BYTES) throw malformed(`a state's values exceed ${MAX_VALUES_BYTES} bytes`);
  return values;
}

function readState(reader: ByteReader): State {
  const flags = reader.uint();
  if (flags >= (canGrow(reader) ? 2 * HAS_EXTENSION : HAS_EXTENSION)) throw malformed('a state has unknown flags');
  const state: State = {
    cuts: flags & CUT_BITS,
    grounded: (flags & GROUNDED) !== 0,
    resting: (flags & RESTING) !== 0,
    sim: reader.uint() / TIME_STEPS_PER_SECOND,
    position: readVector(reader, POSITION_STEPS_PER_METER),
    velocity: readVector(reader, VELOCITY_STEPS_PER_METER),
    rotation: readRotation(reader, flags),
    lag: flags & HAS_LAG ? reader.int() / TIME_STEPS_PER_SECOND : 0,
    racerState: flags & HAS_RACER_STATE ? reader.u8() : 0,
    mover: flags & HAS_MOVER ? readMover(reader) : null,
    values: flags & HAS_VALUES ? readValues(reader) : null,
    correction: flags & HAS_CORRECTION ? reader.uint() : 0,
  };
  if (flags & HAS_EXTENSION) readExtension(reader.view(reader.uint()), state);
  return state;
}

export const stateField: Field<State> = { layout: { kind: 'state' }, write: writeState, read: readState };

/** A racer standing at `position` at the start. */
export function stateAt(position: Vector): State {
  return {
    cuts: 0,
    grounded: true,
    resting: false,
    sim: 0,
    position,
    velocity: { x: 0, y: 0, z: 0 },
    rotation: NO_ROTATION,
    lag: 0,
    racerState: 0,
    mover: null,
    values: null,
    correction: 0,
  };
}
