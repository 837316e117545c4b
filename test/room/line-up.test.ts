import { describe, expect, test } from 'vitest';
import { readRecording } from '../../mock-server/src/workbench/recording/read.js';
import { replay } from '../../mock-server/src/workbench/recording/replay.js';
import { Venue } from '../host/venue.js';
import { straightCourse, straightOutline, WALKER, walking } from '../support/straight-course.js';
import { storingVenue } from '../workbench/recorded.js';

const PLAIN = { tuning: WALKER, timeLimitSeconds: 20 };
const QUICK = { ...WALKER, maxHorizontalSpeed: 20 };
const CLASSED = { ...PLAIN, version: 2, classes: [{ name: 'quick', tuning: QUICK }] };
const GRID = [6, 0, -6].map((x) => ({ x, y: 0, z: 1 }));
const GRIDDED = { ...PLAIN, version: 2, grid: GRID };

const running =
  (speed, from = { x: 0, z: 0 }) =>
  (sim) =>
    walking(sim, { x: from.x + speed * sim, z: from.z, velocity: { x: speed, y: 0, z: 0 } });
const slotOf = (racer) => racer.last('grid').slots.find(({ id }) => id === racer.id).slot;
const fromOwnSlot = (racer) => (sim) => running(10, GRID[slotOf(racer) - 1])(sim);
const resultOf = (report, racer) => report.racers.find(({ id }) => id === racer.id);

function seat(venue, course, hellos) {
  return hellos.map((hello) => venue.join({ outline: straightOutline(course), ...hello }).ready());
}

describe('classes', () => {
  function mixedRace(venue) {
    const racers = seat(venue, CLASSED, [{ racerClass: 'quick' }, { racerClass: 'quick' }, {}, {}]);
    racers.push(venue.join({ version: 2, outline: straightOutline(PLAIN) }).ready());
    for (const [at, speed] of [15, 20, 10, 20, 8].entries()) racers[at].path = running(speed);
    return { racers, report: venue.runToResults() };
  }

  test('each racer is judged by its own, and placed within it', () => {
    const { racers, report } = mixedRace(new Venue({ racers: 5 }));
    expect(racers.map((racer) => resultOf(report, racer))).toMatchObject([
      { className: 'quick', place: 2, strikes: 0 },
      { className: 'quick', place: 1, strikes: 0 },
      { className: '', place: 1, strikes: 0 },
      { className: '', place: null, strikes: 1 },
      { className: '', place: 2, strikes: 0 },
    ]);
    expect(racers[2].last('finished').place).toBe(1);
    const gaps = racers[0].last('standings').standings.map(({ gap }) => gap);
    expect(gaps).toEqual([0, 1, 0, 1.5, 0]);
  });

  test('a choice counts until the countdown is answered, and a later one from the next race', () => {
    const venue = new Venue({ racers: 1 });
    const [racer] = seat(venue, CLASSED, [{}]);
    racer.acknowledges = false;
    venue.runUntil(() => racer.last('countdown'));
    racer.send({ type: 'profile', playerData: '', racerClass: 'quick' });
    Object.assign(racer, { acknowledges: true, path: running(20) });
    venue.runUntil(() => racer.last('checkpoint'));
    racer.send({ type: 'profile', playerData: '', racerClass: '' });
    venue.run(1);
    expect(racer.last('profile').racerClass).toBe('quick');
    expect(venue.runToResults().racers).toMatchObject([{ className: 'quick', outcome: 'finished', strikes: 0 }]);
    expect(racer.last('profile').racerClass).toBe('');
  });

  test("a class that the course lacks is judged by the course's tuning, and the room is told so", () => {
    const venue = new Venue({ racers: 1 });
    const [racer] = seat(venue, CLASSED, [{ racerClass: '__proto__', playerData: '{}' }]);
    racer.path = running(20);
    expect(venue.runToResults().racers).toMatchObject([{ className: '', strikes: 1 }]);
    expect(racer.last('profile').racerClass).toBe('');
  });

  test("a server's own course keeps its classes' limits, and refuses a class that it lacks", () => {
    const venue = new Venue({ racers: 1, courses: [straightCourse(CLASSED)] });
    const claiming = (name) => ({ ...CLASSED, classes: [{ name, tuning: { ...QUICK, maxHorizontalSpeed: 99 } }] });
    const [refused] = seat(venue, claiming('rocket'), [{ racerClass: 'rocket' }]);
    expect(refused.last('bye')).toMatchObject({ code: 'course_mismatch', reason: expect.stringContaining('"rocket"') });
    const [racer] = seat(venue, claiming('quick'), [{ racerClass: 'quick' }]);
    racer.path = running(40);
    expect(venue.runToResults().racers[0].strikes).toBe(1);
  });

  test('a recording with classes and a grid replays alike', async () => {
    const { venue, data } = await storingVenue({ racers: 2 });
    const racers = seat(venue, { ...CLASSED, ...GRIDDED }, [{ racerClass: 'quick' }, {}]);
    racers[0].path = running(20, GRID[0]);
    racers[1].path = fromOwnSlot(racers[1]);
    const report = venue.runToResults();
    expect(report.racers).toMatchObject(Array(2).fill({ place: 1, strikes: 0 }));
    const [recorded] = readRecording(await data.recordings.pathOf(report.id));
    expect(replay(recorded).report.racers).toEqual(report.racers);
  });
});

