import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { freshCheckout, plainEnvironment } from '../support/checkout.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env: plainEnvironment() })).stdout.trim();
}

async function packed(checkout) {
  return join(checkout, (await run(checkout, 'npm', 'pack')).split('\n').at(-1));
}

async function committed(checkout) {
  const git = (...args) =>
    run(checkout, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message=All');
  return `git+file://${checkout}`;
}

test.each([
  ['npm pack', packed],
  ['a git URL', committed],
])('the package installed from %s runs, and holds the demo and the addon', async (_, publish) => {
  const home = writeFiles(scratchFolder(), { 'package.json': '{}' });
  await run(home, 'npm', 'install', '--no-audit', await publish(freshCheckout()));

  const ghostline = join(home, 'node_modules/.bin/ghostline');
  expect(await run(home, ghostline, 'serve', '--help')).toContain('--port');
  const shipped = listFiles(DEMO).filter((path) => !/^(src\/|\.)/.test(path) && !path.endsWith('.import'));
  expect(listFiles(join(home, 'node_modules/ghostline/godot-demo'))).toEqual(expect.arrayContaining(shipped));
});
