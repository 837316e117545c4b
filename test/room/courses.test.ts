import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_WAITS } from '../../mock-server/src/room/waits.js';
import { Venue } from '../host/venue.js';
import { gateAt, straightCourse, straightOutline, WALKER } from '../support/straight-course.js';

const SPRINT = straightOutline({ name: 'sprint', gates: [gateAt(10)] });
const MILE = straightOutline({ name: 'mile', gates: [gateAt(30)] });
const RELEASED = { version: 2, capabilities: [] };
const SOLID = {
  tuning: WALKER,
  geometrySummary: { solids: 1, movers: 0, originSum: { x: 0, y: 0, z: 0 }, sizeSum: 1 },
};
const NO_SOLIDS = deflateSync(JSON.stringify({ shapes: [], solids: [], movers: [] }));

/** A room whose racers have just had their first results, and have said ready again. */
function afterRace(count, options = {}, hello = {}) {
  const venue = new Venue({ racers: count, ...options });
  const racers = venue.startRace(count, hello);
  venue.runToResults();
  for (const racer of racers) racer.ready();
  return { venue, racers };
}

const summaryOf = ({ course, racers }) => [course, racers.map(({ id }) => id).sort()];

test('players who load another level race it together, with their ids and a new seed, however slow one is', () => {
  const { venue, racers } = afterRace(3);
  const seeds = new Set(racers[0].all('room').map(({ seed }) => seed));
  racers[1].load(SPRINT);
  venue.run(1);
  racers[0].load(SPRINT);
  venue.run(25);
  expect(racers[0].last('room')).toMatchObject({ loading: [3], info: { course: 'sprint', isRacing: false } });
  racers[2].load(SPRINT);
  expect(summaryOf(venue.runToResults())).toEqual(['sprint', [1, 2, 3]]);
  expect(seeds.size).toBe(2);
  expect(new Set(racers.map((racer) => racer.last('room').seed)).size).toBe(1);
});

test('one who wanders off to another level takes nobody along, and is told what the room races', () => {
  const { venue, racers } = afterRace(3);
  racers[2].load(SPRINT);
  expect(summaryOf(venue.runToResults())).toEqual(['straight', [1, 2]]);
  expect(racers[2].last('bye')).toMatchObject({
    code: 'course_mismatch',
    reason: expect.stringMatching(/races "straight".*it has "sprint"/),
  });
});

test('a game on a loading screen is waited for when the course changes, and not when it stays', () => {
  const secondsToStart = (outline) => {
    const { venue, racers } = afterRace(2, { racers: null });
    const endedAt = venue.now;
    racers[1].send({ type: 'unloaded' });
    racers[0].load(outline);
    venue.runUntil(() => racers[0].start);
    return Math.round(venue.now - endedAt);
  };
  expect([secondsToStart(straightOutline()), secondsToStart(SPRINT)]).toEqual([5, 35]);
});

test('a level that comes during the countdown takes the countdown back', () => {
  const { venue, racers } = afterRace(2);
  racers[1].acknowledges = false;
  venue.runUntil(() => racers[0].start);
  racers[1].load(SPRINT);
  racers[1].acknowledges = true;
  venue.run(4);
  expect(racers[0].last('withdrawn')).toBeDefined();
  racers[0].load(SPRINT);
  venue.runToResults();
  expect(venue.reports.map(({ course }) => course)).toEqual(['straight', 'sprint']);
});

test('so does one that comes once the start is fixed, and nobody has to say ready again', () => {
  const { venue, racers } = afterRace(2);
  venue.runUntil(() => racers[0].start);
  venue.run(1);
  racers[1].load(SPRINT);
  venue.run(20);
  expect(racers[0].all('finished')).toHaveLength(1);
  racers[0].load(SPRINT);
  expect(summaryOf(venue.runToResults())).toEqual(['sprint', [1, 2]]);
});

test('other loose solids take no countdown back that the game has agreed to', () => {
  const { venue, racers } = afterRace(2);
  venue.runUntil(() => racers[0].start);
  racers[1].load(straightOutline(), { rebuilt: true });
  expect(venue.runToResults().racers).toMatchObject([{ time: 6 }, { time: 6 }]);
});

