// A run's states, each as its difference from the one before, with like numbers side by side so that they deflate well.
// The addon reads the same in `sdk/src/runs/state_columns.ts`.
import { ByteReader, ByteWriter } from '../protocol/bytes.js';
import { MAX_RUN_SECONDS, MAX_RUN_STATES, MAX_VALUES_BYTES } from '../protocol/limits.js';
import {
  NO_ROTATION,
  packRotation,
  packYaw,
  type Quaternion,
  unpackRotation,
  unpackYaw,
  YAW_STEPS,
} from '../protocol/rotation.js';
import {
  extensionOf,
  POSITION_STEPS_PER_METER,
  readExtension,
  rotationFlag,
  STATE_FLAGS,
  type State,
  TIME_STEPS_PER_SECOND,
  VELOCITY_STEPS_PER_METER,
  type Vector,
} from '../protocol/state.js';
import { demand } from './run-error.js';

const { CUT_BITS, GROUNDED, HAS_YAW, HAS_ROTATION, HAS_RACER_STATE, RESTING, HAS_MOVER, HAS_VALUES } = STATE_FLAGS;

export const COLUMN_RULES = {
  RUN_HAS_EXTENSION: 1 << 5,
  RUN_FLAGS_END: 1 << 10,
  /** Far beyond any course. It keeps every sum exact. */
  RUN_MAX_POSITION_STEPS: 2 ** 30,
  RUN_MAX_VELOCITY_STEPS: 2 ** 24,
  /** Turns the sum of two velocities, times the time between them, into the way covered, all in steps. */
  RUN_WAY_DIVISOR: (2 * VELOCITY_STEPS_PER_METER * TIME_STEPS_PER_SECOND) / POSITION_STEPS_PER_METER,
};
const { RUN_HAS_EXTENSION, RUN_FLAGS_END, RUN_MAX_POSITION_STEPS, RUN_MAX_VELOCITY_STEPS, RUN_WAY_DIVISOR } =
  COLUMN_RULES;

const COLUMNS = ['flags', 'sims', 'velocities', 'positions', 'rotations', 'rides', 'extras'] as const;
type Columns<T> = Record<(typeof COLUMNS)[number], T>;
const eachColumn = <T>(make: () => T) => Object.fromEntries(COLUMNS.map((name) => [name, make()])) as Columns<T>;

const ZERO: Vector = { x: 0, y: 0, z: 0 };
const each = (value: (axis: keyof Vector) => number): Vector => ({ x: value('x'), y: value('y'), z: value('z') });
const inUnits = (steps: Vector, perUnit: number): Vector => each((axis) => steps[axis] / perUnit);
const inSteps = (vector: Vector, perUnit: number, limit: number): Vector =>
  each((axis) => Math.max(-limit, Math.min(limit, Math.round(vector[axis] * perUnit))));

/** The fields of a packed rotation, as their first bit and their number of values. */
const ROTATION_FIELDS = [
  [30, 4],
  [20, 1024],
  [10, 1024],
  [0, 1024],
] as const;
const YAW_FIELDS = [[0, YAW_STEPS]] as const;
type BitFields = typeof ROTATION_FIELDS | typeof YAW_FIELDS;

/** What both directions remember of the state before, in steps. */
class Before {
  sim = 0;
  position = ZERO;
  velocity = ZERO;
  yaw = 0;
  rotation = 0;
  ridePosition = ZERO;
  rideRotation = 0;

  positionAt(sim: number, velocity: Vector): Vector {
    const way = (axis: keyof Vector): number => (this.velocity[axis] + velocity[axis]) * (sim - this.sim);
    return each((axis) => this.position[axis] + Math.floor(way(axis) / RUN_WAY_DIVISOR));
  }
}

function writeChange(column: ByteWriter, from: Vector, to: Vector): Vector {
  for (const axis of ['x', 'y', 'z'] as const) column.int(to[axis] - from[axis]);
  return to;
}

function readChange(column: ByteReader, from: Vector, limit: number): Vector {
  const to = each((axis) => from[axis] + column.int());
  demand(Math.max(Math.abs(to.x), Math.abs(to.y), Math.abs(to.z)) <= limit, 'a place or a speed is out of range');
  return to;
}

/** Each field goes the shorter way round. */
function writeTurn(column: ByteWriter, fields: BitFields, from: number, to: number): number {
  for (const [shift, size] of fields)
    column.int((((to >>> shift) - (from >>> shift) + size / 2) & (size - 1)) - size / 2);
  return to;
}

function readTurn(column: ByteReader, fields: BitFields, from: number): number {
  let bits = 0;
  for (const [shift, size] of fields) bits += (((from >>> shift) + column.int()) & (size - 1)) * 2 ** shift;
  return bits;
}

