import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INPUT_LEVELS, MAX_INPUT_BYTES, MAX_INPUT_STEPS } from '../../mock-server/src/protocol/limits.js';
import { decodeInputs, type Inputs, InputsError } from '../../mock-server/src/verify/inputs.js';
import { encodeInputs, sealInputs } from './inputs.js';

const STEPS = 500;
const stepList = (min) =>
  fc.uniqueArray(fc.integer({ min, max: STEPS - 1 })).map((steps) => steps.sort((a, b) => a - b));
const track = (value) =>
  stepList(0).chain((steps) =>
    fc.array(value, { minLength: steps.length, maxLength: steps.length }).map((values) => ({ steps, values })),
  );
const float = fc.float({ min: -1e6, max: 1e6, noNaN: true });
const name = fc.stringMatching(/^[a-zé:/_]{0,12}$/);
const body = fc.array(float, { minLength: 9, maxLength: 9 }).map((numbers) => [...numbers, 0, 1, 0, 0]);

const anyInputs = fc.record({
  steps: fc.constant(STEPS),
  countdownSteps: fc.nat(100),
  scene: name,
  client: name,
  actions: fc.array(fc.record({ name, flags: track(fc.nat(31)), levels: track(fc.nat(INPUT_LEVELS)) }), {
    maxLength: 3,
  }),
  properties: fc.array(fc.record({ path: name, tracks: fc.array(track(float), { maxLength: 4 }) }), { maxLength: 2 }),
  placedBefore: track(fc.nat(20)),
  placedWithin: track(fc.nat(20)),
  paused: track(fc.nat(1)),
  anchors: fc
    .tuple(stepList(100), fc.array(body, { minLength: 1, maxLength: 2 }))
    .map(([steps, bodies]) => steps.map((step) => ({ step, numbers: bodies.flat() }))),
});

const stored = readFileSync(new URL('../stored/inputs-1.glinput', import.meta.url));

test('any inputs read back as they were written', () => {
  fc.assert(
    fc.property(anyInputs, (inputs) => void expect(decodeInputs(encodeInputs(inputs))).toEqual(inputs)),
    { seed: 1, numRuns: 60 },
  );
});

test('a forged or cut file is refused with its cause, or holds only finite numbers in order', () => {
  const whole = inflateSync(stored.subarray(5));
  const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
  const outcomes = new Set();
  const check = (changes, length) => {
    const forged = Buffer.from(whole);
    for (const [at, value] of changes) forged[at] = value;
    let inputs: Inputs;
    try {
      inputs = decodeInputs(sealInputs(forged.subarray(0, length ?? undefined)));
    } catch (error) {
      outcomes.add('refused');
      return error instanceof InputsError;
    }
    outcomes.add('read');
    const tracks = [
      ...inputs.actions.map(({ levels }) => levels),
      ...inputs.properties.flatMap(({ tracks }) => tracks),
    ];
    const numbers = [...tracks.flatMap(({ values }) => values), ...inputs.anchors.flatMap(({ numbers }) => numbers)];
    const isInOrder = ({ steps }) => steps.every((step, at) => step > (steps[at - 1] ?? -1) && step < inputs.steps);
    return numbers.every(Number.isFinite) && tracks.every(isInOrder);
  };
  fc.assert(fc.property(edits, fc.option(fc.nat(whole.length)), check), { seed: 1, numRuns: 300 });
  fc.assert(
    fc.property(edits, (changes) => check(changes, null)),
    { seed: 2, numRuns: 300 },
  );
  expect(outcomes).toEqual(new Set(['refused', 'read']));
});

test.each([
  ['an empty file', () => Buffer.alloc(0), /empty/],
  ['another kind of file', () => Buffer.from('ghostline-run'), /not a run's inputs/],
  ['a later version', () => Buffer.from('GLIN\x02'), /version 2.*Update Ghostline/],
  ['a file that is too large', () => Buffer.concat([stored, Buffer.alloc(MAX_INPUT_BYTES)]), /number of bytes/],
  ['a file that unpacks to 100 MB', () => sealInputs(Buffer.alloc(1e8)), /cannot be unpacked/],
  ['too many steps', (inputs) => encodeInputs({ ...inputs, steps: MAX_INPUT_STEPS + 1 }), /number of steps/],
  ['too many actions', (inputs) => encodeInputs({ ...inputs, actions: Array(65).fill(inputs.actions[0]) }), /actions/],
  [
    'an anchor that is no number',
    (inputs) => encodeInputs({ ...inputs, anchors: [{ step: inputs.countdownSteps, numbers: Array(13).fill(NaN) }] }),
    /a number of an anchor/,
  ],
])('%s is refused', (_, make, cause) => {
  expect(() => decodeInputs(make(decodeInputs(stored)))).toThrow(cause);
});

test('inputs of version 1, as the addon wrote them, open whole', () => {
  const inputs = decodeInputs(stored);
  expect(inputs).toMatchObject({
    scene: 'res://online.tscn',
    client: 'Client',
    properties: [{ path: 'Head:rotation:y' }],
  });
  expect(inputs.actions.map(({ name }) => name)).toEqual(['west', 'east', 'north', 'south', 'leap']);
  expect(inputs.placedBefore.values).toEqual([1, 0, 1, 0]);
  expect(inflateSync(encodeInputs(inputs).subarray(5))).toEqual(inflateSync(stored.subarray(5)));
});
