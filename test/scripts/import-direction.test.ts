import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';

/** The files that the check names, of a source folder whose files have these imports. */
function offendersIn(folder, imports, extension = '') {
  const files = Object.entries(imports).map(([name, targets]) => [
    `${folder}/${name}.ts`,
    targets.map((target) => `import '${target.replace(/^\..*/, `$&${extension}`)}';\n`).join(''),
  ]);
  const cwd = writeFiles(scratchFolder(), Object.fromEntries(files));
  const args = ['--config', join(ROOT, '.dependency-cruiser.mjs'), '--output-type', 'json', folder];
  const { stdout } = spawnSync(
    process.execPath,
    [join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs'), ...args],
    { cwd, encoding: 'utf8' },
  );
  return JSON.parse(stdout)
    .summary.violations.map(({ from }) => from.match(/src\/(.*)\.ts/)[1])
    .sort();
}

test('the import check refuses upward and impure imports in the server, and no others', () => {
  const imports = {
    'cli/down': ['../room/plain', '../text/plain', 'node:fs'],
    'room/plain': [],
    'room/bot': ['../simulation/plain'],
    'room/timer': ['node:timers/promises'],
    'referee/indirect': ['../course/file'],
    'course/file': ['node:fs'],
    'protocol/up': ['../course/file'],
    'simulation/plain': [],
    'text/plain': [],
    'text/up': ['../room/plain'],
  };
  expect(offendersIn('mock-server/src', imports, '.js')).toEqual([
    'protocol/up',
    'referee/indirect',
    'room/bot',
    'room/timer',
    'text/up',
  ]);
});

test('it refuses upward, sideways and circular imports in the SDK, and a session that reaches the scene', () => {
  const imports = {
    'nodes/down': ['../scene/plain', '../session/plain', '../course/plain'],
    'scene/plain': [],
    'scene/stray': ['../unlisted/plain'],
    'unlisted/plain': [],
    'session/plain': [],
    'session/own': ['./plain'],
    'session/indirect': ['../racer/plain'],
    'racer/plain': ['../course/plain'],
    'ghosts/sideways': ['../session/plain'],
    'course/plain': [],
    'course/up': ['../nodes/down'],
    'wire/hen': ['./egg'],
    'wire/egg': ['./hen'],
  };
  const offenders = ['course/up', 'ghosts/sideways', 'scene/stray', 'session/indirect', 'wire/egg'];
  expect(offendersIn('sdk/src', imports)).toEqual(offenders);
});
