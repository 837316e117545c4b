import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LOAD_ID_PREFIX } from '../../../mock-server/src/race/racer.js';
import { recordRacesTo } from '../../../mock-server/src/workbench/recording/race-recorder.js';
import { readRecording } from '../../../mock-server/src/workbench/recording/read.js';
import { Venue } from '../../host/venue.js';
import { leapingAt } from '../../storage/store-cases.js';
import { scratchFolder } from '../../support/godot.js';
import { needsLinux } from '../../support/needs.js';
import { straightOutline, WALKER } from '../../support/straight-course.js';
import { raceOnce, storingVenue } from '../recorded.js';

test('nothing is made before a race, and a room’s name shapes no path', async () => {
  const { venue, data, folder } = storingVenue();
  expect([await data.recordings.list(), await data.results.ask('history'), existsSync(folder)]).toEqual([
    [],
    [],
    false,
  ]);
  const room = '../../CON/=1+1\0';
  const { report } = raceOnce(venue, { room });
  expect(await data.recordings.list()).toMatchObject([{ id: report.id, room, course: 'straight' }]);
  expect(readdirSync(join(folder, 'recordings'))).toEqual([expect.stringMatching(/^[\dTZ-]+[0-9a-f]{16}\.glrec$/)]);
  expect(await data.recordings.pathOf('../results.sqlite')).toBeNull();
});

test('a race under way reaches the disk by itself', async () => {
  const { venue, folder } = storingVenue();
  venue.startRace(1);
  venue.run(3);
  const recordings = join(folder, 'recordings');
  const inputsOnDisk = () => [...readRecording(join(recordings, readdirSync(recordings)[0]))][0].inputs.length;
  await expect.poll(inputsOnDisk, { timeout: 20_000 }).toBeGreaterThan(29);
});

test('past the cap the oldest recordings go, and no other file', async () => {
  const { venue, data, folder, warnings } = storingVenue({ cap: 0.01 });
  const recordings = join(folder, 'recordings');
  mkdirSync(recordings, { recursive: true });
  writeFileSync(join(recordings, '0-keep-this.glrec'), 'mine');
  const ids = [];
  for (let count = 0; count < 10; count++) {
    ids.push(raceOnce(venue).report.id);
    await data.recordings.flush();
    const bytes = readdirSync(recordings).reduce((sum, name) => sum + statSync(join(recordings, name)).size, 0);
    expect(bytes).toBeLessThanOrEqual(10_004);
  }
  const kept = (await data.recordings.list()).map(({ id }) => id);
  expect(kept.length).toBeGreaterThan(1);
  expect(kept).toEqual(ids.toReversed().slice(0, Math.min(kept.length, 6)));
  expect([readFileSync(join(recordings, '0-keep-this.glrec'), 'utf8'), warnings]).toEqual(['mine', []]);
});

test('past the cap, recordings of load tests go first, and those of strikes and reports last', async () => {
  const { venue, data } = storingVenue({ cap: 0.015 });
  const short = { outline: straightOutline({ tuning: WALKER, timeLimitSeconds: 7 }) };
  const race = async (options, act = (_racer) => {}) => {
    const [racer] = venue.startRace(1, { ...short, room: `room-${venue.guests.length}`, ...options });
    act(racer);
    const { id } = venue.runToResults();
    await data.recordings.flush();
    return id;
  };
  const kept = async () => (await data.recordings.list()).map(({ id }) => id);
  const struck = await race({}, leapingAt(25));
  const reported = await race({}, (racer) => racer.send({ type: 'report', json: '{}' }));
  const plain = await race({});
  const loads = [];
  for (let count = 0; count < 6; count++) loads.push(await race({ playerId: `${LOAD_ID_PREFIX}1` }));
  expect(await kept()).toEqual(expect.arrayContaining([struck, reported, plain]));
  expect(await kept()).not.toContain(loads[0]);
  for (let count = 0; count < 6; count++) await race({});
  expect(await kept()).toEqual(expect.arrayContaining([struck, reported]));
  expect(await kept()).not.toContain(plain);
});

test('a folder that takes no recording costs one warning and no race, and is used again once it does', async () => {
  const { venue, data, folder, warnings } = storingVenue();
  mkdirSync(folder);
  writeFileSync(join(folder, 'recordings'), '');
  for (let count = 0; count < 3; count++) {
    expect(raceOnce(venue).report.racers[0].outcome).toBe('finished');
    await data.recordings.flush();
  }
  expect(warnings).toEqual([expect.stringMatching(/^Recording in .* stopped: a file stands/)]);
  expect(data.state).toMatchObject({ status: 'degraded', problem: expect.stringContaining('a file stands') });
  rmSync(join(folder, 'recordings'));
  raceOnce(venue);
  expect(await data.recordings.list()).toHaveLength(1);
});

test('a full disk stops the recording with one warning, and not the race', async () => {
  const warnings = [];
  needsLinux('/dev/full');
  const recorder = await recordRacesTo('/dev/full', 2, (message) => warnings.push(message));
  const venue = new Venue({ racers: 1, observers: [recorder.observer] });
  const outcomes = [raceOnce(venue), raceOnce(venue)].map(({ report }) => report.racers[0].outcome);
  await recorder.close();
  expect(outcomes).toEqual(['finished', 'finished']);
  expect(warnings).toEqual(['Recording in /dev/full stopped: the disk is full. Racing goes on.']);
});

test('a file that is not a recording is never overwritten', async () => {
  const path = join(scratchFolder(), 'course.json');
  writeFileSync(path, '{}');
  await expect(recordRacesTo(path, 2, () => {})).rejects.toThrow('exists and is not a recording');
  expect(readFileSync(path, 'utf8')).toBe('{}');
});
