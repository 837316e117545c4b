import { describe, expect, test } from 'vitest';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION } from '../../mock-server/src/protocol/limits.js';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { bytesOf, golden2, golden3, goldenMessages, hexOf, malformedFromServer } from './golden.js';

test('there are golden bytes of the oldest and the newest version', () => {
  expect([golden2.version, golden3.version]).toEqual([OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION]);
});

describe.each([
  ['client', clientCodec, golden3.laterClient],
  ['server', serverCodec, golden3.otherServer],
])("the server's codec for %s messages", (side, codec, fromOtherVersions) => {
  test.each(goldenMessages(side))('reads and writes $name in protocol $version', ({ hex, message, version }) => {
    expect(codec.decode(bytesOf(hex), version)).toMatchObject(message);
    expect(hexOf(codec.encode(message, version))).toBe(hex);
  });

  test.each(fromOtherVersions)('reads what it knows of $name', ({ hex, message }) => {
    expect(codec.decode(bytesOf(hex))).toEqual(message);
  });

  test('sends no message that protocol 2 lacks without a capability', () => {
    const released = new Set(golden2[side].map(({ message }) => message.type));
    const unguarded = Object.keys(codec.definitions).filter(
      (type) => !released.has(type) && !codec.capabilityFor(type),
    );
    expect(unguarded).toEqual([]);
  });

  test('gives each message a type of its own', () => {
    const ids = Object.values(codec.definitions).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  });
});

test.each(malformedFromServer)('$name is malformed in protocol $version', ({ hex, version }) => {
  expect(() => serverCodec.decode(bytesOf(hex), version)).toThrow(/^Malformed message/);
});
