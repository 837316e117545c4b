import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { COMMAND } from '../../scripts/bundle.js';

test("eight real Godot processes finish on the server's word", async () => {
  const args = [COMMAND, 'race', '--godot', '8', '--bots', '0', '--json'];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    env: { ...process.env, GODOT: inject('godot') },
  });
  const { racers } = JSON.parse(stdout).races[0];
  expect(racers.map(({ outcome, strikes }) => `${outcome} ${strikes}`)).toEqual(Array(8).fill('finished 0'));
  expect(racers.map(({ place }) => place).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  for (const { time, trueTime } of racers) expect(time / trueTime).toBeCloseTo(1, 1);
});
