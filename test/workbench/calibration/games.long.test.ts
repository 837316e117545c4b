import { expect, test } from 'vitest';
import { calibrate } from '../../../mock-server/src/workbench/calibration/calibrate.js';
import { record } from '../../referee/games.js';
import { untuned, verdictOn } from './plays.js';

test.each(['character', 'vehicle', 'platformer'] as const)(
  'calibrated with no tuning, the %s gets no strike on other runs, and one at 1.3× speed',
  async (game) => {
    const play = (seed, cheat = '') => record({ game, seed, cheat, seconds: 90 });
    const { tuning } = calibrate([untuned(await play(11)), untuned(await play(12))]);
    for (const seed of [13, 14, 15]) expect(verdictOn(await play(seed), tuning).violations).toEqual([]);
    expect(verdictOn(await play(16, 'speed'), tuning).strikes).toBeGreaterThan(0);
  },
);
