import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/godot.js';
import { CLEAN_FINISH, resultOf, setStage } from './stage.js';

test('a reward that the database is slow to store is pending in the results, and is then announced', async (context) => {
  const data = scratchFolder();
  const { server, play } = await setStage(context, { data });
  await server.data.results.write('check', false);
  const other = new Sqlite(join(data, 'results.sqlite'), { timeout: 10_000 });
  other.exec('BEGIN IMMEDIATE');
  const game = play('', { args: { gates: [5] } });
  expect(await resultOf(game)).toMatchObject({ ...CLEAN_FINISH, rewarded: false, reward_pending: true });
  other.exec('COMMIT');
  const { result } = await game.waitFor('reward_decided');
  expect(result).toMatchObject({ ...CLEAN_FINISH, place: 1, rewarded: true, reward_pending: false });
});