function writeState(columns: Columns<ByteWriter>, before: Before, state: State): void {
  const { rotation, mover, values, racerState } = state;
  const extension = extensionOf(state);
  const flags =
    (state.cuts & CUT_BITS) |
    (state.grounded ? GROUNDED : 0) |
    rotationFlag(rotation) |
    (extension ? RUN_HAS_EXTENSION : 0) |
    (racerState ? HAS_RACER_STATE : 0) |
    (state.resting ? RESTING : 0) |
    (mover ? HAS_MOVER : 0) |
    (values ? HAS_VALUES : 0);
  columns.flags.uint(flags);
  const sim = Math.round(state.sim * TIME_STEPS_PER_SECOND);
  const velocity = inSteps(state.velocity, VELOCITY_STEPS_PER_METER, RUN_MAX_VELOCITY_STEPS);
  const position = inSteps(state.position, POSITION_STEPS_PER_METER, RUN_MAX_POSITION_STEPS);
  columns.sims.uint(sim - before.sim);
  writeChange(columns.velocities, before.velocity, velocity);
  writeChange(columns.positions, before.positionAt(sim, velocity), position);
  Object.assign(before, { sim, velocity, position });
  if (flags & HAS_YAW) before.yaw = writeTurn(columns.rotations, YAW_FIELDS, before.yaw, packYaw(rotation));
  if (flags & HAS_ROTATION) {
    before.rotation = writeTurn(columns.rotations, ROTATION_FIELDS, before.rotation, packRotation(rotation));
  }
  if (mover) {
    columns.rides.uint(mover.index);
    const place = inSteps(mover.position, POSITION_STEPS_PER_METER, RUN_MAX_POSITION_STEPS);
    before.ridePosition = writeChange(columns.rides, before.ridePosition, place);
    before.rideRotation = writeTurn(columns.rides, ROTATION_FIELDS, before.rideRotation, packRotation(mover.rotation));
  }
  if (racerState) columns.extras.u8(racerState);
  if (extension) columns.extras.blob(extension);
  if (values) columns.extras.blob(values);
}

function readRotation(column: ByteReader, before: Before, flags: number): Quaternion {
  if (flags & HAS_YAW) {
    demand(!(flags & HAS_ROTATION), 'a state has two rotations');
    before.yaw = readTurn(column, YAW_FIELDS, before.yaw);
    return unpackYaw(before.yaw);
  }
  if (!(flags & HAS_ROTATION)) return NO_ROTATION;
  before.rotation = readTurn(column, ROTATION_FIELDS, before.rotation);
  return unpackRotation(before.rotation);
}

function readRide(column: ByteReader, before: Before): State['mover'] {
  const index = column.uint();
  before.ridePosition = readChange(column, before.ridePosition, RUN_MAX_POSITION_STEPS);
  before.rideRotation = readTurn(column, ROTATION_FIELDS, before.rideRotation);
  const position = inUnits(before.ridePosition, POSITION_STEPS_PER_METER);
  return { index, position, rotation: unpackRotation(before.rideRotation) };
}

function readState(columns: Columns<ByteReader>, before: Before, isFirst: boolean): State {
  const flags = columns.flags.uint();
  demand(flags < RUN_FLAGS_END, 'a state has unknown flags');
  const sim = before.sim + columns.sims.uint();
  demand(sim <= MAX_RUN_SECONDS * TIME_STEPS_PER_SECOND && (isFirst || sim > before.sim), 'a time is out of range');
  const velocity = readChange(columns.velocities, before.velocity, RUN_MAX_VELOCITY_STEPS);
  const position = readChange(columns.positions, before.positionAt(sim, velocity), RUN_MAX_POSITION_STEPS);
  Object.assign(before, { sim, velocity, position });
  const racerState = flags & HAS_RACER_STATE ? columns.extras.u8() : 0;
  const extension = flags & RUN_HAS_EXTENSION ? columns.extras.view(columns.extras.uint()) : null;
  const values = flags & HAS_VALUES ? columns.extras.blob() : null;
  demand((values?.length ?? 0) <= MAX_VALUES_BYTES, 'a state is too long');
  const state: State = {
    cuts: flags & CUT_BITS,
    grounded: (flags & GROUNDED) !== 0,
    resting: (flags & RESTING) !== 0,
    sim: sim / TIME_STEPS_PER_SECOND,
    position: inUnits(position, POSITION_STEPS_PER_METER),
    velocity: inUnits(velocity, VELOCITY_STEPS_PER_METER),
    rotation: readRotation(columns.rotations, before, flags),
    lag: 0,
    racerState,
    mover: flags & HAS_MOVER ? readRide(columns.rides, before) : null,
    values,
    correction: 0,
  };
  if (extension) readExtension(extension, state);
  return state;
}

export function writeStates(writer: ByteWriter, states: State[]): void {
  const columns = eachColumn(() => new ByteWriter());
  const before = new Before();
  for (const state of states) writeState(columns, before, state);
  writer.uint(states.length);
  for (const name of COLUMNS) writer.blob(columns[name].take());
}

export function readStates(reader: ByteReader): State[] {
  const length = reader.uint();
  demand(length > 0 && length <= MAX_RUN_STATES, `it must have 1 to ${MAX_RUN_STATES} states`);
  const columns = eachColumn(() => new ByteReader(reader.view(reader.uint())));
  const before = new Before();
  return Array.from({ length }, (_, at) => readState(columns, before, at === 0));
}
