import { deflateSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { geometrySchema } from '../../mock-server/src/course/geometry.js';
import { finish } from '../../mock-server/src/course/steps.js';
import { geometryFrom } from '../../mock-server/src/room/intake/course-intake.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { VirtualScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { Shaper } from '../../mock-server/src/simulation/shaping.js';
import { FIRST_ISSUE_ONLY } from '../../mock-server/src/text/first-issue.js';
import { Venue } from '../host/venue.js';
import { placedAt, v } from '../referee/scripted-racer.js';
import { gateAt, straightOutline, walking } from '../support/straight-course.js';
import { FULL_COURSE, FULL_OUTLINE } from './full-course.js';

const MIB = 2 ** 20;
const padded = (value, bytes) => deflateSync(JSON.stringify(value).padEnd(bytes));

function joinWith(venue, room, outline) {
  const guest = venue.join({ room, version: 0 });
  return guest.connect({ ...guest.hello, version: 3, outline });
}

function upload(venue, room, chunk) {
  const guest = venue.join({ room, outline: FULL_OUTLINE });
  venue.run(0.1);
  return guest.send({ type: 'geometry', last: true, chunk });
}

describe('a course', () => {
  test.each([
    ['empty solids', { solids: Array(1000).fill({}) }],
    ['far points', { shapes: [{ type: 'mesh', points: Array(999).fill(2e6), triangles: [] }] }],
    ['bad corners', { shapes: [{ type: 'mesh', points: [], triangles: Array(999).fill(-0.5) }] }],
    ['short poses', { movers: [{ name: '', seconds: 1, loops: true, poses: Array(999).fill([]) }] }],
    ['unknown keys', { shapes: Array(999).fill({ type: 'sphere', radius: 1, colour: 0 }) }],
    ['flat spheres', { shapes: Array(999).fill({ type: 'sphere', radius: 0 }) }],
  ])('with many %s is searched no further than the first', (_, flawed) => {
    const { error } = geometrySchema.safeParse({ shapes: [], solids: [], movers: [], ...flawed }, FIRST_ISSUE_ONLY);
    expect(error.issues.length).toBeLessThan(3);
  });

  test('of millions of lists is refused unparsed', () => {
    expect(() => finish(geometryFrom(Buffer.alloc(2e6, '[')))).toThrow('over 1000000 lists and objects');
  });

  test('whose gate has its up along its forward is refused', () => {
    const guest = new Venue().join({ outline: straightOutline({ gates: [gateAt(5, { up: v(-1) })] }) });
    expect(guest.last('bye').reason).toContain('gates.0.up: must be at right angles');
  });

  test('whose zone has a deeply nested kind is refused', () => {
    const nested = `${'['.repeat(1e5)}${']'.repeat(1e5)}`;
    const outline = JSON.stringify(straightOutline({ zones: [{ kind: 0 }] })).replace('"kind":0', `"kind":${nested}`);
    expect(joinWith(new Venue(), 'main', deflateSync(outline)).closedWith).toBe('course_invalid');
  });
});

describe('the whole server', () => {
  test('stops inflating bombs, lets ordinary courses in meanwhile, and recovers', () => {
    const venue = new Venue();
    const bomb = padded({}, 25 * MIB);
    const codes = [1, 2, 3, 4, 5].map((room) => upload(venue, `bomb ${room}`, bomb).closedWith);
    expect(codes).toEqual([...Array(4).fill('course_invalid'), 'server_full']);
    const large = padded(straightOutline(), MIB / 2);
    expect([1, 2, 3].map(() => joinWith(venue, 'large', large).closedWith).at(-1)).toBe('server_full');
    expect(upload(venue, 'ordinary', padded(FULL_COURSE.geometry, 0)).closedWith).toBeUndefined();
    venue.run(2);
    expect(joinWith(venue, 'large', large).closedWith).toBeUndefined();
  });

  /** On a server whose every step of work takes 6 ms. */
  function slowVenue() {
    let seconds = 0;
    const venue = new Venue({ racers: 1, stopwatch: () => (seconds = Math.max(seconds, venue.now) + 0.006) });
    return venue;
  }

  test('builds a slow geometry over many ticks, asks for it once, and then races it', () => {
    const venue = slowVenue();
    const guest = upload(venue, 'slow', padded(FULL_COURSE.geometry, 0)).ready();
    venue.run(0.2);
    expect([venue.host.raceRoom('slow').needsGeometry, guest.last('countdown')]).toEqual([true, undefined]);
    venue.runUntil(() => guest.last('countdown'), 5);
    expect(venue.host.raceRoom('slow').course.geometry.solids).toHaveLength(FULL_COURSE.geometry.solids.length);
    expect(guest.all('geometryWanted')).toHaveLength(1);
  });

  test('refuses a geometry whose flaw shows in a later tick, and asks the next racer', () => {
    const venue = slowVenue();
    const sender = upload(venue, 'slow', padded({ ...FULL_COURSE.geometry, shapes: [] }, 0));
    const other = venue.join({ room: 'slow', outline: FULL_OUTLINE });
    expect(sender.closedWith).toBeUndefined();
    venue.run(0.5);
    expect([sender.closedWith, sender.last('bye').reason]).toEqual(['course_invalid', expect.stringMatching(/shape/)]);
    expect(other.all('geometryWanted')).toHaveLength(1);
  });

  test('holds one copy of a geometry, however many rooms race it', () => {
    const venue = new Venue();
    const chunk = padded(FULL_COURSE.geometry, 20 * MIB);
    for (let room = 0; room < 20; room++) expect(upload(venue, `${room}`, chunk).closedWith).toBeUndefined();
    expect(new Set(venue.host.rooms.map(({ course }) => course.geometry)).size).toBe(1);
  });

  test('holds only so much geometry, and frees it with its room', () => {
    const venue = new Venue();
    // Flat hulls count as many triangles and take no time to build.
    const shapes = [{ type: 'convex', points: Array(3 * 4000).fill(0) }];
    const solids = (x) => Array(25).fill({ shape: 0, transform: placedAt(v(x)) });
    const send = (x) => {
      venue.run(20);
      return upload(venue, `${x}`, padded({ shapes, solids: solids(x), movers: [] }, 0));
    };
    const guests = [1, 2, 3, 4, 5, 6, 7].map(send);
    expect(guests.map(({ closedWith }) => closedWith)).toEqual([...Array(6).fill(undefined), 'server_full']);
    expect(guests[6].last('bye').reason).toContain('128 MiB of course geometry');
    guests[0].send({ type: 'leave' });
    expect(send(8).closedWith).toBeUndefined();
  });

  test('counts connections that say nothing, also behind the shaper', () => {
    const venue = new Venue({ maxConnections: 100 });
    const scheduler = new VirtualScheduler();
    const shaper = new Shaper(venue.host, scheduler, new Random(1), null);
    const codes = [];
    for (let opened = 0; opened < 1000; opened++) shaper.accept({ send() {}, close: (code) => codes.push(code) }, 0);
    expect(codes).toEqual(Array(400).fill('server_full'));
    scheduler.runUntil(21);
    venue.run(21);
    expect(codes).toHaveLength(1000);
  });
});

test.each([
  ['arrive late', 2, 0],
  ['are held', 0.05, 0.2],
])('a racer whose states are slow to judge is retired within a few seconds, if they %s', (_, seconds, firstSim) => {
  let judged = 0;
  const venue = new Venue({ racers: 2, stopwatch: () => judged * 0.05 });
  const [slow] = venue.startRace(2);
  slow.path = (sim) => (sim === 0 ? walking(0) : null);
  venue.run(seconds);
  const { path } = venue.host.raceRoom('main').live.race.refereeOf(slow.id);
  vi.spyOn(path, 'judge').mockImplementation(() => ({ kind: 'moved', count: judged++ }));
  slow.send({ type: 'states', states: Array.from({ length: 900 }, (__, step) => walking(firstSim + step / 3600)) });
  const { racers } = venue.runToResults();
  expect(racers.map(({ outcome }) => outcome)).toEqual(['finished', 'dnf']);
  expect(racers[1].reason).toContain('took too much of the server');
  expect(judged).toBeLessThan(70);
});

test('a countdown that is called off starts no race', () => {
  const started = [];
  const venue = new Venue({ racers: 1, observers: [{ raceStarted: (setup) => void started.push(setup) }] });
  const racer = Object.assign(venue.join(), { acknowledges: false }).ready();
  venue.run(0.1);
  const watcher = venue.join();
  racer.send({ type: 'leave' });
  venue.run(6);
  expect(watcher.all('results')).toEqual([{ type: 'results', results: [] }]);
  expect(started).toEqual([]);
});
