import { describe, expect, test } from 'vitest';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { PROTOCOL_VERSION } from '../../mock-server/src/protocol/limits.js';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { bytesOf, golden, hexOf } from './golden.js';

test('the golden bytes are of this version', () => {
  expect(golden.version).toBe(PROTOCOL_VERSION);
});

describe.each([
  ['client', clientCodec],
  ['server', serverCodec],
])("the server's codec for %s messages", (side, codec) => {
  test.each(golden[side])('reads and writes $name', ({ hex, message }) => {
    expect(codec.decode(bytesOf(hex))).toEqual(message);
    expect(hexOf(codec.encode(message))).toBe(hex);
  });
});

test.each(golden.malformedFromServer)('$name is malformed', ({ hex }) => {
  expect(() => serverCodec.decode(bytesOf(hex))).toThrow(/^Malformed message/);
});
