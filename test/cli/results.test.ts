import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { COMMAND } from '../../scripts/bundle.js';
import { finisher, raceOn } from '../storage/store-cases.js';
import { scratchFolder } from '../support/godot.js';
import { needsLinux } from '../support/needs.js';
import { startNode, startProgram } from '../support/node-process.js';
import { straightCourse } from '../support/straight-course.js';
import { startWalker } from '../support/walker.js';
import { storingVenue } from '../workbench/recorded.js';

const run = (...args) => startNode(COMMAND, ...args).ended;

/** A server that is still running, with one race for each name. */
async function stored(names) {
  const { data, folder } = storingVenue();
  const save = (name, id) =>
    data.results.write('saveRace', raceOn(straightCourse(), `r${id}`), [finisher(name, 6)], []);
  await Promise.all(names.map(save));
  return { folder, results: (...flags) => run('results', '--data', folder, ...flags) };
}

test('names in any script stay text in the CSV, which holds escape codes only in a file', async () => {
  const codes = '\x1b[2J\x9b31m';
  const names = ['=HYPERLINK("x")', ' +1', '＠名前', 'a;=b,\nc', 'مرحبا', codes];
  const { results } = await stored([...names, ...Array.from({ length: 114 }, String)]);
  const out = join(scratchFolder(), 'new/races.csv');
  const [printed, json] = [await results('--csv'), await results('--json'), await results('--csv', '--out', out)];
  expect(printed.stdout.startsWith('\ufeff"race","date"')).toBe(true);
  for (const cell of [
    `"'=HYPERLINK(""x"")"`,
    `"' +1"`,
    `"'＠名前"`,
    '"a;=b,\nc"',
    '"مرحبا"',
    '"\\u001b[2J\\u009b31m"',
  ]) {
    expect(printed.stdout).toContain(`,${cell},`);
  }
  expect(printed.stdout + json.stdout).not.toMatch(/[^\P{Cc}\r\n]/u);
  expect(readFileSync(out, 'utf8')).toContain(`,"${codes}",`);
  expect(printed.stdout.split('\r\n')).toHaveLength(122);
  expect(
    JSON.parse(json.stdout)
      .races.map(({ racers }) => racers[0].name)
      .slice(-6),
  ).toEqual(names.toReversed());
});

test('in a terminal, the CSV spells out all that could redraw or reorder a line', async () => {
  needsLinux('a terminal made by `script`');
  const { folder } = await stored(['\x1b]0;x\x07\x9b2J\rover\u202e']);
  const command = `'${process.execPath}' '${COMMAND}' results --data '${folder}' --csv`;
  const { stdout } = await startProgram(folder, 'script', '--quiet', '--command', command, '/dev/null').ended;
  expect(stdout).toContain(String.raw`"\u001b]0;x\u0007\u009b2J\u000dover\u202e"`);
  expect(stdout.replace(/\r+\n/g, '')).not.toMatch(/\p{Cc}/u);
});

test('a backup of a running, locked database holds every race, and replaces no file', async () => {
  const { folder, results } = await stored(['Ada', 'Bob']);
  const other = new Sqlite(join(folder, 'results.sqlite'), { timeout: 10_000 });
  other.exec('BEGIN IMMEDIATE');
  const restored = scratchFolder();
  const backUp = () => results('--backup', join(restored, 'results.sqlite'));
  expect(await backUp()).toMatchObject({ code: 0 });
  expect(await backUp()).toMatchObject({ code: 2, stderr: expect.stringContaining('this file exists') });
  other.exec('ROLLBACK');
  expect((await run('results', '--data', restored, '--delete-player', 'Ada')).stdout).toMatch(/^Deleted the player/);
  const { stdout } = await run('results', '--data', restored, '--testers', '--since', '1h');
  expect(stdout).toMatch(/^Testers: 1. Races: 1.\n\nTester .*\nBob +1 +1 +0 .* 50 ms/);
});

test.each([
  ['--database', 'postgres://user:hun/ter2@127.0.0.1/races'],
  ['--data', 'postgres://user:hunter2@127.0.0.1/races'],
  ['--databse=postgres://user:hunter2@127.0.0.1/races'],
])('a mistaken %s is refused without its password', async (...flags) => {
  const { code, stdout, stderr } = await run('results', ...flags);
  expect([code, stdout, stderr]).toEqual([2, '', expect.not.stringContaining('ter2')]);
});

test('where SQLite’s driver has no build, the command says so, and the server says so and races', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'results.sqlite'), '');
  writeFileSync(join(folder, 'arch.cjs'), "Object.defineProperty(process, 'arch', { value: 'riscv64' });");
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(join(folder, 'arch.cjs'))}`);
  const ended = run('results', '--data', folder);
  const server = startNode(COMMAND, 'serve', '--port', 0, '--racers', 1);
  vi.unstubAllEnvs();
  expect(await ended).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/does not load on \w+ riscv64.*--database/),
  });
  const walker = startWalker(await server.url(), {});
  onTestFinished(walker.stop);
  await expect
    .poll(() => walker.last('results')?.results, { timeout: 60_000 })
    .toMatchObject([{ outcome: 'finished' }]);
  expect(server.output.stdout + server.output.stderr).toMatch(/does not load on \w+ riscv64/);
});

test('on Windows, CSV into a pipe comes with a note on PowerShell, and --out writes UTF-8 with its mark', async () => {
  const folder = scratchFolder();
  copyFileSync(new URL('../stored/results-2.sqlite', import.meta.url), join(folder, 'results.sqlite'));
  // The driver is loaded for the real system first.
  const driver = JSON.stringify(createRequire(import.meta.url).resolve('libsql'));
  const posing = `require(${driver}); Object.defineProperty(process, 'platform', { value: 'win32' }); process.stderr.isTTY = true;`;
  writeFileSync(join(folder, 'windows.cjs'), posing);
  const csv = (...more) =>
    startNode('-r', join(folder, 'windows.cjs'), COMMAND, 'results', '--data', folder, '--csv', ...more).ended;
  const piped = await csv();
  expect(piped).toMatchObject({ code: 0, stderr: expect.stringMatching(/PowerShell.*--out/) });
  expect(await csv('--out', join(folder, 'races.csv'))).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(readFileSync(join(folder, 'races.csv'), 'utf8')).toBe(piped.stdout);
  expect(piped.stdout).toMatch(/^\ufeff/);
});
