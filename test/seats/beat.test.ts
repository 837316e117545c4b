import { expect, test } from 'vitest';
import { Venue } from '../host/venue.js';
import { gateAt, straightOutline } from '../support/straight-course.js';

const LONG = { outline: straightOutline({ gates: [gateAt(1000)] }) };

/** A racer among two others, three seconds into the race. Each of them sends ten times a second. */
function midRace(options = {}) {
  const venue = new Venue({ racers: 3 });
  const [racer, ...others] = venue.startRace(3, { ...LONG, ...options });
  venue.run(3);
  return { venue, racer, others };
}

test('in a race, pongs and most probes add no message to those that carry ghosts', () => {
  const { venue, racer } = midRace();
  const count = () => [racer.messagesDown, ...['ghosts', 'pong', 'probe'].map((type) => racer.all(type).length)];
  const before = count();
  venue.run(20);
  const [messages, ghosts, pongs, probes] = count().map((after, index) => after - before[index]);
  expect(pongs).toBe(40);
  expect(probes).toBeGreaterThan(36);
  expect(messages - ghosts).toBeGreaterThan(0);
  expect(messages - ghosts).toBeLessThanOrEqual(Math.ceil(probes / 4));
});

test('a pong says how long it was held, and never longer', () => {
  const { venue, racer } = midRace();
  racer.pings = false;
  for (let id = 1000; id < 1020; id++) {
    const sentAt = venue.now;
    racer.send({ type: 'ping', id, received: racer.received });
    venue.runUntil(() => racer.last('pong').id === id, 0.2);
    const { time, held } = racer.last('pong');
    expect(held).toBeGreaterThan(0);
    expect(time - held).toBeGreaterThanOrEqual(sentAt - 1e-9);
    expect(time - held).toBeCloseTo(sentAt, 3);
  }
});

test('when the ghosts stop, what waited for them goes alone, and later pings are answered at once', () => {
  const { venue, racer, others } = midRace();
  racer.pings = false;
  for (const other of others) other.path = () => null;
  venue.run(0.05);
  racer.send({ type: 'ping', id: 1000, received: racer.received });
  expect(racer.last('pong').id).not.toBe(1000);
  venue.runUntil(() => racer.last('pong').id === 1000, 0.25);
  expect(racer.send({ type: 'ping', id: 1001, received: racer.received }).last('pong')).toMatchObject({
    id: 1001,
    held: 0,
  });
});

test('a client that sends a backlog gets its acknowledgement without waiting for a beat', () => {
  const { racer } = midRace();
  racer.send({ type: 'report', json: 'x'.repeat(8000) });
  expect(racer.send({ type: 'ping', id: 1000, received: racer.received }).last('pong').id).toBe(1000);
});

test('the time for which an echo was held is not part of the round trip', () => {
  const venue = new Venue();
  const guest = venue.join();
  guest.echoes = false;
  venue.runUntil(() => guest.last('probe'));
  venue.run(0.3);
  guest.send({ type: 'echo', id: guest.last('probe').id, held: 0.25 });
  expect(venue.host.seatsIn('main')[0].seat.probes.roundTripSeconds).toBeCloseTo(0.05, 3);
});

test('standings that wait for a beat still come before the results', () => {
  const venue = new Venue({ racers: 2 });
  const [racer] = venue.startRace(2);
  venue.runToResults();
  const before = racer.inbox.slice(0, racer.inbox.indexOf(racer.last('results')));
  expect(before.findLast(({ type }) => type === 'standings').standings).toMatchObject(
    Array(2).fill({ outcome: 'finished' }),
  );
});

test('over UDP, nothing that must arrive shares a message with ghosts that may be lost', () => {
  const { venue, racer } = midRace({ isDatagram: true });
  racer.connection.sendUnreliable = () => {};
  racer.inbox = racer.all('welcome');
  venue.run(10);
  expect(racer.all('ghosts')).toEqual([]);
  expect(racer.all('pong')).toHaveLength(20);
});
