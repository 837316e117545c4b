import { expect, test, vi } from 'vitest';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { straightOutline } from '../support/straight-course.js';
import { Venue } from './venue.js';

/** Opens a connection now. The function that it returns lets its hello arrive, and gives the code that ends it. */
function dialAndAbandon(venue, guest, { opensLate = false } = {}) {
  const hello = {
    ...guest.hello,
    token: guest.last('welcome').token,
    received: guest.received,
    dial: ++guest.hello.dial,
  };
  const close = vi.fn();
  const connection = { send() {}, close, bufferedBytes: 0 };
  const listener = opensLate ? null : venue.host.accept(connection, venue.now);
  return () => {
    (listener ?? venue.host.accept(connection, venue.now)).receive(clientCodec.encode(hello), venue.now);
    return close.mock.lastCall?.[0];
  };
}

test.each([
  [2, false],
  [3, false],
  [3, true],
])(
  "in protocol %i, an abandoned dial's late hello leaves the live connection alone (opened late: %s)",
  (version, opensLate) => {
    const venue = new Venue({ racers: 1 });
    const [racer] = venue.startRace(1, { version });
    racer.cut();
    const arrive = dialAndAbandon(venue, racer, { opensLate });
    venue.run(0.1);
    racer.resume();
    expect(arrive()).toBe('reconnect');
    expect(venue.runToResults().racers).toMatchObject([{ outcome: 'finished' }]);
    expect(racer.closedWith).toBeUndefined();
  },
);

test.each([2, 3])('in protocol %i, a later dial still replaces the connection before it', (version) => {
  const venue = new Venue();
  const guest = venue.join({ version }).resume();
  venue.run(0.1);
  expect(dialAndAbandon(venue, guest)()).toBeUndefined();
  expect(guest.closedWith).toBe('replaced');
});

const player = { name: 'Ada', playerId: 'ada', isDatagram: true };

test.each([0.1, 2, 20])(
  'a UDP game that is killed and run again %d s later soon has its room, also for an edited course',
  (seconds) => {
    const venue = new Venue({ roomSize: 1 });
    const killed = venue.join(player);
    venue.run(1);
    killed.frozen = true;
    venue.run(seconds);
    const again = venue.join({ ...player, outline: straightOutline({ laps: 2 }) });
    venue.runUntil(() => again.last('welcome'), Math.max(0, 4.1 - seconds));
    again.ready();
    venue.runUntil(() => again.start, 5.1);
    expect(killed.closedWith).toBe('replaced');
  },
);

test('two running copies of a UDP game both keep their seats', () => {
  const venue = new Venue();
  const first = venue.join(player);
  venue.run(1.2);
  const second = venue.join(player);
  venue.runUntil(() => second.last('welcome'), 0.6);
  venue.run(10);
  expect(first.last('lobby').racers).toMatchObject([{ away: false }, { away: false }]);
});

test('a copy that is only frozen keeps its seat where the transport would have told of its end', () => {
  const venue = new Venue();
  const first = venue.join({ ...player, isDatagram: false });
  first.frozen = true;
  venue.run(20);
  expect(venue.join(player).last('welcome')).toBeDefined();
  expect(first.closedWith).toBeUndefined();
});

test('a login check that never answers is named as the cause', () => {
  const venue = new Venue({ admit: () => new Promise(() => {}) });
  const guest = venue.join();
  venue.run(21);
  expect(guest.last('bye').reason).toMatch(/login check took over 20 s/);
});
