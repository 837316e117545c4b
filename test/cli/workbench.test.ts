import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createServer } from '../../mock-server/src/server/create-server.js';
import { COMMAND } from '../../scripts/bundle.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';
import { startNode } from '../support/node-process.js';
import { raceOnce, storingVenue, TUNED } from '../workbench/recorded.js';

const ghostline = (...args) => startNode(COMMAND, ...args).ended;

test('race --record, replay, calibrate and replay --tuning follow from one another', async () => {
  const folder = scratchFolder();
  const [recording, tuning] = [join(folder, 'a.glrec'), join(folder, 'a.tres')];
  const raced = await ghostline(
    'race',
    '--bots',
    2,
    '--cheat',
    'speed:1.3',
    '--repeat',
    2,
    '--json',
    '--record',
    recording,
  );
  expect(await ghostline('replay', recording, '--json')).toEqual({ code: 0, stdout: raced.stdout, stderr: '' });

  expect(await ghostline('calibrate', folder, '--out', tuning)).toMatchObject({ code: 0, stderr: '' });
  const { races } = JSON.parse((await ghostline('replay', recording, '--tuning', tuning, '--json')).stdout);
  expect(races[0].racers.map(({ cheat, strikes }) => [cheat, strikes > 0])).toEqual([
    [null, false],
    [null, false],
    ['speed:1.3', true],
  ]);
}, 300_000);

test('test exits with 1 on a miss, and names the command that reproduces it', async () => {
  const racers = 'racers: [{ name: eve, cheat: teleport, expect: { strikes: 0 } }]';
  const folder = writeFiles(scratchFolder(), {
    'a.yaml': `format: ghostline-scenario\nversion: 1\nseed: 7\n${racers}`,
  });
  const { code, stdout, stderr } = await ghostline('test', folder, '--json', '--junit', join(folder, 'out/junit.xml'));
  expect(code).toBe(1);
  expect(stderr).toMatch(/eve: strikes is 3, expected 0. First violation.*\n.*ghostline test \S+a.yaml --seed 7/);
  expect(JSON.parse(stdout)).toMatchObject({ passed: false, scenarios: [{ name: 'a', trials: [{ seed: 7 }] }] });
  expect(readFileSync(join(folder, 'out/junit.xml'), 'utf8')).toContain('<failure message="eve: strikes is 3');
}, 300_000);

test('results prints what a running server has stored, and an idle server makes no folder', async () => {
  const { venue, folder } = storingVenue();
  raceOnce(venue, { ...TUNED, name: '=Ада\u001b[2J' });
  expect((await ghostline('results', '--data', folder, '--best')).stdout).toMatch(/1 +=Ада\\u001b\[2J +6\.000/);
  expect((await ghostline('results', '--data', folder, '--csv')).stdout).toContain(`,1,"'=Ада`);

  const data = join(scratchFolder(), 'unused');
  await (await createServer({ port: 0, data })).close();
  expect(await ghostline('results', '--data', data)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching('no results'),
  });
  expect(existsSync(data)).toBe(false);
}, 300_000);
