import { expect, test } from 'vitest';
import { Venue } from '../host/venue.js';
import { straightOutline, WALKER } from '../support/straight-course.js';

test('with no database too, one player in many rooms at once earns one reward, and another in its next race', () => {
  const rewards = [];
  const venue = new Venue({ racers: 1, observers: [{ rewarded: ({ room }) => rewards.push(room) }] });
  const join = (room) => venue.join({ room, playerId: 'ada', outline: straightOutline({ tuning: WALKER }) }).ready();
  const told = (seats) => {
    venue.runUntil(() => seats.every((seat) => seat.last('results')));
    return seats.map((seat) => seat.last('results').results[0].rewarded);
  };
  expect(told(['a', 'b', 'c'].map(join))).toEqual([true, false, false]);
  expect(told([join('d')])).toEqual([true]);
  expect(rewards).toEqual(['a', 'd']);
});
