import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Race } from '../../mock-server/src/race/race.js';
import { Venue } from '../host/venue.js';
import { SPEED, straightCourse, straightOutline, WALKER, walking } from '../support/straight-course.js';

const tuned = { outline: straightOutline({ tuning: WALKER }) };
const standing = (sim) => walking(sim, { x: 0, velocity: { x: 0, y: 0, z: 0 } });
const atPace = (share) => (sim) => walking(sim, { x: share * SPEED * sim, velocity: { x: share * SPEED, y: 0, z: 0 } });

test('splits, places and results follow the gates', () => {
  const venue = new Venue({ racers: 2 });
  const [slow, fast] = venue.startRace(2, tuned);
  slow.path = atPace(0.5);
  venue.runToResults();
  expect(fast.all('checkpoint').map(({ passed, time }) => [passed, time])).toEqual([
    [1, 2],
    [2, 4],
    [3, 6],
  ]);
  expect(slow.last('finished')).toMatchObject({ place: 2, time: 12 });
  expect(slow.last('results').results).toMatchObject([
    { id: fast.id, outcome: 'finished', place: 1, time: 6, rewarded: true },
    { id: slow.id, outcome: 'finished', place: 2, time: 12, rewarded: true },
  ]);
  expect(slow.all('standings')).toContainEqual({
    type: 'standings',
    standings: [
      { id: fast.id, passed: 2, outcome: 'racing', gap: 0 },
      { id: slow.id, passed: 1, outcome: 'racing', gap: expect.closeTo(2.3, 0) },
    ],
  });
});

test('places follow official time, not the order of arrival', () => {
  const venue = new Venue({ racers: 2 });
  const [stalled, steady] = venue.startRace(2);
  steady.path = atPace(0.9);
  venue.run(5);
  stalled.frozen = true;
  venue.run(3);
  stalled.frozen = false;
  const { racers } = venue.runToResults();
  expect(steady.last('finished').place).toBe(1);
  expect(racers.map(({ id }) => id)).toEqual([stalled.id, steady.id]);
});

test('a race ends 30 s after the first finish', () => {
  const venue = new Venue({ racers: 2 });
  venue.startRace(2)[1].path = standing;
  const { seconds, racers } = venue.runToResults();
  expect(seconds).toBeCloseTo(36, 0);
  expect(racers[1]).toMatchObject({
    outcome: 'dnf',
    place: null,
    time: null,
    reason: expect.stringContaining('gate 1'),
  });
});

test("a race ends at the course's time limit", () => {
  const venue = new Venue({ racers: 1 });
  venue.startRace(1, { outline: straightOutline({ timeLimitSeconds: 5 }) });
  expect(venue.runToResults()).toMatchObject({ seconds: 5, racers: [{ outcome: 'dnf' }] });
});

test('a racer whose link is down at the end has 30 s to deliver its finish, which is flagged', () => {
  const venue = new Venue({ racers: 3 });
  const [, back, gone] = venue.startRace(3);
  venue.run(1);
  back.frozen = gone.frozen = true;
  venue.run(49);
  back.frozen = false;
  const { seconds, racers } = venue.runToResults();
  expect(seconds).toBeCloseTo(66, 0);
  expect(racers.slice(1)).toMatchObject([
    { id: back.id, outcome: 'finished', stalled: true, time: expect.closeTo(47, 0), splits: [2, 4, expect.anything()] },
    { id: gone.id, outcome: 'dnf' },
  ]);
});

test('the grace is no extra time to race', () => {
  const venue = new Venue({ racers: 2 });
  const [, late] = venue.startRace(2);
  late.path = atPace(6 / 40);
  venue.run(30);
  late.frozen = true;
  venue.run(12);
  late.frozen = false;
  expect(venue.runToResults().racers[1].outcome).toBe('dnf');
});

test('one player with two seats earns one reward, and bots and watched races earn none', () => {
  const venue = new Venue({ racers: 2 });
  venue.join({ ...tuned, playerId: 'same' }).ready();
  venue.join({ ...tuned, role: 'bot' });
  venue.join({ ...tuned, playerId: 'same' }).ready();
  expect(venue.runToResults().racers.map(({ rewarded }) => rewarded)).toEqual([true, false, false]);
  const watched = new Venue({ racers: 1, mode: 'watch' });
  watched.startRace(1, tuned);
  expect(watched.runToResults().racers).toMatchObject([{ outcome: 'finished', rewarded: false }]);
});

test('stopping the server keeps the results so far, and tells everyone why', () => {
  const venue = new Venue({ racers: 2 });
  const [, slow] = venue.startRace(2);
  slow.path = standing;
  venue.run(8);
  venue.host.stop('Maintenance.', venue.now);
  slow.read();
  expect(slow.inbox.slice(-2)).toMatchObject([
    { type: 'results', results: [{ outcome: 'finished' }, { outcome: 'dnf', reason: 'Maintenance.' }] },
    { type: 'bye', code: 'server_stopping', reason: 'Maintenance.' },
  ]);
  expect(venue.reports).toHaveLength(1);
});

test('verdicts do not depend on how often a race is advanced', () => {
  const entrants = [1, 2].map((id) => ({ id, name: `r${id}`, playerId: `p${id}`, bot: false, roundTripSeconds: 0.1 }));
  const course = straightCourse({ tuning: WALKER, timeLimitSeconds: 9 });
  const setup = { id: 'a', room: 'b', course, enforced: true, stallCreditSeconds: 3, entrants };
  const delays = fc.array(fc.double({ min: -0.55, max: 1, noNaN: true }), { minLength: 160, maxLength: 160 });
  const property = fc.property(delays, fc.double({ min: 0.01, max: 0.5, noNaN: true }), (lateBy, period) => {
    const arrived = [-1, -1, -1];
    const inputs = lateBy
      .map((delay, index) => {
        const [racerId, sim] = [1 + (index % 2), Math.floor(index / 2) / 10];
        arrived[racerId] = Math.max(arrived[racerId], sim + delay);
        return { kind: 'state', racerId, at: arrived[racerId], state: walking(sim) };
      })
      .sort((a, b) => a.at - b.at);
    const [seldom, often] = [new Race(setup), new Race(setup)];
    const [toldSeldom, toldOften] = [[], []];
    let tick = -1;
    for (const input of inputs) {
      for (; tick < input.at; tick += period) toldOften.push(...often.advance(tick));
      toldOften.push(...often.apply(input));
      toldSeldom.push(...seldom.apply(input));
    }
    for (; tick < 60; tick += period) toldOften.push(...often.advance(tick));
    toldSeldom.push(...seldom.advance(60));
    expect(seldom.report).not.toBeNull();
    expect(often.report).toEqual(seldom.report);
    expect(toldSeldom.length).toBeGreaterThan(0);
    expect(toldOften).toEqual(toldSeldom);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
