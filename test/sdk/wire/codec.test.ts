import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientCodec } from '../../../mock-server/src/protocol/client-messages.js';
import { ERROR_CODES } from '../../../mock-server/src/protocol/errors.js';
import { serverCodec } from '../../../mock-server/src/protocol/server-messages.js';
import { stateAt } from '../../../mock-server/src/protocol/state.js';
import { pascalCase, snakeCase } from '../../../scripts/codec/names.js';
import { bytesOf, golden3, goldenMessages, hexOf, malformedFromServer } from '../../protocol/golden.js';
import { createProject, runScript } from '../../support/godot.js';
import { BAD_TEXT, mutatedMessage } from './mutations.js';

const ENUMS = {
  phase: ['lobby', 'countdown', 'racing', 'results'],
  outcome: ['racing', 'finished', 'dnf', 'disqualified'],
  code: ['', ...Object.keys(ERROR_CODES)],
};

const UNSENT = { number: 1, string: 'unsent', boolean: true };

function argumentOf({ layout }, value) {
  if (layout.kind === 'list') return { kind: 'list', value: value.map((item) => argumentOf(layout.item, item)) };
  if (layout.kind === 'choice') return { kind: 'int', value: layout.first + layout.values.indexOf(value) };
  return { kind: layout.kind, value };
}

/** Protocol 2 leaves out the fields that are added, whatever they hold. */
function callOf({ message, version }) {
  const fields = Object.entries(clientCodec.definitions[message.type].fields).map(([name, field]) =>
    argumentOf(
      field,
      message[name] ?? (field.layout.kind === 'list' ? ['unsent'] : field.absent || UNSENT[typeof field.absent]),
    ),
  );
  return { name: pascalCase(message.type), version, fields };
}

async function inGodot({ encode = [], decode = [], check = [] }) {
  const cases = JSON.stringify({ encode: encode.map(callOf), decode, check }, (_, value) =>
    value instanceof Uint8Array ? hexOf(value) : value,
  );
  const project = createProject({ 'codec.gd': new URL('codec.gd', import.meta.url), 'cases.json': cases });
  return (await project.run('codec.gd', { allow: BAD_TEXT })).waitFor('done');
}

/** A decoded value in the SDK's terms. Godot's vectors have 32 bits. */
function asReported(value, key) {
  if (key in ENUMS) return ENUMS[key].indexOf(value);
  if (value instanceof Uint8Array) return hexOf(value);
  if (value === null || typeof value !== 'object') return value;
  if ('x' in value) return Object.values(value).map((part) => expect.closeTo(Math.fround(part), 5));
  if (Array.isArray(value)) return value.map((item) => asReported(item));
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [snakeCase(name), asReported(field, name)]));
}

/** The SDK gives a message that it skips the type 0. */
const reported = ({ hex, message }) => (message ? { ...asReported(message), type: bytesOf(hex)[0] } : { type: 0 });

function serverSays({ hex, version }) {
  try {
    serverCodec.decode(bytesOf(hex), version);
    return 'fine';
  } catch (error) {
    return error.message.includes('not UTF-8') ? 'bad text' : 'malformed';
  }
}

test('the SDK writes and reads the golden bytes of each version, and refuses the malformed ones', async () => {
  const sent = goldenMessages('client');
  const heard = [...goldenMessages('server'), ...golden3.otherServer.map((each) => ({ ...each, version: 3 }))];
  const malformed = malformedFromServer.filter((each) => serverSays(each) !== 'bad text');
  const { encoded, decoded } = await inGodot({ encode: sent, decode: [...heard, ...malformed] });
  expect(encoded).toEqual(sent.map(({ hex }) => hex));
  expect(decoded).toMatchObject([...heard.map(reported), ...malformed.map(() => null)]);
});

test('bytes that are no text read as replacement characters', async () => {
  const { decoded } = await inGodot({ decode: malformedFromServer.filter((each) => serverSays(each) === 'bad text') });
  expect(decoded).toMatchObject(Array(2).fill({ text: expect.stringMatching(/^\uFFFD+$/) }));
});

test.each([2, 3])('the SDK and the server agree on which bytes are a message of protocol %i', async (version) => {
  const bytes = fc.oneof(mutatedMessage(version), mutatedMessage(version), fc.uint8Array());
  const cases = fc.sample(bytes, { seed: 1, numRuns: 6000 }).map((each) => ({ hex: hexOf(each), version }));
  const { accepted } = await inGodot({ check: cases });
  const wrong = cases.filter((each, index) => serverSays(each) === (accepted[index] ? 'malformed' : 'fine'));
  expect(wrong).toEqual([]);
  for (const verdict of ['fine', 'malformed']) {
    expect(cases.filter((each) => serverSays(each) === verdict).length).toBeGreaterThan(300);
  }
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
  const { encoded } = await inGodot({ encode: [{ message: { type: 'states', states }, version: 3 }] });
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
