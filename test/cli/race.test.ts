import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND } from '../../scripts/bundle.js';
import { skyway } from '../simulation/races.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';

const folder = writeFiles(scratchFolder(), {
  'ride.up': '10\n20\n400\n',
  'ride.down': '5\n',
  'bad.up': '10\nten\n',
  'dead.up': '999999999999\n',
  'untuned.json': JSON.stringify({ ...skyway, name: 'a\u001b[2Jb', laps: 1, tuning: null }),
});

function race(line) {
  return new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, 'race', ...line.split(' ')], { cwd: folder }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test('--json prints the report alone, one race for each seed', async () => {
  const { code, stdout } = await race(
    '--json --bots 1 --cheat speed:1.2 --network ride.up,ride.down --seed 4 --repeat 2',
  );
  const { races } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(races.map(({ seed }) => seed)).toEqual([4, 5]);
  const [honest, cheat] = races[1].racers;
  expect(honest).toMatchObject({ name: 'bot-1', cheat: null, outcome: 'finished', place: 1, strikes: 0 });
  expect(honest).toMatchObject({ corrections: 0, firstStrikeAt: null, time: expect.closeTo(honest.trueTime, 1) });
  expect(cheat).toMatchObject({ name: 'bot-2', cheat: 'speed:1.2', outcome: 'disqualified', place: null, time: null });
  expect(cheat).toMatchObject({ strikes: 3, corrections: 2, firstStrikeAt: expect.any(Number) });
  const alone = await race('--json --bots 1 --cheat speed:1.2 --network ride.up,ride.down --seed 5');
  expect(JSON.parse(alone.stdout).races).toEqual([races[1]]);
});

test('races that threads share are those that one thread runs in turn', async () => {
  const flags = '--json --bots 1 --network ride.up,ride.down --seed 7 --repeat 21';
  const [shared, inTurn] = await Promise.all([race(flags), race(`${flags} --record turns.glrec`)]);
  expect(JSON.parse(shared.stdout).races.map(({ seed }) => seed)).toEqual(
    Array.from({ length: 21 }, (_, at) => 7 + at),
  );
  expect(shared).toEqual(inTurn);
});

test('one race is a table with its reasons, and several are a summary', async () => {
  const [one, several] = await Promise.all([
    race('--bots 1 --cheat hover'),
    race('--bots 2 --repeat 2 --protocol 1 --network field'),
  ]);
  expect(one.stdout).toMatch(/1 +bot-1 +finished +\d+\.\d{3}/);
  expect(one.stdout).toMatch(/bot-2: flight violation at .* gravity/);
  expect(several.stdout).toMatch(/honest +4 +0 +0 +4 +12 +8/);
  expect(several.stdout).toContain('Seeds: 1, 2');
});

test('a course without a tuning gets pace bots, and its name stays text', async () => {
  const { stdout, stderr } = await race(`--bots 1 --course ${join(folder, 'untuned.json')}`);
  expect(stderr).toContain('pace bots');
  expect(stdout).toContain('finished');
  expect(stdout + stderr).not.toContain('\u001b');
});

test('a network that lets nothing through is reported, not waited for', async () => {
  const { stdout } = await race('--bots 1 --network dead.up');
  expect(stdout).toContain('bot-1: No server answered');
});

test.concurrent.each([
  ['--cheat wings', 'Use one of: teleport, speed'],
  ['--cheat speed:fast', 'must be a number from 1 to 10'],
  ['--cheat hover:2', 'takes no factor'],
  ['--network feild', 'Use one of lan, field'],
  ['--network ride.up,gone.down', '"gone.down" is no network profile and no file'],
  ['--network bad.up', 'bad.up:2: "ten" is not a whole number'],
  ['--bots 0', 'no racers'],
  ['--bots 128 --cheat fly', 'at most 128'],
  ['--protocol 3', 'Allowed choices are 1, 2'],
  ['--course untuned.json --mode enforce', 'no tuning to enforce'],
  ['--godot 1 --protocol 1', 'only among bots'],
])('race %s exits 2 and says why', async (line, cause) => {
  expect(await race(`--json ${line}`)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
