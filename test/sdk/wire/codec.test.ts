import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientCodec } from '../../../mock-server/src/protocol/client-messages.js';
import { ERROR_CODES } from '../../../mock-server/src/protocol/errors.js';
import { serverCodec } from '../../../mock-server/src/protocol/server-messages.js';
import { stateAt } from '../../../mock-server/src/protocol/state.js';
import { bytesOf, golden, hexOf } from '../../protocol/golden.js';
import { createProject, runScript } from '../../support/godot.js';
import { mutatedMessage } from './mutations.js';

const ENUMS = {
  phase: ['lobby', 'countdown', 'racing', 'results'],
  outcome: ['racing', 'finished', 'dnf', 'disqualified'],
  code: ['', ...Object.keys(ERROR_CODES)],
};

async function inGodot({ encode = [], decode = [], check = [] }) {
  const cases = JSON.stringify({ encode, decode, check }, (_, value) =>
    value instanceof Uint8Array ? hexOf(value) : value,
  );
  const project = createProject({ 'codec.gd': new URL('codec.gd', import.meta.url), 'cases.json': cases });
  return (await project.run('codec.gd')).waitFor('done');
}

/** A decoded value in the SDK's terms. Godot's vectors have 32 bits. */
function asReported(value, key) {
  if (key in ENUMS) return ENUMS[key].indexOf(value);
  if (value instanceof Uint8Array) return hexOf(value);
  if (value === null || typeof value !== 'object') return value;
  if ('x' in value) return Object.values(value).map((part) => expect.closeTo(Math.fround(part), 5));
  const entries = Object.entries(value).map(([name, field]) =>
    Array.isArray(field)
      ? ['items', field.map((item) => asReported(name === 'ids' ? { id: item } : item))]
      : [name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`), asReported(field, name)],
  );
  return Object.fromEntries(entries);
}

function serverReads(bytes) {
  try {
    serverCodec.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

test('the SDK writes and reads the golden bytes, and refuses the malformed ones', async () => {
  const { encoded, decoded } = await inGodot({
    encode: golden.client.map(({ message }) => message),
    decode: [...golden.server, ...golden.malformedFromServer].map(({ hex }) => hex),
  });
  expect(encoded).toEqual(golden.client.map(({ hex }) => hex));
  expect(decoded).toEqual([
    ...golden.server.map(({ hex, message }) => ({ ...asReported(message), type: bytesOf(hex)[0] })),
    ...golden.malformedFromServer.map(() => null),
  ]);
});

test('the SDK and the server agree on which bytes are a message, and no bytes raise an error', async () => {
  const cases = fc.sample(fc.oneof(mutatedMessage, mutatedMessage, fc.uint8Array()), { seed: 1, numRuns: 6000 });
  const { accepted } = await inGodot({ check: cases });
  expect(cases.filter((bytes, index) => serverReads(bytes) !== accepted[index]).map(hexOf)).toEqual([]);
  expect(cases.filter(serverReads).length).toBeGreaterThan(300);
});

test('any pose reaches the server within a step of the wire', async () => {
  const within = (limit) => fc.integer({ min: -1e6, max: 1e6 }).map((steps) => (steps / 1e6) * limit);
  const rotation = fc
    .tuple(fc.boolean(), within(1), within(1), within(1), within(1))
    .map(([tilts, x, y, z, w]) => [tilts ? x : 0, y, tilts ? z : 0, w])
    .filter((parts) => Math.hypot(...parts) > 0.1)
    .map((parts) => Object.fromEntries(parts.map((part, index) => ['xyzw'[index], part / Math.hypot(...parts)])));
  const pose = fc.record({ position: fc.record({ x: within(2000), y: within(50), z: within(1) }), rotation });
  const poses = fc.sample(pose, { seed: 2, numRuns: 500 });
  const states = poses.map((each) => ({ ...stateAt(each.position), rotation: each.rotation }));
  const { encoded } = await inGodot({ encode: [{ type: 'states', states }] });
  const received = clientCodec.decode(bytesOf(encoded[0])).states;
  poses.forEach(({ position, rotation: sent }, index) => {
    const got = received[index];
    for (const axis of 'xyz') expect(Math.abs(got.position[axis] - position[axis])).toBeLessThan(0.0021);
    const cosine = [...'xyzw'].reduce((sum, part) => sum + got.rotation[part] * sent[part], 0);
    expect(2 * Math.acos(Math.min(1, Math.abs(cosine)))).toBeLessThan(0.005);
  });
});

test("GhostlineClient.Failure is the protocol's table of final errors", async () => {
  const failures = await runScript('extends Node\nfunc _ready() -> void:\n\tProbe.finish(GhostlineClient.Failure)\n');
  const final = Object.entries(ERROR_CODES).filter(([name]) => name !== 'reconnect');
  expect(failures).toEqual(Object.fromEntries(final.map(([name, code]) => [name.toUpperCase(), code])));
});
