// The files beside this one are what users have stored. Add new ones for a new version, and never change these.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readRunFile } from '../../mock-server/src/workbench/run-files.js';
import { COMMAND } from '../../scripts/bundle.js';
import { scratchFolder } from '../support/godot.js';
import { startNode } from '../support/node-process.js';

const stored = (name) => fileURLToPath(new URL(name, import.meta.url));

async function printed(...args) {
  const { code, stdout, stderr } = await startNode(COMMAND, ...args, '--json').ended;
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

test('a course opens whole', async () => {
  const { version: _, ...course } = JSON.parse(readFileSync(stored('course-1.json'), 'utf8'));
  expect(await printed('check', stored('course-1.json'))).toMatchObject(course);
});

test.each([
  ['tuning-1.tres', { maxHorizontalSpeed: 9.3, maxRiseSpeed: 11.9, maxFallSpeed: 24.8, gravity: 22, airControl: 12.4 }],
  ['tuning-1.yaml', { maxHorizontalSpeed: 10, maxRiseSpeed: 14, maxFallSpeed: 60, gravity: 20, airControl: 14 }],
])('%s opens whole', async (name, limits) => {
  const defaults = { airJumps: 0, impulseTokens: 4, impulseRefillSeconds: 1 };
  expect(await printed('check', stored(name))).toMatchObject({ ...limits, ...defaults });
});

test('a run opens whole', () => {
  const { states, ...header } = readRunFile(stored('run-1.glrun'));
  expect(header).toMatchObject({
    ...{ id: 'c81d24e86b4a5df1-1', name: 'Ben', playerData: '{"look":"lime"}', className: '', slot: 1 },
    ...{ seed: 1423204137, enforced: true, honest: true, time: expect.closeTo(31.526, 3) },
    body: { radius: 0.49, below: 0, above: 1.9 },
    splits: [2.184, 5.663, 9.98, 11.351, 19.653, 26.296, 31.526],
    course: { name: 'moonwalk', revision: 1, tickRate: 60, laps: 1, mark: { 'gates.count': 7, 'tuning.gravity': 22 } },
  });
  expect(states).toHaveLength(335);
  expect(states.at(-1)).toMatchObject({
    ...{ sim: 1855 / 60, cuts: 1, rotation: { y: expect.closeTo(0.01313, 5) } },
    position: { x: 0.35546875, y: 3.98046875, z: -172.02734375 },
    velocity: { x: 0.25, y: 5.0625, z: -8.5625 },
  });
});

test('a scenario opens whole', async () => {
  expect(await printed('check', stored('scenario-1.yaml'))).toMatchObject({
    network: 'field',
    repeat: 3,
    racers: [
      { name: 'commuter', expect: { outcome: 'finished', strikes: 0, timeError: { max: 0.1 } } },
      { name: 'rival', count: 2, network: 'lan' },
    ],
    faults: [
      { at: 8, racer: 'commuter', cut: 25 },
      { at: 40, racer: 'commuter', stall: 3 },
      { at: 45, racer: 'rival', network: 'satellite' },
    ],
    expect: { finished: 3, strikes: 0 },
  });
});

test('a results database keeps its races, rewards, best times and reports', async () => {
  const data = scratchFolder();
  copyFileSync(stored('results-1.sqlite'), join(data, 'results.sqlite'));
  const read = (...flags) => printed('results', '--data', data, ...flags);
  const zoe = { name: 'Zoë', playerId: 'player-1' };
  const racers = [
    { ...zoe, outcome: 'finished', place: 1, time: 6, splits: [2, 4, 6], rewarded: true },
    { name: '=cheat', outcome: 'disqualified', strikes: 3, rewarded: false },
  ];
  expect((await read()).races).toMatchObject([{ course: 'straight', enforced: true, final: true, racers }]);
  expect((await read('--best')).best).toMatchObject([{ course: 'straight', times: [{ ...zoe, time: 6 }] }]);
  expect((await read('--reports')).reports).toMatchObject([{ ...zoe, json: '{"version":1,"note":"ghosts froze"}' }]);
});
