import { expect, test } from 'vitest';
import { gateAt, straightOutline } from '../support/straight-course.js';
import { Venue } from './venue.js';

const QUICK = { queue: 'cup', room: '' };
const SPRINT = straightOutline({ name: 'sprint', gates: [gateAt(10)] });

const roomOf = (guest) => guest.last('room').info.name;
const listOf = (venue, queue) => venue.join({ queue, purpose: 'list' }).last('roomList').rooms;

test('quick match fills a room of its queue, and then opens another', () => {
  const venue = new Venue({ roomSize: 2 });
  expect([1, 2, 3].map(() => roomOf(venue.join(QUICK)))).toEqual(['1', '1', '2']);
  expect(venue.join({ queue: 'other', room: '' }).last('room').info).toMatchObject({ queue: 'other', players: 1 });
});

test('it passes over a room that races, has a password or has a course that the game cannot load', () => {
  const venue = new Venue({ racers: 1 });
  venue.startRace(1, QUICK);
  venue.join({ queue: 'cup', room: 'friends', password: 'x' });
  expect(roomOf(venue.join({ ...QUICK, outline: SPRINT }))).toBe('2');
  expect(roomOf(venue.join({ ...QUICK, followsCourse: true }))).toBe('2');
  expect(roomOf(venue.join(QUICK))).toBe('3');
  expect(roomOf(venue.join({ ...QUICK, purpose: 'watch' }))).toBe('1');
});

test('a seat from quick match can be resumed, and a game that is run again finds it', () => {
  const venue = new Venue({ racers: 2 });
  const [racer] = venue.startRace(2, QUICK);
  expect(racer.resume().all('welcome')).toHaveLength(2);
  racer.cut();
  const again = venue.join({ ...QUICK, name: racer.hello.name, playerId: racer.hello.playerId });
  expect([roomOf(again), again.id]).toEqual(['1', racer.id]);
});

test('a list has the public rooms alone, the open ones first, and takes no seat', () => {
  const venue = new Venue({ racers: 2 });
  venue.startRace(2, QUICK);
  venue.join({ queue: 'cup', room: '[b]峡谷', password: 'x', outline: SPRINT });
  venue.join({ queue: 'other', room: '' });
  venue.join({ room: 'private' });
  expect(listOf(venue, 'cup')).toMatchObject([
    { name: '[b]峡谷', course: 'sprint', players: 1, seats: 8, hasPassword: true, isRacing: false },
    { name: '1', course: 'straight', players: 2, hasPassword: false, isRacing: true },
  ]);
  expect(listOf(venue, '')).toHaveLength(3);
  expect(venue.host.rooms).toHaveLength(4);
});

test('the longest list fits one message', () => {
  const venue = new Venue();
  const queue = 'q'.repeat(256);
  const outline = straightOutline({ name: '峡'.repeat(100) });
  for (let count = 0; count < 70; count++) venue.join({ queue, room: `${count}`.padEnd(256, 'r'), outline });
  const asker = venue.join({ queue, purpose: 'list' });
  expect(asker.last('roomList').rooms).toHaveLength(64);
  expect(asker.bytesDown).toBeLessThan(60_000);
});
