import { copyFileSync, mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/godot.js';
import { IS_LINUX, needsUnix } from '../support/needs.js';
import { raceStoring, runStoring, storingVenue, TUNED } from '../workbench/recorded.js';
import { ADA } from './store-cases.js';

const PENDING = { outcome: 'finished', rewarded: false, rewardPending: true };
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** A venue whose file holds one race. */
async function used() {
  const stage = storingVenue({ cap: 0 });
  await raceStoring(stage, { name: 'Earlier' });
  await stage.data.results.write('check', false);
  return { ...stage, file: join(stage.folder, 'results.sqlite') };
}

test('under a lock, news waits at most 2 s, and the reward is announced once it is stored', async () => {
  const stage = await used();
  const { venue, data, warnings } = stage;
  const other = new Sqlite(stage.file);
  other.exec('BEGIN IMMEDIATE');
  const ada = venue.join({ ...ADA, room: 'new' }).ready();
  const released = venue.join({ ...TUNED, room: 'old', version: 2, capabilities: [] }).ready();
  venue.runUntil(() => ada.all('checkpoint').length === 3);
  const crossedAt = venue.now;
  venue.runUntil(() => ada.last('finished'));
  expect(venue.now - crossedAt).toBeCloseTo(1.9, 0);
  expect(venue.now - crossedAt).toBeLessThanOrEqual(2);
  await runStoring(stage, () => ada.last('results') && released.last('results'));
  expect(ada.last('results').results).toMatchObject([PENDING]);
  expect(released.last('results').results).toMatchObject([{ rewarded: false }]);
  expect(data.state).toEqual({ status: 'failing', problem: expect.stringContaining('locked'), pendingWrites: 4 });
  expect(await data.results.ask('history')).toHaveLength(1);

  other.exec('COMMIT');
  await eventually(() => data.state).toEqual({ status: 'ok', problem: null, pendingWrites: 0 });
  venue.run(0.1);
  expect([ada.all('reward'), released.all('reward')]).toEqual([[{ type: 'reward', rewarded: true }], []]);
  expect(await data.results.ask('rewardsOf', 'ada')).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining('locked'), 'Results are being stored again.']);
});

test('a folder that takes no file is reported at the start, and its rewards wait until it does', async () => {
  const stage = storingVenue({ cap: 0 });
  const { data, folder, warnings } = stage;
  writeFileSync(folder, '');
  await data.open();
  expect(data.state).toMatchObject({ status: 'failing', problem: expect.stringContaining('a file stands where') });
  expect(data.state.problem).not.toContain(folder);
  expect((await raceStoring(stage, ADA)).result).toMatchObject(PENDING);
  expect(warnings).toEqual([expect.stringContaining(folder)]);
  rmSync(folder);
  await eventually(() => data.results.ask('rewardsOf', 'ada')).toHaveLength(1);
});

test('a folder that is removed is reported, and a later reward is in the new file', async () => {
  needsUnix('removing a file that is open');
  const stage = await used();
  rmSync(stage.folder, { recursive: true });
  expect((await raceStoring(stage, ADA)).result.rewarded).toBe(true);
  expect(stage.data.state).toMatchObject({ status: 'degraded', problem: expect.stringContaining('was removed') });
  expect(new Sqlite(stage.file).prepare('SELECT player_id FROM rewards').all()).toEqual([{ player_id: 'ada' }]);
});

test('a file that is overwritten under a running server is reported as damaged, and rewards nobody', async () => {
  const stage = await used();
  writeFileSync(stage.file, 'race,time\n'.repeat(20_000));
  expect((await raceStoring(stage, ADA)).result).toMatchObject(PENDING);
  expect(stage.data.state).toMatchObject({ status: 'failing', problem: expect.stringContaining('damaged') });
  await stage.data.close();
  expect(stage.warnings.at(-1)).toMatch(/^Writes that were never stored: 2/);
});

test('newer results, a file that is no database, and one with a damaged page are refused at the start', async () => {
  const { data, file } = await used();
  await data.close();
  const [newer, broken, torn] = [scratchFolder(), scratchFolder(), scratchFolder()];
  new Sqlite(join(newer, 'results.sqlite')).exec('PRAGMA user_version = 99');
  writeFileSync(join(broken, 'results.sqlite'), 'race,time\n'.repeat(100));
  writeFileSync(join(torn, 'results.sqlite'), readFileSync(file).fill(7, 4096 * 3, 4096 * 4));
  const opening = (folder) => storingVenue({ folder }).data.open();
  await expect(opening(newer)).rejects.toThrow(/version 99.*Update Ghostline/);
  for (const folder of [broken, torn]) await expect(opening(folder)).rejects.toThrow(/results.sqlite: .* is damaged/);
});

test('between writes the file alone holds every result, and closing lets go of it', async () => {
  const { data, file, folder } = await used();
  const copy = join(scratchFolder(), 'copy');
  mkdirSync(copy);
  copyFileSync(file, join(copy, 'results.sqlite'));
  expect(await storingVenue({ folder: copy }).data.results.ask('history')).toHaveLength(1);
  await data.results.ask('history');
  await data.close();
  // Windows refuses this while the file is open, and Linux can list what is.
  rmSync(file);
  if (!IS_LINUX) return;
  const targetOf = (fd) => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`);
    } catch {
      return '';
    }
  };
  expect(
    readdirSync('/proc/self/fd')
      .map(targetOf)
      .filter((path) => path.startsWith(folder)),
  ).toEqual([]);
});
