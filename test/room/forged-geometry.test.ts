import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { raceToStore, resultToStore } from '../../mock-server/src/storage/to-store.js';
import { recordRacesTo } from '../../mock-server/src/workbench/recording/race-recorder.js';
import { readRecording } from '../../mock-server/src/workbench/recording/read.js';
import { replay } from '../../mock-server/src/workbench/recording/replay.js';
import { Venue } from '../host/venue.js';
import { straightOutline, WALKER } from '../support/straight-course.js';
import { storingVenue } from '../workbench/recorded.js';

const at = (x, y) => [1, 0, 0, 0, 1, 0, 0, 0, 1, x, y, 0];
const box = (x, y, z) => ({ type: 'box', size: { x, y, z } });
const geometrySummary = { solids: 1, movers: 0, originSum: { x: 0, y: -1, z: 0 }, sizeSum: 300 };
const outline = straightOutline({ tuning: WALKER, geometrySummary, timeLimitSeconds: 20 });
const floorAt = (y) => ({ shapes: [box(200, 2, 200)], solids: [{ shape: 0, transform: at(0, y) }], movers: [] });
const TRUE = floorAt(-1);
const WALLED = {
  ...TRUE,
  shapes: [...TRUE.shapes, box(4, 40, 60)],
  solids: [...TRUE.solids, { shape: 1, transform: at(10, 0) }],
};

const upload = (guest, geometry) =>
  guest.send({ type: 'geometry', last: true, chunk: deflateSync(JSON.stringify(geometry)) });

function seat(venue, geometry, hello = {}) {
  const guest = venue.join({ outline, ...hello });
  venue.runUntil(() => guest.last('geometryWanted'), 1);
  return geometry ? upload(guest, geometry) : guest;
}

function race(geometries, { observers = [], hello } = {}) {
  let setup = null;
  const venue = new Venue({
    racers: geometries.length,
    observers: [...observers, { raceStarted: (own) => (setup = own) }],
  });
  for (const geometry of geometries) seat(venue, geometry, hello).ready();
  const report = venue.runToResults();
  const racers = report.racers.toSorted((a, b) => a.id - b.id);
  return { setup, report, racers, struck: racers.map(({ strikes }) => strikes > 0) };
}

/** Who would have a best time stored, had they all finished. */
async function setsBestTimes({ setup, racers }) {
  const { results } = storingVenue().data;
  const link = { outages: [], roundTrip: null, worstRoundTrip: null };
  const finishes = racers.map((racer) => resultToStore({ ...racer, outcome: 'finished', time: 6 }, link, setup));
  await results.write('saveRace', raceToStore(setup), finishes, []);
  const [{ times }] = await results.ask('bestTimes');
  return racers.map(({ playerId }) => times.some((time) => time.playerId === playerId));
}

test.each([
  ['one more wall', WALLED, 3],
  ['one more wall, among released clients', WALLED, 2],
  ['no floor', floorAt(-500), 3],
])('an opener who sends %s gets only itself struck', (_, forged, version) => {
  expect(race([forged, TRUE], { hello: { version } }).struck).toEqual([true, false]);
});

test("the race is on most racers' geometry, and one with another sets no best time there", async () => {
  const raced = race([WALLED, TRUE, TRUE]);
  expect(raced.setup.course.geometry.solids).toHaveLength(1);
  expect(await setsBestTimes(raced)).toEqual([false, true, true]);
});

test('a joiner who leaves a wall out sets no best time on the true course', async () => {
  expect(await setsBestTimes(race([WALLED, TRUE]))).toEqual([true, false]);
});

test('the rounding of another platform makes no other geometry', () => {
  expect(race([TRUE, floorAt(-1.001)]).setup.otherGeometries).toEqual([]);
});

test("a start waits for a racer's geometry, though a forger's is in", () => {
  const venue = new Venue({ racers: 1 });
  seat(venue, WALLED);
  const victim = seat(venue, null).ready();
  venue.run(5);
  upload(victim, TRUE);
  expect(venue.runToResults().racers).toMatchObject([{ outcome: 'finished', strikes: 0 }]);
});

test('an upload that never ends holds the start for 30 s', () => {
  const venue = new Venue({ racers: 1 });
  const [racer, slow] = [seat(venue, TRUE), seat(venue, null).ready()];
  while (!racer.last('countdown') && venue.now < 60) {
    slow.send({ type: 'geometry', last: false, chunk: Uint8Array.of(1) });
    venue.run(1);
  }
  expect(venue.now).toBeCloseTo(31, -0.5);
});

test('a recording replays each racer on its own geometry', async () => {
  const path = join(mkdtempSync(join(tmpdir(), 'forged-')), 'race.glrec');
  const recorder = await recordRacesTo(path, 2, expect.fail);
  const { report } = race([WALLED, TRUE], { observers: [recorder.observer] });
  await recorder.close();
  const [recorded] = readRecording(path);
  const verdicts = ({ racers }) => racers.map(({ id, outcome, strikes }) => ({ id, outcome, strikes }));
  expect(verdicts(replay(recorded).report)).toEqual(verdicts(report));
});
