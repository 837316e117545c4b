import { expect, test } from 'vitest';
import { Venue } from '../host/venue.js';
import { straightOutline, WALKER, walking } from '../support/straight-course.js';

const seatOf = (venue, guest) => venue.host.seatsIn('main').find(({ seat }) => seat.id === guest.id).seat;

test('a resume delivers the events that the dead link lost, once and in order', () => {
  const venue = new Venue({ racers: 1 });
  const [racer] = venue.startRace(1);
  racer.frozen = true;
  for (const name of 'abc') seatOf(venue, racer).send({ type: 'event', name, json: '0' });
  racer.cut();
  racer.frozen = false;
  racer.resume().resume();
  expect(racer.all('event').map(({ name }) => name)).toEqual(['a', 'b', 'c']);
  expect(racer.last('welcome')).toMatchObject({ racerId: 1, received: 2 });
});

test("the late close of a half-open link leaves the resumed racer's seat alone", () => {
  const venue = new Venue({ racers: 1 });
  const [racer] = venue.startRace(1);
  const oldLink = racer.link;
  racer.resume();
  oldLink.closed(venue.now);
  oldLink.receive(Uint8Array.of(255), venue.now);
  expect(venue.runToResults().racers).toMatchObject([{ outcome: 'finished' }]);
  expect(racer.last('lobby').racers).toMatchObject([{ away: false }]);
});

test('a seat outlasts 120 s of silence, as away, and past 125 s its owner is told why it went', () => {
  const venue = new Venue();
  const [creator, other] = [venue.join(), venue.join()];
  venue.run(1);
  creator.cut();
  venue.run(120);
  expect(other.last('lobby').racers.map(({ away }) => away)).toEqual([true, false]);
  creator.resume();
  venue.run(1);
  expect(creator.last('lobby').racers.map(({ away }) => away)).toEqual([false, false]);
  creator.cut();
  venue.run(126);
  expect(creator.resume().last('bye')).toMatchObject({
    code: 'seat_lost',
    reason: expect.stringContaining('two minutes'),
  });
});

test('a token opens no seat in another room', () => {
  const venue = new Venue();
  const owner = venue.join();
  expect(venue.join({ room: 'other', token: owner.last('welcome').token }).closedWith).toBe('seat_lost');
  expect(owner.closedWith).toBeUndefined();
});

test('a suspended client is sent no stale ghosts, and the present when it wakes', () => {
  const venue = new Venue({ racers: 2 });
  const [sleeper, other] = venue.startRace(2, { outline: straightOutline({ laps: 2 }) });
  sleeper.frozen = true;
  venue.run(60);
  sleeper.frozen = false;
  venue.run(1);
  const sims = sleeper.statesOf(other).map(({ sim }) => sim);
  expect(sims.filter((sim) => sim > 5 && sim < 59)).toEqual([]);
  expect(sims.find((sim) => sim > 5)).toBeLessThan(59.7);
  expect(sims.at(-1)).toBeGreaterThan(60.5);
});

test('a backlog counts for the race, and is not relayed', () => {
  const venue = new Venue({ racers: 2 });
  const [stalled, viewer] = venue.startRace(2, { outline: straightOutline({ laps: 2 }) });
  stalled.frozen = true;
  venue.run(25);
  stalled.frozen = false;
  venue.run(0.5);
  expect(stalled.all('checkpoint').map(({ time }) => time)).toEqual([2, 4, 6]);
  expect(viewer.statesOf(stalled)[0].sim).toBeGreaterThan(21);
});

test('events go out a window at a time, and a queue past its bound ends the seat', () => {
  const venue = new Venue();
  const guest = venue.join();
  const event = { type: 'event', name: 'big', json: 'x'.repeat(10_000) };
  guest.frozen = true;
  for (let count = 0; count < 50; count++) seatOf(venue, guest).send(event);
  expect(guest.unread).toHaveLength(3);
  guest.frozen = false;
  venue.run(10);
  expect(guest.all('event')).toHaveLength(50);
  guest.frozen = true;
  for (let count = 0; count < 120; count++) seatOf(venue, guest).send(event);
  venue.run(0.1);
  expect(guest.closedWith).toBe('limit_exceeded');
});

test('a client that sends but no longer acts gains nothing, earns one strike, and is resynchronised', () => {
  const venue = new Venue({ racers: 1 });
  const [racer] = venue.startRace(1, { outline: straightOutline({ tuning: WALKER }) });
  racer.path = (sim) => walking(sim, sim === 1 ? { x: 18 } : {});
  racer.echoes = false;
  venue.runUntil(() => racer.closedWith, 10);
  expect(racer.closedWith).toBe('reconnect');
  expect(racer.all('checkpoint')).toEqual([]);
  expect(racer.all('correction').map(({ number, strikes }) => [number, strikes])).toEqual(Array(3).fill([1, 1]));
  racer.echoes = true;
  const from = racer.nextState / 10;
  racer.path = (sim) => walking(sim, { x: 10 * (sim - from), correction: 1, cuts: 1 });
  racer.resume();
  expect(venue.runToResults().racers).toMatchObject([{ outcome: 'finished', strikes: 1 }]);
});

test('a malformed message ends that connection alone, with a reason', () => {
  const venue = new Venue({ racers: 2 });
  const [broken, other] = venue.startRace(2);
  broken.sendBytes(Uint8Array.of(19, 1, 0, 1));
  expect(broken.last('bye')).toMatchObject({ code: 'malformed', reason: 'Malformed message: it ends too soon.' });
  expect(venue.runToResults().racers[0]).toMatchObject({ id: other.id, outcome: 'finished' });
});

test('a flood is refused, and a backlog of 120 s at 40 states a second is not', () => {
  const venue = new Venue();
  const guest = venue.join();
  const flush = () => {
    for (let index = 0; index < 4800; index++) guest.send({ type: 'states', states: [walking(index / 40)] });
  };
  flush();
  expect(guest.closedWith).toBeUndefined();
  for (let count = 0; count < 4; count++) flush();
  expect(guest.closedWith).toBe('limit_exceeded');
});
