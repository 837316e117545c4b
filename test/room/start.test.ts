import { describe, expect, test } from 'vitest';
import { Venue } from '../host/venue.js';
import { walking } from '../support/straight-course.js';

function secondsToCountdown(venue, guest) {
  venue.runUntil(() => guest.last('countdown'));
  return venue.now;
}

test('a race counts down once all are ready and nobody has joined for 5 s', () => {
  const venue = new Venue();
  const first = venue.join().ready();
  venue.run(3);
  venue.join().ready();
  expect(secondsToCountdown(venue, first)).toBeCloseTo(8, 0);
  expect(first.last('countdown').time - venue.now).toBeCloseTo(3);
});

test('with --racers it counts down as soon as that many are ready', () => {
  const venue = new Venue({ racers: 2 });
  const first = venue.join().ready();
  venue.run(1);
  venue.join().ready();
  expect(secondsToCountdown(venue, first)).toBeLessThan(1.2);
});

test('a straggler is waited for 30 s, and then watches', () => {
  const venue = new Venue();
  const [racer, straggler] = [venue.join().ready(), venue.join()];
  expect(secondsToCountdown(venue, racer)).toBeCloseTo(30, 0);
  expect([racer, straggler].map((guest) => guest.last('countdown').racing)).toEqual([true, false]);
});

test('bots never start a race', () => {
  const venue = new Venue({ racers: 1 });
  const person = venue.join();
  venue.join({ role: 'bot' }).ready();
  venue.run(60);
  expect(person.last('lobby').phase).toBe('lobby');
});

test('the start is put back until a stalled racer has acknowledged it', () => {
  const venue = new Venue({ racers: 2 });
  const [steady, stalled] = [venue.join().ready(), venue.join().ready()];
  stalled.frozen = true;
  venue.run(5);
  stalled.frozen = false;
  const { racers } = venue.runToResults();
  expect(stalled.last('countdown')).toEqual(steady.last('countdown'));
  expect(steady.last('countdown').time).toBeGreaterThan(6);
  expect(racers.map(({ time }) => time)).toEqual([expect.closeTo(6), expect.closeTo(6)]);
});

test('a racer who never acknowledges holds the start for at most 15 s', () => {
  const venue = new Venue({ racers: 2 });
  const [steady, deaf] = [venue.join().ready(), venue.join().ready()];
  deaf.acknowledges = false;
  venue.runUntil(() => steady.last('finished'));
  expect(steady.last('countdown').time).toBeLessThan(15 + 3.5);
});

test('one who joins mid-race watches the ghosts, and races the rematch', () => {
  const venue = new Venue({ racers: 1 });
  const [racer] = venue.startRace(1);
  venue.run(2);
  const late = venue.join();
  expect(venue.runToResults().racers).toHaveLength(1);
  expect(late.last('countdown').racing).toBe(false);
  expect(late.statesOf(racer).length).toBeGreaterThan(30);
  racer.ready();
  late.ready();
  expect(venue.runToResults().racers.map(({ outcome }) => outcome)).toEqual(['finished', 'finished']);
});

test('a rematch waits until the racers are ready again', () => {
  const venue = new Venue({ racers: 1 });
  const [racer] = venue.startRace(1);
  venue.runToResults();
  venue.run(60);
  expect(racer.last('lobby')).toMatchObject({ phase: 'lobby', racers: [{ ready: false }] });
  expect(racer.last('cast').ids).toEqual([]);
});

test('a countdown whose only racer leaves is called off for those who watch', () => {
  const venue = new Venue({ racers: 1 });
  const [racer, watcher] = [venue.join().ready(), venue.join()];
  racer.acknowledges = false;
  venue.run(0.5);
  racer.send({ type: 'leave' });
  venue.run(6);
  expect(watcher.last('results').results).toEqual([]);
  expect(watcher.last('lobby').phase).toBe('lobby');
});

describe('a player whose link is down around the countdown', () => {
  function loseLink() {
    const venue = new Venue({ racers: 1 });
    const [steady, lost] = [venue.join(), venue.join()];
    steady.path = (sim) => ({ ...walking(Math.max(0, sim - 20)), sim });
    lost.frozen = true;
    venue.run(5);
    steady.ready();
    venue.run(8);
    lost.frozen = false;
    return { venue, steady, lost };
  }
  const finishers = (venue) => venue.runToResults().racers.map(({ outcome }) => outcome);

  test('starts late if it says ready soon after it is back', () => {
    const { venue, steady, lost } = loseLink();
    venue.run(2);
    lost.ready();
    expect(finishers(venue)).toEqual(['finished', 'finished']);
    expect(steady.statesOf(lost).length).toBeGreaterThan(0);
  });

  test('watches if it does not, and is in no results', () => {
    const { venue, lost } = loseLink();
    venue.run(12);
    lost.ready();
    expect(finishers(venue)).toEqual(['finished']);
  });

  test('holds up neither the start nor the results if it stays away', () => {
    const { venue, steady, lost } = loseLink();
    lost.frozen = true;
    expect(steady.all('countdown')).toHaveLength(1);
    expect(venue.runToResults()).toMatchObject({ seconds: expect.closeTo(26, 0), racers: [{ id: steady.id }] });
  });
});
