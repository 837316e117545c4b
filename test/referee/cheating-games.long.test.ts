import { expect, test } from 'vitest';
import { calibrate } from '../../mock-server/src/workbench/calibration/calibrate.js';
import { untuned } from '../workbench/calibration/plays.js';
import { faultsIn } from './faults-in.js';
import { judgeRun, record } from './games.js';

const GAMES = ['character', 'vehicle', 'platformer'] as const;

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
