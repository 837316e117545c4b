import { expect, test } from 'vitest';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { Venue } from './venue.js';

test.each([
  [{ version: 2 }, { version: 2, capabilities: [] }],
  [{ capabilities: [] }, { version: 3, capabilities: [] }],
  [
    { version: 9, capabilities: ['time-travel', 'beat'] },
    { version: 3, capabilities: ['beat'] },
  ],
])('a hello with %j is welcomed with what both sides know', (hello, agreed) => {
  expect(new Venue().join(hello).last('welcome')).toMatchObject(agreed);
});

test('clients of protocols 2 and 3 race each other and see the same', () => {
  const venue = new Venue({ racers: 3 });
  const [old, plain] = [venue.join({ version: 2 }).ready(), venue.join({ capabilities: [] }).ready()];
  const [current] = venue.startRace(1);
  expect(venue.runToResults().racers.map(({ outcome }) => outcome)).toEqual(Array(3).fill('finished'));
  venue.run(0.25);
  expect(old.statesOf(plain).length).toBeGreaterThan(50);
  expect(old.statesOf(plain)).toEqual(current.statesOf(plain));
  for (const type of ['results', 'standings', 'lobby']) expect(old.last(type)).toEqual(current.last(type));
  for (const guest of [old, plain]) expect(guest.messagesDown).toBe(guest.inbox.length);
});

test('unknown types are skipped, and the sequenced ones are counted', () => {
  const venue = new Venue();
  const guest = venue.join();
  guest.sendBytes(Uint8Array.of(15, 1, 2, 3));
  guest.sendBytes(Uint8Array.of(200, 1, 2, 3));
  guest.send({ type: 'bundle', messages: [Uint8Array.of(201), clientCodec.encode({ type: 'ready', ready: true })] });
  expect(guest.resume().last('welcome').received).toBe(3);
  venue.run(1);
  expect(guest.last('lobby').racers).toMatchObject([{ ready: true }]);
});

test.each([
  ['an unknown type', Uint8Array.of(200)],
  ['a bundle', clientCodec.encode({ type: 'bundle', messages: [Uint8Array.of(16, 1)] })],
  ['a byte past the end', Uint8Array.of(16, 1, 0)],
])('in protocol 2, %s is still malformed', (_, bytes) => {
  const guest = new Venue().join({ version: 2 });
  guest.sendBytes(bytes);
  expect(guest.closedWith).toBe('malformed');
});

test.each([
  ['nothing', []],
  ['an empty message', [new Uint8Array()]],
  ['a bundle', [clientCodec.encode({ type: 'bundle', messages: [Uint8Array.of(16, 1)] })]],
])('a bundle of %s is malformed', (_, messages) => {
  expect(new Venue().join().send({ type: 'bundle', messages }).closedWith).toBe('malformed');
});

test('messages in a bundle count toward the limit one by one', () => {
  const guest = new Venue().join();
  expect(guest.send({ type: 'bundle', messages: Array(25_000).fill(Uint8Array.of(15)) }).closedWith).toBe(
    'limit_exceeded',
  );
});