test('a game that changes its level in every countdown is removed', () => {
  const { venue, racers } = afterRace(2);
  racers[1].acknowledges = false;
  for (let round = 0; round < 5; round++) {
    venue.runUntil(() => racers[0].start);
    racers[1].load(straightOutline(), { rebuilt: true });
    venue.run(0.05);
  }
  expect(racers[1].last('bye').code).toBe('limit_exceeded');
});

test('a race keeps its course when a finisher goes ahead, and one who leaves in mid-run does not finish', () => {
  const venue = new Venue({ racers: 3 });
  const [early, quitter, late] = venue.startRace(3);
  late.path = (sim) => early.path(sim / 2) && { ...early.path(sim / 2), sim };
  venue.run(1);
  quitter.load(SPRINT);
  venue.runUntil(() => early.last('finished'));
  early.load(SPRINT);
  const report = venue.runToResults();
  expect(report).toMatchObject({
    course: 'straight',
    racers: [{ time: 6 }, { time: 12 }, { outcome: 'dnf', reason: 'You loaded another level.' }],
  });
  expect(late.last('room').info.course).toBe('sprint');
});

test('the host names the next course, in mid-race too, and one who lacks it is told', () => {
  const venue = new Venue({ racers: 3 });
  const [host, follower, lacking] = venue.startRace(3);
  follower.send({ type: 'nextCourse', name: 'mile' });
  host.send({ type: 'nextCourse', name: 'sprint' });
  venue.run(1);
  expect([follower.last('notice').text, host.last('room').info.course]).toEqual([
    expect.stringMatching(/only.*host/),
    'straight',
  ]);
  venue.runToResults();
  expect(lacking.last('room')).toMatchObject({ isNamed: true, loading: [1, 2, 3], info: { course: 'sprint' } });
  for (const racer of [host, follower]) racer.load(SPRINT).ready();
  lacking.ready();
  expect(summaryOf(venue.runToResults())).toEqual(['sprint', [1, 2]]);
  expect(lacking.last('bye').reason).toMatch(/races "sprint", which your game has not loaded/);
});

test('a course that the host misspelt is given up, and one that a trusting server lacks is refused at once', () => {
  const { venue, racers } = afterRace(2);
  racers[0].send({ type: 'nextCourse', name: 'sprnit' });
  expect(summaryOf(venue.runToResults())).toEqual(['straight', [1, 2]]);
  expect(racers[1].last('notice').text).toMatch(/Nobody has loaded "sprnit"/);
  const host = new Venue({ courses: [straightCourse()] }).join().send({ type: 'nextCourse', name: 'sprint' });
  expect(host.last('notice').text).toMatch(/does not have the course "sprint"/);
  expect(host.load(SPRINT).last('bye').reason).toMatch(/does not have "sprint"/);
});

test.each([
  ['takes courses from games', null],
  ['trusts its own', [SPRINT, MILE].map(straightCourse)],
])('the playlist goes round on a server that %s', (_, courses) => {
  const venue = new Venue({ racers: 1, playlist: ['sprint', 'mile'], courses });
  const racer = venue.join({ outline: MILE, followsCourse: true });
  for (let race = 0; race < 3; race++) {
    racer.load(racer.last('room').info.course === 'sprint' ? SPRINT : MILE).ready();
    venue.runToResults();
  }
  expect(venue.reports.map(({ course }) => course)).toEqual(['sprint', 'mile', 'sprint']);
});

test('a game that cannot be asked for a course enters the playlist at its own, or is refused', () => {
  const venue = new Venue({ racers: 1, playlist: ['sprint', 'mile'] });
  expect(venue.join(RELEASED).last('bye').reason).toMatch(/races "sprint" next, not "straight"/);
  expect(venue.host.rooms).toEqual([]);
  venue.join({ ...RELEASED, outline: MILE }).ready();
  expect(venue.runToResults().course).toBe('mile');
});

