import { expect, test } from 'vitest';
import { Venue } from '../host/venue.js';
import { gateAt, SPEED, straightOutline, WALKER, walking } from '../support/straight-course.js';

const atPace = (share) => (sim) => walking(sim, { x: share * SPEED * sim, velocity: { x: share * SPEED, y: 0, z: 0 } });
const outcomesOf = ({ racers }) => racers.map(({ outcome }) => outcome);

test("the cut-off grows with the winner's time, and every game is told it", () => {
  const venue = new Venue({ racers: 3 });
  const [winner, slow, parked] = venue.startRace(3, { outline: straightOutline({ gates: [gateAt(1000)] }) });
  slow.path = atPace(0.7);
  parked.path = atPace(0);
  const report = venue.runToResults();
  expect([outcomesOf(report), report.seconds]).toEqual([['finished', 'finished', 'dnf'], expect.closeTo(150, 0)]);
  for (const racer of [winner, parked]) expect(racer.all('cutOff')).toMatchObject([{ time: expect.closeTo(150, 0) }]);
});

test('bots do not cut a slow person off, and one that is stuck keeps nobody waiting', () => {
  const venue = new Venue({ racers: 1 });
  const person = Object.assign(venue.join().ready(), { path: atPace(0.1) });
  venue.join({ role: 'bot' });
  venue.join({ role: 'bot' }).path = atPace(0);
  const report = venue.runToResults();
  expect(report.racers).toMatchObject([{ bot: true, time: 6 }, { id: person.id, time: 60 }, { outcome: 'dnf' }]);
  expect(report.seconds).toBeCloseTo(90, 0);
});

test.each([
  ['is only watched', { mode: 'watch' }, { tuning: WALKER }, 3],
  ['has no tuning', {}, {}, 30],
])('an impossible time starts no cut-off where the race %s', (_, options, course, pace) => {
  const venue = new Venue({ racers: 2, ...options });
  const [cheat, honest] = venue.startRace(2, { outline: straightOutline(course) });
  cheat.path = atPace(pace);
  honest.path = atPace(0.1);
  expect(outcomesOf(venue.runToResults())).toEqual(['finished', 'finished']);
});

test('a tuning that is too tight for most racers does not switch the cut-off off', () => {
  const venue = new Venue({ racers: 3, mode: 'watch' });
  const outline = straightOutline({ tuning: { ...WALKER, maxHorizontalSpeed: 2 } });
  venue.startRace(3, { outline })[2].path = atPace(0);
  expect(venue.runToResults().seconds).toBeCloseTo(36, 0);
});

test('while a rival is silent the others see provisional results, and its backlog still counts', () => {
  const venue = new Venue({ racers: 3 });
  const [winner, slow, silent] = venue.startRace(3, { outline: straightOutline({ tuning: WALKER }) });
  slow.path = atPace(0.5);
  silent.frozen = true;
  venue.run(11);
  expect(winner.all('provisional')).toEqual([]);
  venue.run(40);
  expect(winner.all('provisional')).toMatchObject([
    { results: [{ place: 1, rewarded: false }, { place: 2 }, { id: silent.id, outcome: 'racing', place: 0 }] },
  ]);
  silent.frozen = false;
  expect(outcomesOf(venue.runToResults())).toEqual(['finished', 'finished', 'finished']);
});
