import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeLockstepRoom } from '../../mock-server/src/lockstep/lockstep-room.js';
import { recordRacesTo } from '../../mock-server/src/workbench/recording/race-recorder.js';
import { readRecording } from '../../mock-server/src/workbench/recording/read.js';
import { replay } from '../../mock-server/src/workbench/recording/replay.js';
import { scratchFolder } from '../support/godot.js';
import { SPEED, straightOutline, WALKER, walking } from '../support/straight-course.js';
import { Venue } from './venue.js';

const TUNED = { outline: straightOutline({ tuning: WALKER }) };
const HONEST_SECONDS = 6;

const slower = (share) => (sim) => walking(sim, { x: share * SPEED * sim, velocity: { x: share * SPEED, y: 0, z: 0 } });
/** Runs its physics at half speed, and stamps its states as if it did not. */
const slowMotion = (seconds) => walking(seconds / 2);
const untilTheLine = (path) => (seconds) => (path(seconds).sim < HONEST_SECONDS + 0.15 ? path(seconds) : null);

/** The racer's game has given its connection up, and has a new one only `seconds` from now. */
function redial(venue, racer, seconds) {
  racer.frozen = true;
  venue.run(seconds);
  racer.frozen = false;
  racer.resume();
}

function raceAlone(path, disturb = () => {}, options = {}) {
  const venue = new Venue({ racers: 1, ...options });
  const [racer] = venue.startRace(1, TUNED);
  racer.path = path;
  disturb(venue, racer);
  if (venue.reports.length === 0) venue.runToResults();
  return venue.reports[0].racers[0];
}

test('a pause of 10 s over a finish changes no time and no place, and the replay agrees', async () => {
  const path = join(scratchFolder(), 'race.glrec');
  const recorder = await recordRacesTo(path, 2, expect.unreachable);
  const told = [];
  const venue = new Venue({
    racers: 3,
    observers: [recorder.observer, { serverPaused: (seconds) => told.push(seconds) }],
  });
  const [winner, second, third] = venue.startRace(3, TUNED);
  second.path = slower(0.75);
  third.path = slower(0.4);
  venue.run(5);
  venue.pause(10);
  redial(venue, winner, 5);
  const report = venue.reports[0] ?? venue.runToResults();
  expect(report.racers).toMatchObject(
    [6, 8, 15].map((time) => ({ time: expect.closeTo(time, 2), stalled: false, reason: '', strikes: 0 })),
  );
  expect(told).toEqual([expect.closeTo(10)]);
  await recorder.close();
  const [recorded] = readRecording(path);
  expect(replay(recorded).report).toEqual(report);
  const withoutPause = { ...recorded, inputs: recorded.inputs.filter(({ kind }) => kind !== 'pause') };
  expect(replay(withoutPause).report.racers[0].time).toBeGreaterThan(10);
});

const pausesOfAnyKind = fc.array(
  fc.record({ after: fc.nat(70), length: fc.integer({ min: 2, max: 600 }), redials: fc.nat(50) }),
  {
    minLength: 1,
    maxLength: 3,
  },
);
const suffer = (pauses) => (venue, racer) => {
  for (const { after, length, redials } of pauses) {
    venue.run(after / 10);
    if (venue.reports.length > 0) return;
    venue.pause(length / 10);
    if (length >= 40) redial(venue, racer, redials / 10);
  }
};