describe('a grid', () => {
  test('no racer is struck on its own slot, and none ahead of the start has a shorter record', () => {
    const venue = new Venue({ racers: 5 });
    const racers = seat(venue, GRIDDED, [{}, {}, {}, {}]);
    for (const racer of racers) racer.path = fromOwnSlot(racer);
    const released = venue.join({ version: 2, outline: straightOutline(PLAIN) }).ready();
    const report = venue.runToResults();
    expect([...racers.map(slotOf), racers[0].last('grid').slots.at(-1).slot]).toEqual([1, 2, 3, 1, 0]);
    const results = [...racers, released].map((racer) => resultOf(report, racer));
    expect(results).toMatchObject([5.4, 6, 6.6, 5.4, 6].map((time) => ({ strikes: 0, time: expect.closeTo(time) })));
    expect(results.map(({ time, headStartSeconds }) => time + headStartSeconds)).toEqual(
      [6, 6, 6.6, 6, 6].map((record) => expect.closeTo(record)),
    );
  });

  test('best times are kept by class, and include what the slot saved', async () => {
    const { venue, data } = await storingVenue({ racers: 2 });
    const racers = seat(venue, { ...CLASSED, ...GRIDDED }, [{}, { racerClass: 'quick' }]);
    racers[0].path = fromOwnSlot(racers[0]);
    racers[1].path = running(20, GRID[1]);
    venue.runToResults();
    await data.results.settled();
    const boards = await data.results.ask('bestTimes', {});
    const bests = Object.fromEntries(boards.map((board) => [board.class, board.times.map(({ time }) => time)]));
    expect(bests).toEqual({ '': [expect.closeTo(6)], quick: [expect.closeTo(3)] });
  });

  test('a slot that is ahead on a road that first leads away from the gate is charged too', () => {
    const venue = new Venue({ racers: 1 });
    const [racer] = seat(venue, { version: 2, grid: [{ x: -6, y: 0, z: 0 }] }, [{}]);
    racer.path = (sim) => walking(sim, { x: -26 + Math.abs(20 - 10 * sim) });
    expect(venue.runToResults().racers[0].headStartSeconds).toBeCloseTo(0.6);
  });

  test("another's slot is a strike, and so is a respawn from the back onto the pole", () => {
    const venue = new Venue({ racers: 3 });
    const [pole, thief, hopper] = seat(venue, GRIDDED, [{}, {}, {}]);
    pole.path = fromOwnSlot(pole);
    thief.path = running(10, GRID[0]);
    hopper.path = (sim) => (sim === 0 ? fromOwnSlot(hopper)(0) : { ...running(10, GRID[0])(sim), cuts: 1 });
    const report = venue.runToResults();
    expect([pole, thief, hopper].map((racer) => resultOf(report, racer).strikes)).toEqual([0, 1, 1]);
  });

  test('a game whose level has no grid starts from the start', () => {
    const venue = new Venue({ racers: 2 });
    const [first] = seat(venue, GRIDDED, [{}]);
    first.path = fromOwnSlot(first);
    seat(venue, PLAIN, [{}]);
    expect(venue.runToResults().racers).toMatchObject(Array(2).fill({ outcome: 'finished', strikes: 0 }));
  });

  test('the pole goes to each person in turn', () => {
    const venue = new Venue({ racers: 2 });
    const racers = seat(venue, GRIDDED, [{}, {}]);
    for (const racer of racers) racer.path = fromOwnSlot(racer);
    venue.runToResults();
    for (const racer of racers) racer.ready();
    expect(venue.runToResults().racers).toMatchObject([{ id: racers[1].id }, { id: racers[0].id }]);
    expect(racers.map(slotOf)).toEqual([2, 1]);
  });
});
