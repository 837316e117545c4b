import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { gateAt, straightCourse, straightOutline, WALKER } from '../support/straight-course.js';
import { Venue } from './venue.js';

const refusal = (code, words) => ({ type: 'bye', code, reason: expect.stringContaining(words) });
const outline = (overrides) => ({ outline: straightOutline(overrides) });

test('a full room refuses the next person and names the cure', () => {
  const venue = new Venue({ roomSize: 2 });
  const [, , third] = [venue.join(), venue.join(), venue.join()];
  expect(third.last('bye')).toEqual(refusal('room_full', '--room-size'));
  expect(venue.join({ room: 'other' }).last('welcome')).toBeDefined();
});

test('a bot gives its seat to a person, but not to one who is refused anyway', () => {
  const venue = new Venue({ roomSize: 2 });
  venue.join();
  const bot = venue.join({ role: 'bot' });
  venue.join(outline({ laps: 2 }));
  expect(bot.closedWith).toBeUndefined();
  expect(venue.join().last('welcome')).toBeDefined();
  expect(bot.closedWith).toBe('room_full');
});

test('a room closes with its last person, bots and all', () => {
  const venue = new Venue();
  const [person, bot] = [venue.join(), venue.join({ role: 'bot' })];
  person.send({ type: 'leave' });
  expect(bot.closedWith).toBe('kicked');
  expect(venue.host.rooms).toEqual([]);
});

test.each([
  [{ version: 1 }, 'version_mismatch', "Update the game's addon"],
  [{ name: 'é'.repeat(129) }, 'limit_exceeded', 'player_name'],
  [outline({ gates: [] }), 'course_invalid', 'add a GhostlineCheckpoint3D'],
  [outline({ version: 3 }), 'course_invalid', 'Update the server'],
  [outline({ zones: [{ name: 'Lava', kind: 'heat' }] }), 'course_invalid', 'zone "Lava" is of kind "heat"'],
  [outline({ name: 'x'.repeat(600_000) }), 'course_invalid', 'over 512 KiB'],
  [{ token: new Uint8Array(16) }, 'seat_lost', 'Join again'],
])('a bad hello is refused with its cause: %#', (hello, code, words) => {
  const venue = new Venue();
  expect(venue.join(hello).last('bye')).toEqual(refusal(code, words));
  expect(venue.host.rooms).toEqual([]);
});

test.each([
  [{ gates: [gateAt(20), gateAt(42), gateAt(60)] }, 'gate 2 is 2.0 m away'],
  [{ gates: [gateAt(20, { width: 9 }), gateAt(40), gateAt(60)] }, 'gate 1 has another size'],
  [{ tickRate: 120 }, 'its physics tick rate is 120, not 60'],
  [{ tuning: WALKER }, 'it has a tuning'],
])('a later client whose course differs is told what differs: %#', (overrides, words) => {
  const venue = new Venue();
  venue.join();
  expect(venue.join(outline(overrides)).last('bye')).toEqual(refusal('course_mismatch', words));
});

test('rounding between platforms is no difference', () => {
  const venue = new Venue();
  venue.join();
  const gates = [gateAt(20.001), gateAt(40), gateAt(60)];
  expect(venue.join(outline({ gates })).last('welcome')).toBeDefined();
});

test.each([
  ['auto', null, false],
  ['auto', WALKER, true],
  ['watch', WALKER, false],
  ['enforce', WALKER, true],
])('mode %s decides whether the tuning is enforced: %#', (mode, tuning, enforced) => {
  expect(new Venue({ mode }).join(outline({ tuning })).last('welcome').enforced).toBe(enforced);
});

test('enforce refuses a course with no tuning', () => {
  expect(new Venue({ mode: 'enforce' }).join().last('bye')).toEqual(refusal('course_invalid', 'GhostlineTuning'));
});

test('with trusted courses, the first client sets neither the gates nor the tuning', () => {
  const venue = new Venue({ courses: [straightCourse({ tuning: WALKER })] });
  expect(venue.join(outline({ gates: [gateAt(1)] })).last('bye')).toEqual(
    refusal('course_mismatch', 'number of gates'),
  );
  expect(venue.join(outline({ name: 'x', laps: 2 })).last('bye')).toEqual(refusal('course_invalid', '--courses'));
  venue.join(outline({ tuning: { ...WALKER, maxHorizontalSpeed: 99 } }));
  expect(venue.host.raceRoom('main').course.tuning.maxHorizontalSpeed).toBe(WALKER.maxHorizontalSpeed);
});

const geometrySummary = { solids: 1, movers: 0, originSum: { x: 0, y: -1, z: 0 }, sizeSum: 300 };
const floor = {
  shapes: [{ type: 'box', size: { x: 200, y: 2, z: 200 } }],
  solids: [{ shape: 0, transform: [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 0] }],
  movers: [],
};

test('no race starts before the geometry is in, nor waits long for a client that sends none', () => {
  const venue = new Venue({ racers: 1 });
  const [first, second] = [0, 1].map(() => venue.join(outline({ tuning: WALKER, geometrySummary })).ready());
  venue.run(9);
  expect([first, second].map((guest) => guest.all('geometryWanted').length)).toEqual([1, 1]);
  venue.run(1);
  expect(second.last('countdown')).toBeUndefined();
  const deflated = deflateSync(JSON.stringify(floor));
  second.send({ type: 'geometry', last: false, chunk: deflated.subarray(0, 10) });
  second.send({ type: 'geometry', last: true, chunk: deflated.subarray(10) });
  venue.runUntil(() => second.last('countdown'), 1);
  expect(venue.host.raceRoom('main').course.geometry.solids).toHaveLength(1);
});

test('a connection that says nothing is ended after 20 s', () => {
  const venue = new Venue();
  const closes = [];
  venue.host.accept({ send() {}, close: (code) => closes.push([code, Math.round(venue.now)]) }, 0);
  venue.run(30);
  expect(closes).toEqual([['reconnect', 20]]);
});

test('rooms and connections past their limits are refused', () => {
  const venue = new Venue({ maxRooms: 1, maxConnections: 2 });
  venue.join();
  expect(venue.join({ room: 'second' }).last('bye')).toEqual(refusal('server_full', '1 rooms'));
  venue.run(0.1);
  venue.join();
  expect(venue.join().last('bye')).toEqual(refusal('server_full', '2 connections'));
});

test('a game that is stopped and run again with a changed course gets a fresh room', () => {
  const venue = new Venue({ racers: 1 });
  const [before] = venue.startRace(1, { name: 'dev', playerId: 'desk' });
  before.cut();
  const again = venue.join({ name: 'dev', playerId: 'desk', ...outline({ laps: 3 }) });
  venue.run(0.2);
  expect(again.last('lobby')).toMatchObject({ phase: 'lobby', racers: [{ name: 'dev' }] });
});