test('no pauses cost an honest racer anything, even with no stall credit and no state after the line', () => {
  const property = fc.property(pausesOfAnyKind, fc.boolean(), (pauses, stops) => {
    const result = raceAlone(stops ? untilTheLine(walking) : walking, suffer(pauses), { stallCreditSeconds: 0 });
    expect(result).toMatchObject({ outcome: 'finished', strikes: 0 });
    expect(result.time).toBeGreaterThan(HONEST_SECONDS - 1e-6);
    // The scripted racers send on a beat of 0.1 s, which a server with no stall credit charges.
    expect(result.time).toBeLessThan(HONEST_SECONDS + 0.16);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('no pauses get a racer in slow motion a better time', () => {
  const { time } = raceAlone(slowMotion);
  expect(time).toBeGreaterThan(11.5);
  const property = fc.property(pausesOfAnyKind, (pauses) => {
    expect(raceAlone(slowMotion, suffer(pauses)).time).toBeGreaterThan(time - 0.1);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('one that falls silent at the line still pays for the lag that it had before the pause, or after it', () => {
  const over = raceAlone(untilTheLine(slowMotion), suffer([{ after: 115, length: 100, redials: 0 }]));
  const before = raceAlone(untilTheLine(slowMotion), suffer([{ after: 10, length: 50, redials: 0 }]));
  // Its lag was 5.25 s a second before the pause, and what it lost after that cannot be seen.
  expect(over.time).toBeGreaterThan(HONEST_SECONDS + 5.2);
  expect(before.time).toBeGreaterThan(11.5);
});

test('a fast clock is struck through a pause', () => {
  const violations = [];
  const venue = new Venue({ racers: 1, observers: [{ violation: (_, violation) => violations.push(violation) }] });
  const [racer] = venue.startRace(1, TUNED);
  racer.path = (seconds) => walking(2 * seconds);
  venue.pause(2);
  venue.run(0.1);
  expect(violations).toMatchObject([{ check: 'clock', struck: true }]);
});

test("a racer's own outage, long after a pause, is still its own", () => {
  const result = raceAlone(slower(0.25), (venue, racer) => {
    suffer([{ after: 10, length: 50, redials: 0 }])(venue, racer);
    venue.run(17);
    redial(venue, racer, 7);
  });
  expect(result).toMatchObject({ stalled: true, time: expect.closeTo(27, 0) });
});

test('the cut-off after the first finish waits out a pause', () => {
  const venue = new Venue({ racers: 2 });
  const [, slow] = venue.startRace(2, TUNED);
  slow.path = slower(0.1);
  venue.run(20);
  venue.pause(35);
  expect(venue.runToResults().racers[1]).toMatchObject({ outcome: 'finished', time: expect.closeTo(60, 1) });
});

test('a start that fell inside a pause, before it was fixed, is announced again', () => {
  const venue = new Venue({ racers: 1 });
  const racer = venue.join(TUNED).ready();
  venue.runUntil(() => racer.start);
  venue.pause(20);
  racer.step(1);
  expect(venue.runToResults().racers).toMatchObject([{ time: expect.closeTo(HONEST_SECONDS, 2), strikes: 0 }]);
  expect(racer.all('countdown')).toHaveLength(2);
});

test('a pause makes nobody away or slow, and costs no seat and no handshake', () => {
  const venue = new Venue({ admit: () => new Promise(() => {}) });
  const waiting = venue.join();
  delete venue.host.options.admit;
  const [quiet, watcher] = [venue.join(), venue.join()];
  venue.run(1);
  quiet.frozen = true;
  venue.run(1);
  venue.pause(200);
  venue.run(5);
  quiet.frozen = false;
  venue.run(0.05);
  expect(venue.host.seatsIn('main')[0].seat.probes.roundTripSeconds).toBeLessThan(0.1);
  expect(watcher.all('lobby').flatMap(({ racers }) => racers.filter(({ away }) => away))).toEqual([]);
  expect([quiet.closedWith, waiting.closedWith]).toEqual([undefined, undefined]);
  venue.run(25);
  expect(waiting.closedWith).toBe('reconnect');
});

test('a lockstep peer is not dropped for a pause, and still is for its own silence', () => {
  const venue = new Venue({ makeLockstepRoom });
  const terms = { version: 1, peer_count: 2, input_delay: 3, timeout_seconds: 5 };
  const outline = { ...terms, physics_ticks_per_second: 60, game_version: '1.0' };
  const [first] = [1, 2].map(() => venue.join({ kind: 'lockstep', outline }));
  venue.run(0.1);
  first.send({ type: 'step', checksum: 0, input: new Uint8Array() });
  venue.pause(30);
  venue.run(6);
  expect(first.all('dropped')).toEqual([]);
  venue.run(10);
  expect(first.all('dropped')).toHaveLength(1);
});
