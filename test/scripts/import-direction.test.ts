import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';

test('the import check refuses upward and impure imports, and no others', () => {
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
  const files = Object.entries(imports).map(([name, targets]) => [
    `mock-server/src/${name}.ts`,
    targets.map((target) => `import '${target.replace(/^\..*/, '$&.js')}';\n`).join(''),
  ]);
  const cwd = writeFiles(scratchFolder(), Object.fromEntries(files));
  const args = ['--config', join(ROOT, '.dependency-cruiser.mjs'), '--output-type', 'json', 'mock-server/src'];
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/depcruise'), args, { cwd, encoding: 'utf8' });
  const offenders = JSON.parse(stdout).summary.violations.map(({ from }) => from.match(/src\/(.*)\.ts/)[1]);
  expect(offenders.sort()).toEqual(['protocol/up', 'referee/indirect', 'room/bot', 'room/timer', 'text/up']);
});
