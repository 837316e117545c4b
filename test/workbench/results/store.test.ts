import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { DataFolder } from '../../../mock-server/src/workbench/data-folder.js';
import { bestTimesCsv, historyCsv } from '../../../mock-server/src/workbench/results/csv.js';
import { scratchFolder } from '../../support/godot.js';
import { gateAt, straightCourse, straightOutline, WALKER, walking } from '../../support/straight-course.js';
import { raceOnce, storingVenue, TUNED } from '../recorded.js';

const ADA = { ...TUNED, name: 'Ada', playerId: 'ada' };

test('a player with two seats, one of which resumes, earns one reward; storing the race again adds none', () => {
  const { venue, data } = storingVenue({ racers: 2 });
  const [first] = venue.startRace(2, ADA);
  venue.run(1);
  first.cut();
  first.resume();
  const report = venue.runToResults();
  data.results.saveRace(venue.host.raceRoom('main').live.race.setup, report);
  expect(data.results.rewardsOf('ada')).toEqual([report.id]);
  const stored = report.racers.map(({ violations, corrections, firstStrikeAt, ...racer }) => racer);
  expect(data.results.history()).toMatchObject([{ id: report.id, final: true, racers: stored }]);
  expect(stored.map((racer) => racer.rewarded)).toEqual([true, false]);
});

test('a finish and its reward are stored before the race ends, and set no best time until it does', () => {
  const { venue, data } = storingVenue({ racers: 2 });
  const [winner, idler] = [venue.join(ADA).ready(), venue.join(TUNED).ready()];
  idler.path = () => null;
  venue.runUntil(() => winner.last('finished'));
  expect(data.results.history()).toMatchObject([{ final: false, racers: [{ name: 'Ada', rewarded: true }] }]);
  expect(data.results.bestTimes()).toEqual([]);
  venue.runToResults();
  expect(data.results.bestTimes()).toMatchObject([{ times: [{ name: 'Ada' }] }]);
});

test('best times are of people in enforced races, each on the course as it then was', () => {
  const { venue, data } = storingVenue();
  const [slow] = venue.startRace(1, ADA);
  slow.path = (sim) => walking(sim, { x: 5 * sim, velocity: { x: 5, y: 0, z: 0 } });
  venue.join({ ...TUNED, role: 'bot', name: 'bot' });
  venue.runToResults();
  const best = raceOnce(venue, ADA).report;
  raceOnce(venue, { name: 'Watched' });
  const moved = (x) => straightOutline({ tuning: WALKER, gates: [20, 40, x].map((at) => gateAt(at)) });
  raceOnce(venue, { name: 'Bob', outline: moved(60.0001) });
  raceOnce(venue, { ...ADA, outline: moved(50) });
  const boards = data.results.bestTimes();
  expect(boards.map(({ times }) => times.map(({ name, time }) => [name, Math.round(time)]))).toEqual([
    [['Ada', 5]],
    [
      ['Ada', 6],
      ['Bob', 6],
    ],
  ]);
  expect(boards[1].times[0].raceId).toBe(best.id);
  expect(bestTimesCsv(boards).split('\r\n')).toHaveLength(5);
  expect(data.results.history({ course: "' OR 1 --" })).toEqual([]);
});

test('a mover with another path makes another course', () => {
  const { data } = storingVenue();
  const pose = (x) => [1, 0, 0, 0, 1, 0, 0, 0, 1, x, 0, 0];
  for (const [id, x] of [4, 4.000001, 5].entries()) {
    const movers = [{ name: 'lift', seconds: 2, loops: true, poses: [pose(0), pose(x)] }];
    const course = straightCourse({ geometry: { shapes: [], solids: [], movers } });
    data.results.saveRace({ id: String(id), room: '', course, enforced: true }, { racers: [] });
  }
  expect(data.results.history().map(({ revision }) => revision)).toEqual([2, 1, 1]);
});

test('a course that was stored before a tuning field existed keeps its best times', () => {
  const { data } = storingVenue();
  const course = straightCourse({ tuning: WALKER });
  const { airJumps, ...older } = course.tuning;
  for (const [id, tuning] of [older, course.tuning].entries()) {
    data.results.saveRace({ id: String(id), room: '', course: { ...course, tuning }, enforced: true }, { racers: [] });
  }
  expect(data.results.history().map(({ revision }) => revision)).toEqual([1, 1]);
});

test('names in any script stay text in the CSV', () => {
  const { venue, data } = storingVenue();
  for (const name of ['=HYPERLINK("x")', ' +1', '＠名前', 'a;=b,\nc', 'مرحبا'])
    raceOnce(venue, { name, room: `-${name}` });
  const csv = historyCsv(data.results.history());
  expect(csv.startsWith('\ufeff"race","date"')).toBe(true);
  for (const cell of [`"'=HYPERLINK(""x"")"`, `"' +1"`, `"'＠名前"`, '"a;=b,\nc"', '"مرحبا"', `"'-مرحبا"`]) {
    expect(csv).toContain(`,${cell},`);
  }
});

test('reports are kept as text, if they are JSON, and only the newest', () => {
  const { venue, data } = storingVenue();
  const tester = venue.join({ name: '<b>' });
  for (const json of ['{"note": "lag"}', 'not JSON']) {
    venue.run(3);
    tester.send({ type: 'report', json });
  }
  expect(data.results.reports()).toMatchObject([{ name: '<b>', room: 'main', json: '{"note": "lag"}' }]);
  const text = fc.string({ unit: 'binary' });
  const keeps = (name, json) => {
    data.results.saveReport({ room: name, name, playerId: 'flooder' }, json);
    expect(data.results.reports(1)).toMatchObject([{ name: name.replaceAll('\0', '␀'), json }]);
  };
  fc.assert(fc.property(text, fc.json(), keeps), { seed: 1, numRuns: 100 });
  expect(data.results.reports(1000)).toHaveLength(51);
});

test('a racer is not told of a reward that could not be stored', () => {
  const { venue, folder, warnings } = storingVenue({ cap: 0 });
  mkdirSync(join(folder, 'results.sqlite'), { recursive: true });
  const { racers } = raceOnce(venue, ADA);
  expect(racers[0].last('results').results).toMatchObject([{ outcome: 'finished', rewarded: false }]);
  expect(warnings).toEqual([expect.stringContaining('no reward is granted')]);
});

test('newer results, and a file that is no database, are refused at the start', () => {
  const [newer, broken] = [scratchFolder(), scratchFolder()];
  new Sqlite(join(newer, 'results.sqlite')).exec('PRAGMA user_version = 99');
  writeFileSync(join(broken, 'results.sqlite'), 'race,time\n'.repeat(100));
  expect(() => new DataFolder(newer, 1, () => {})).toThrow(/version 99.*Update Ghostline/);
  expect(() => new DataFolder(broken, 1, () => {})).toThrow(/results.sqlite: the results cannot be opened/);
});
