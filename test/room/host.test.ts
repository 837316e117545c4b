import { expect, test } from 'vitest';
import { MAX_SPECTATORS } from '../../mock-server/src/protocol/limits.js';
import { Venue } from '../host/venue.js';

const RELEASED = { version: 2, capabilities: [] };
const WATCH = { purpose: 'watch' };

test('the first person is the host, and then the longest seated whose game can be one', () => {
  const venue = new Venue();
  const watcher = venue.join(WATCH);
  const [first, released, third, fourth] = [venue.join(), venue.join(RELEASED), venue.join(), venue.join()];
  const hostAfter = (seconds) => {
    venue.run(seconds);
    return watcher.last('room').hostId;
  };
  expect(hostAfter(1)).toBe(first.id);
  first.send({ type: 'leave' });
  expect(hostAfter(0.2)).toBe(third.id);
  third.frozen = true;
  expect(hostAfter(10)).toBe(third.id);
  third.cut();
  expect(hostAfter(0.2)).toBe(fourth.id);
  fourth.send({ type: 'leave' });
  expect(hostAfter(0.2)).toBe(released.id);
});

test("a room waits for its number of players, unless the host says go, which the server's own number outranks", () => {
  const venue = new Venue({ minPlayers: 2 });
  const host = venue.join({ minPlayers: 3 }).ready().send({ type: 'start' });
  venue.run(100);
  expect([host.start, host.last('room').info.minPlayers]).toEqual([undefined, 3]);
  const second = venue.join().ready();
  expect(venue.runToResults().racers).toHaveLength(2);
  for (const racer of [host, second]) racer.ready();
  venue.run(100);
  expect(host.start).toBeNull();
  venue.join().ready();
  expect(venue.runToResults().racers).toHaveLength(3);
});

test('a room cannot require more players than it has seats', () => {
  expect(new Venue().join({ minPlayers: 9 }).last('bye').reason).toMatch(/8 seats, too few for 9/);
});

test("a room can wait for the host's word, and nobody else's will do", () => {
  const venue = new Venue({ racers: 2 });
  const [host, guest] = [venue.join({ hostStarts: true }).ready(), venue.join().ready()];
  guest.send({ type: 'start' });
  venue.run(100);
  expect([guest.start, guest.last('notice').text]).toEqual([undefined, expect.stringMatching(/only the room's host/)]);
  host.send({ type: 'start' });
  expect(venue.runToResults().racers).toHaveLength(2);
});

test('released games race on by themselves once such a host has gone', () => {
  const venue = new Venue();
  const host = venue.join({ hostStarts: true });
  venue.join(RELEASED).ready();
  host.send({ type: 'leave' });
  expect(venue.runToResults().racers).toMatchObject([{ outcome: 'finished' }]);
});

test('a password keeps out those who lack it, and says why', () => {
  const venue = new Venue();
  const host = venue.join({ password: 'sésame' });
  const reasons = [{ password: 'Sésame' }, {}, RELEASED, { ...WATCH }].map(
    (hello) => venue.join(hello).last('bye').reason,
  );
  expect(reasons).toEqual(
    [/password is wrong/, ...Array(3).fill(/needs a password/)].map((pattern) => expect.stringMatching(pattern)),
  );
  for (const hello of [{ password: 'sésame' }, { role: 'bot' }])
    expect(venue.join(hello).last('welcome')).toBeDefined();
  expect(host.resume().all('welcome')).toHaveLength(2);
  venue.join({ room: 'open' });
  expect(venue.join({ room: 'open', password: 'x' }).last('bye').reason).toMatch(/no password/);
  expect(venue.join({ password: 'x'.repeat(257) }).last('bye').reason).toMatch(/password is over 256 bytes/);
});

test('the host removes a racer, who stays out under any name', () => {
  const venue = new Venue();
  const [host, pest] = [venue.join(), venue.join({ playerId: 'pest' })];
  pest.send({ type: 'kick', id: host.id });
  for (const id of [host.id, 99, pest.id]) host.send({ type: 'kick', id });
  venue.run(0.2);
  expect(pest.last('bye')).toMatchObject({ code: 'kicked', reason: 'The host removed you from the room.' });
  expect(host.last('lobby').racers).toMatchObject([{ id: host.id }]);
  expect(venue.join({ playerId: 'pest' }).last('bye').code).toBe('kicked');
});

test('a player who leaves and comes back has the same id, and nobody else gets it', () => {
  const venue = new Venue();
  venue.join();
  const player = { name: 'Bo', playerId: 'bo' };
  venue.join(player).send({ type: 'leave' });
  expect([venue.join().id, venue.join(player).id, venue.join(player).id]).toEqual([3, 2, 4]);
});

test('spectators take no seat, delay no start, never race, and see the far ghosts too', () => {
  const venue = new Venue({ roomSize: 1, streamDistanceMeters: 10 });
  const racer = venue.join().ready();
  venue.run(4);
  const [eager, idle] = [venue.join(WATCH).ready(), venue.join(WATCH)];
  venue.runUntil(() => racer.start);
  expect(venue.now).toBeCloseTo(5, 0);
  expect(venue.runToResults().racers).toMatchObject([{ id: racer.id }]);
  expect(idle.statesOf(racer).at(-1).position.x).toBeGreaterThan(55);
  expect(eager.all('countdown').map(({ racing }) => racing)).toEqual([false]);
  expect(racer.last('room')).toMatchObject({ spectators: [eager.id, idle.id], info: { players: 1 } });
});

test('a room has a limit of spectators, which leaves its seats free', () => {
  const venue = new Venue({ roomSize: 1 });
  for (let count = 0; count < MAX_SPECTATORS; count++) venue.join(WATCH);
  expect(venue.join(WATCH).last('bye').reason).toMatch(/has its 16 spectators/);
  expect(venue.join().last('welcome')).toBeDefined();
});

test("a start waits for the server's bots, though not for ever", () => {
  const secondsToStart = (botCount) => {
    const venue = new Venue({ racers: 1, botsPerRoom: 2 });
    const racer = venue.join().ready();
    venue.run(2);
    for (let count = 0; count < botCount; count++) venue.join({ role: 'bot' });
    venue.runUntil(() => racer.start);
    return Math.round(venue.now);
  };
  expect([secondsToStart(2), secondsToStart(1)]).toEqual([2, 20]);
});
