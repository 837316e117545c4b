import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { Refusal } from '../../mock-server/src/protocol/errors.js';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { bytesOf, goldenMessages } from './golden.js';

const real = (max) => fc.double({ min: -max, max, noNaN: true });
const vector = (max) => fc.record({ x: real(max), y: real(max), z: real(max) });
const rotation = fc
  .tuple(real(1), real(1), real(1), real(1))
  .filter((parts) => Math.hypot(...parts) > 0.1)
  .map((parts) => parts.map((part) => part / Math.hypot(...parts)))
  .map(([x, y, z, w]) => ({ x, y, z, w }));
const state = fc.record({
  sim: fc.double({ min: 0, max: 7200, noNaN: true }),
  lag: real(100),
  position: vector(1e6),
  velocity: vector(1e3),
  rotation,
  grounded: fc.boolean(),
  resting: fc.boolean(),
  cuts: fc.nat(3),
  correction: fc.nat(300),
  racerState: fc.nat(255),
  mover: fc.option(fc.record({ index: fc.nat(500), position: vector(50), rotation })),
  values: fc.option(fc.uint8Array({ maxLength: 96 })),
});
const largestError = (a, b) => Math.max(...Object.keys(a).map((key) => Math.abs(a[key] - b[key])));
const degreesBetween = (a, b) =>
  (360 / Math.PI) * Math.acos(Math.min(1, Math.abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w)));

test('a state comes back within half a step of each field', () => {
  const property = fc.property(state, (sent) => {
    const [got] = clientCodec.decode(clientCodec.encode({ type: 'states', states: [sent] })).states;
    const { grounded, resting, cuts, correction, racerState, values } = sent;
    expect(got).toMatchObject({ grounded, resting, cuts, correction, racerState, values });
    expect(got.mover?.index).toBe(sent.mover?.index);
    expect(largestError({ sim: sent.sim, lag: sent.lag }, got)).toBeLessThanOrEqual(0.501 / 3600);
    expect(largestError(sent.position, got.position)).toBeLessThanOrEqual(0.501 / 256);
    expect(largestError(sent.velocity, got.velocity)).toBeLessThanOrEqual(0.501 / 16);
    expect(degreesBetween(sent.rotation, got.rotation)).toBeLessThan(0.3);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a message of protocol 3 reads the same with any bytes after it', () => {
  const messages = fc.constantFrom(...goldenMessages('server').filter(({ version }) => version === 3));
  const property = fc.property(messages, fc.uint8Array(), ({ hex, message }, later) => {
    expect(serverCodec.decode(Uint8Array.of(...bytesOf(hex), ...later))).toEqual(message);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['client', 2, clientCodec],
  ['client', 3, clientCodec],
  ['server', 2, serverCodec],
  ['server', 3, serverCodec],
])('any bytes are a %s message of protocol %i with finite numbers, or a refusal', (_side, version, codec) => {
  let decoded = 0;
  const byte = fc.oneof(fc.nat(3), fc.nat(255));
  const property = fc.property(fc.nat(40), fc.array(byte, { maxLength: 40 }), (type, body) => {
    try {
      const message = codec.decode(Uint8Array.of(type, ...body), version);
      JSON.stringify(message, (_key, value) => {
        if (typeof value === 'number') expect(Number.isFinite(value)).toBe(true);
        return value;
      });
      if (message) decoded++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(decoded).toBeGreaterThan(50);
});

test.each([Number.NaN, Number.POSITIVE_INFINITY])('a server time of %d is refused', (time) => {
  expect(() => serverCodec.decode(serverCodec.encode({ type: 'probe', id: 0, time }))).toThrow('not finite');
});