test('a newcomer on another course is refused unless it loads courses, and then has no say', () => {
  const venue = new Venue();
  const resident = venue.join().ready();
  expect(venue.join({ outline: SPRINT }).last('bye').code).toBe('course_mismatch');
  const newcomers = [1, 2].map(() => venue.join({ outline: SPRINT, followsCourse: true }).ready());
  venue.run(10);
  expect(resident.last('room')).toMatchObject({ loading: [2, 3], info: { course: 'straight' } });
  for (const each of newcomers) each.load(straightOutline());
  expect(summaryOf(venue.runToResults())).toEqual(['straight', [1, 2, 3]]);
});

test('released games, which change level by joining again, go on together and keep their ids', () => {
  const { venue, racers } = afterRace(2, {}, RELEASED);
  for (const racer of racers) {
    racer.send({ type: 'leave' });
    venue.join({ ...RELEASED, name: racer.hello.name, playerId: racer.hello.playerId, outline: SPRINT }).ready();
    venue.run(7);
  }
  venue.runUntil(() => venue.reports.length === 2);
  expect(summaryOf(venue.reports[1])).toEqual(['sprint', [1, 2]]);
});

test('solids that swap places make another level', () => {
  const venue = new Venue();
  venue.join({ layout: 1.5 });
  expect(venue.join({ layout: 1.504 }).last('welcome')).toBeDefined();
  expect(venue.join({ layout: 1.6 }).last('bye').reason).toMatch(/laid out in another way/);
});

test('geometry of the level before is no fault, and is not taken for the next', () => {
  const venue = new Venue({ racers: 1 });
  const racer = venue.join({ outline: straightOutline(SOLID) }).ready();
  venue.runUntil(() => racer.last('geometryWanted'));
  racer.send({ type: 'geometry', last: false, chunk: NO_SOLIDS.subarray(0, 5) });
  racer.load({ ...SPRINT, ...SOLID });
  venue.run(1);
  racer.send({ type: 'geometry', last: true, chunk: NO_SOLIDS.subarray(5) });
  venue.run(1);
  expect([racer.all('geometryWanted').length, racer.start]).toEqual([2, undefined]);
  racer.send({ type: 'geometry', last: true, chunk: NO_SOLIDS });
  expect(venue.runToResults().course).toBe('sprint');
});

test('the waits are options', () => {
  const waits = { ...DEFAULT_WAITS, settleSeconds: 1, readySeconds: 2, countdownSeconds: 10, resultsSeconds: 20 };
  const venue = new Venue({ waits });
  const [racer] = [venue.join().ready(), venue.join()];
  venue.runToResults();
  const endedAt = venue.now;
  expect(racer.last('countdown').time).toBeCloseTo(12, 0);
  venue.runUntil(() => racer.last('lobby').phase === 'lobby');
  expect(venue.now - endedAt).toBeCloseTo(20, 0);
});

test('whatever its players load, name and leave, a room races nobody on a level that they lack', () => {
  const outlines = [straightOutline(), SPRINT, MILE];
  const step = fc.tuple(fc.constantFrom('load', 'unload', 'name', 'ready', 'leave'), fc.nat(2), fc.nat(2), fc.nat(8));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const has = new Map();
      const wronglyEntered = [];
      const raceStarted = ({ course, entrants }) =>
        wronglyEntered.push(...entrants.filter(({ id, awaited }) => !awaited && has.get(id) !== course.name));
      const venue = new Venue({ observers: [{ raceStarted }] });
      const racers = [0, 1, 2].map(() => venue.join().ready());
      for (const { id } of racers) has.set(id, 'straight');
      for (const [action, who, which, seconds] of steps) {
        const [racer, outline] = [racers[who], outlines[which]];
        if (action === 'load' || action === 'unload') has.set(racer.id, action === 'load' ? outline.name : null);
        if (action === 'load') racer.load(outline);
        else
          racer.send({
            type: { unload: 'unloaded', name: 'nextCourse' }[action] ?? action,
            name: outline.name,
            ready: true,
          });
        venue.run(seconds);
      }
      expect(wronglyEntered).toEqual([]);
    }),
    { seed: 14, numRuns: 60 },
  );
});
