import { expect, test } from 'vitest';
import { judgeRun, type Play, record } from './games.js';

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
