import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createServer } from '../../mock-server/src/server/create-server.js';
import { COMMAND } from '../../scripts/bundle.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';
import { startNode } from '../support/node-process.js';
import { gateAt, straightOutline, WALKER, walking } from '../support/straight-course.js';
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

test('calibrate learns each class by itself, and warns when it is given several', async () => {
  const { venue, folder, data } = storingVenue({ racers: 1 });
  const classes = ['kart', 'truck'].map((name) => ({ name, tuning: WALKER }));
  const outline = straightOutline({ tuning: WALKER, classes, gates: [gateAt(80)] });
  for (const [racerClass, speed] of [
    ['kart', 10],
    ['truck', 5],
    ['', 7],
  ] as const) {
    const [racer] = venue.startRace(1, { room: `room-${speed}`, outline, racerClass });
    racer.path = (sim) => walking(sim, { x: speed * sim, velocity: { x: speed, y: 0, z: 0 } });
    venue.runToResults();
    racer.frozen = true;
  }
  await data.close();
  const calibrated = (...flags) => ghostline('calibrate', folder, '--out', join(folder, 'a.tres'), ...flags);
  const limit = async (name) =>
    JSON.parse((await calibrated('--class', name, '--json')).stdout).tuning.maxHorizontalSpeed;
  expect([await limit('truck'), await limit('')]).toEqual([expect.closeTo(5.3, 0), expect.closeTo(7.4, 0)]);
  expect((await calibrated('--class', 'kart')).stdout).toMatch(/races: 1\..*give it to "kart" in the GhostlineCourse/s);
  expect((await calibrated()).stderr).toContain('classes "", "kart", "truck"');
  expect(await calibrated('--class', 'bus')).toMatchObject({ code: 2, stderr: expect.stringContaining('"bus"') });
});

test('test exits with 1 on a miss, and names the command that reproduces it', async () => {
  const racers = 'racers: [{ name: eve, cheat: teleport, expect: { strikes: 0 } }]';
  const folder = writeFiles(scratchFolder(), {
    'a.yaml': `format: ghostline-scenario\nversion: 1\nseed: 7\n${racers}`,
  });
  const { code, stdout, stderr } = await ghostline('test', folder, '--json', '--junit', join(folder, 'out/junit.xml'));
  expect(code).toBe(1);
  expect(stderr).toMatch(/eve: strikes is 3, expected 0. First violation.*\n.*ghostline test .+a.yaml"? --seed 7/);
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
