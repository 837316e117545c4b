import fc from 'fast-check';
import { ByteReader, ByteWriter } from '../../mock-server/src/protocol/bytes.js';
import { NO_ROTATION, unpackRotation, unpackYaw } from '../../mock-server/src/protocol/rotation.js';
import { stateField } from '../../mock-server/src/protocol/state.js';
import { markOf } from '../../mock-server/src/run/course-mark.js';
import { encodeRun, sealRun, unsealRun } from '../../mock-server/src/run/run-format.js';
import { straightCourse, walking } from '../support/straight-course.js';

/** A walk along the straight course, with `more` in place of its own fields. */
export function walkedRun(more = {}, course = straightCourse()) {
  const { name, tickRate, laps, pixelsPerMeter } = course;
  return {
    ...{ id: 'race-1', className: '', name: 'Ada', playerData: '', time: 6, splits: [2, 4, 6], slot: 0, seed: 0 },
    ...{ body: null, enforced: true, honest: true },
    course: { name, revision: 1, tickRate, laps, pixelsPerMeter, mark: markOf(course) },
    states: Array.from({ length: 62 }, (_, at) => walking(at / 10)),
    ...more,
  };
}

function overTheWire(state) {
  const writer = new ByteWriter();
  stateField.write(writer, state);
  return stateField.read(new ByteReader(writer.take()));
}

const vector = (steps, most) => {
  const axis = fc.integer({ min: -most * steps, max: most * steps }).map((value) => value / steps);
  return fc.record({ x: axis, y: axis, z: axis }, { noNullPrototype: true });
};
const tilted = fc.integer({ min: 0, max: 2 ** 32 - 1 }).map(unpackRotation);
const words = fc.string({ unit: 'grapheme', maxLength: 3 }).filter((text) => !/[\0\ufeff]/.test(text));

const anyState = fc.record({
  gap: fc.integer({ min: 1, max: 7200 }),
  cuts: fc.nat(3),
  grounded: fc.boolean(),
  resting: fc.boolean(),
  position: vector(256, 30_000),
  velocity: vector(16, 1000),
  rotation: fc.oneof(fc.constant(NO_ROTATION), fc.nat(65_535).map(unpackYaw), tilted),
  racerState: fc.nat(255),
  mover: fc.option(fc.record({ index: fc.nat(255), position: vector(256, 100), rotation: tilted })),
  values: fc.option(fc.uint8Array({ minLength: 1, maxLength: 96 })),
  move: fc.constantFrom(undefined, 'dash', 'élan'),
  body: fc.constantFrom(undefined, { radius: 0.3, below: 0, above: 0.9 }),
  atGoal: fc.constantFrom(undefined, true),
});

export const anyRun = fc
  .record({
    name: words,
    className: words,
    playerData: fc.constantFrom('', '{"hat":"red"}'),
    slot: fc.nat(128),
    seed: fc.nat(),
    honest: fc.boolean(),
    body: fc.option(fc.constant({ radius: 0.5, below: 0, above: 1.8 })),
    splits: fc.array(
      fc.nat(7_200_000).map((ms) => ms / 1000),
      { minLength: 1 },
    ),
    states: fc.array(anyState, { minLength: 1, maxLength: 20 }),
  })
  .map(({ states, ...header }) => {
    let steps = 0;
    const timed = states.map(({ gap, ...state }) => {
      steps += gap;
      return overTheWire({ ...state, sim: steps / 3600, lag: 0, correction: 0 });
    });
    return walkedRun({ ...header, states: timed });
  });

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });

function edited(bytes, changes) {
  const copy = Buffer.from(bytes);
  for (const [at, value] of changes) copy[at % copy.length] = value;
  return copy;
}

/** As a disk or a download leaves it. */
export const damagedFile = fc
  .tuple(anyRun.map(encodeRun), edits, fc.nat(), fc.boolean())
  .chain(([file, changes, length, isCut]) => {
    const bytes = isCut ? file.subarray(0, length % file.length) : edited(file, changes);
    return fc.constant(file.equals(bytes) ? file.subarray(1) : bytes);
  });

/** With a checksum that fits, as somebody who knows the format would make it. */
export const forgedFile = fc
  .tuple(anyRun.map(encodeRun), edits)
  .map(([file, changes]) => sealRun(edited(unsealRun(file), changes), 1));
