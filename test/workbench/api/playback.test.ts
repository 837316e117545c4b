import { expect, test } from 'vitest';
import { recordedNote } from '../../../mock-server/src/workbench/dashboard/replay/verdicts.js';
import { gateAt, straightOutline, WALKER, walking } from '../../support/straight-course.js';
import { TUNED } from '../recorded.js';
import { openStage } from './stage.js';

const atSpeed = (x) => (sim) => walking(sim, { x: x * sim, velocity: { x, y: 0, z: 0 } });

test('under another tuning, a racer who only moves up a place is not "same"', async () => {
  const { ok, venue: openVenue } = await openStage();
  const venue = openVenue({ racers: 2 });
  venue.startRace(2, TUNED)[1].path = atSpeed(6);
  const path = `recordings/${venue.runToResults().id}`;
  expect((await ok(path)).racers.map(recordedNote)).toEqual(['same', 'same']);
  const { racers } = await ok(`${path}/replay`, { tuning: { ...WALKER, maxHorizontalSpeed: 6 } });
  expect(racers.map(({ result }) => result.place)).toEqual([1, null]);
  expect(racers.map(recordedNote)).toEqual([
    'place 2',
    expect.stringMatching(/^finished, place 1, 6\.\d+ s, 0 strikes$/),
  ]);
});

test("another tuning for one class leaves the others' limits alone", async () => {
  const { ok, send, venue: openVenue } = await openStage();
  const venue = openVenue({ racers: 2 });
  const classes = Object.entries({ slow: 10, fast: 20 }).map(([name, maxHorizontalSpeed]) => ({
    name,
    tuning: { ...WALKER, maxHorizontalSpeed },
  }));
  const outline = straightOutline({ version: 2, tuning: WALKER, classes });
  const [, fast] = classes.map(({ name }) => venue.join({ outline, racerClass: name }).ready());
  fast.path = atSpeed(20);
  const path = `recordings/${venue.runToResults().id}/replay`;
  const { racers } = await ok(path, { tuning: { ...WALKER, maxHorizontalSpeed: 5 }, class: 'slow' });
  expect(racers).toMatchObject([
    { result: { class: 'fast', outcome: 'finished', strikes: 0 }, recorded: { place: 1 } },
    { result: { class: 'slow', outcome: 'disqualified' }, recorded: { place: 1 } },
  ]);
  expect((await send(`/api/${path}`, { body: { tuning: WALKER, class: 'x' } })).json.error).toMatch(/no class "x"/);
});

test('a race keeps its own course on the map after its room has moved on, and after its recording is gone', async () => {
  const { ok, data, venue: openVenue } = await openStage();
  const venue = openVenue({ racers: 1 });
  const [racer] = venue.startRace(1, TUNED);
  const first = venue.runToResults().id;
  racer.load(straightOutline({ name: 'short', tuning: WALKER, gates: [gateAt(10)] })).ready();
  venue.runUntil(() => venue.host.raceRoom('main').phase === 'lobby');
  racer.ready();
  const second = venue.runToResults().id;
  const maps = async () => [await ok(`races/${first}/map`), await ok(`races/${second}/map`)];
  const expected = [
    { name: 'straight', gates: { length: 3 } },
    { name: 'short', gates: { length: 1 } },
  ];
  expect([(await ok(`recordings/${first}`)).map, (await ok(`recordings/${second}`)).map]).toMatchObject(expected);
  expect(await maps()).toMatchObject(expected);
  await data.recordings.remove([first, second]);
  expect(await maps()).toMatchObject(expected);
});
