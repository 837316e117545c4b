import { expect, test } from 'vitest';
import { calibrate } from '../../mock-server/src/workbench/calibration/calibrate.js';
import { untuned } from '../workbench/calibration/plays.js';
import { faultsIn } from './faults-in.js';
import { judgeRun, type Play, record } from './games.js';

const GAMES = ['character', 'vehicle', 'platformer'] as const;
const CHARACTER_FEATURES = 'double_jump jump_cut rest slope stairs step_up lift pendulum falling grid csg crate'.split(
  ' ',
);

test('a CharacterBody3D on random input meets every feature of its level with no fault', async () => {
  const run = await record({ game: 'character', seed: 2, seconds: 300 });
  expect(run.met).toEqual(expect.arrayContaining(CHARACTER_FEATURES));
  expect(run.course.body).toEqual({ radius: 0.57, below: 0, above: 1.8 });
  expect(judgeRun(run)).toEqual([]);
}, 120_000);

test.each<[Play, string[]]>([
  [{ game: 'character', seed: 3, seconds: 60, ticks: 30 }, ['double_jump']],
  [{ game: 'character', seed: 4, seconds: 40, ticks: 120, jolt: true }, ['double_jump']],
  [{ game: 'vehicle', seed: 1, seconds: 150 }, ['tumble', 'air']],
  [{ game: 'marble', seed: 1, seconds: 150 }, ['sweeper', 'wrecker', 'wind', 'boost', 'wall']],
  [{ game: 'platformer', seed: 1, seconds: 90 }, ['double_jump', 'lift', 'ledge', 'slope']],
])(
  'honest play has no fault: %o',
  async (play, features) => {
    const run = await record(play);
    expect(run.met).toEqual(expect.arrayContaining(features));
    expect(judgeRun(run)).toEqual([]);
  },
  120_000,
);

test.each(GAMES.flatMap((game) => ['speed', 'hover', 'teleport'].map((cheat) => [game, cheat] as const)))(
  'under the same tuning, the %s with the %s cheat is at fault three times in 20 s',
  async (game, cheat) => {
    expect(judgeRun(await record({ game, cheat, seed: 1, seconds: 20 })).length).toBeGreaterThanOrEqual(3);
  },
);

test('a tuning learnt from one run passes another, and catches 1.3 times the speed', async () => {
  const play = { game: 'character', seconds: 60 } as const;
  const { tuning } = calibrate([untuned(await record({ ...play, seed: 5 }))]);
  expect(tuning).toMatchObject({ airJumps: 1, gravity: expect.closeTo(19, 0) });
  expect(tuning.airControl).toBeGreaterThan(100);
  expect(faultsIn(await record({ ...play, seed: 6 }), tuning)).toEqual([]);
  expect(faultsIn(await record({ ...play, seed: 6, seconds: 20, cheat: 'speed' }), tuning).length).toBeGreaterThan(2);
}, 120_000);
