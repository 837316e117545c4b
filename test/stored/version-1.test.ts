// The files beside this one are what users have stored. Add new ones for a new version, and never change these.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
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
