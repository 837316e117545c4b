import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ADDON_PATH, readAddon } from '../../mock-server/src/godot/addon.js';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { freshCheckout, plainEnvironment } from '../support/checkout.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';
import { needsUnix } from '../support/needs.js';
import { startNode } from '../support/node-process.js';

const LIBRARY_USER = `import { createServer } from 'ghostline';
const server = await createServer({ port: 0 });
console.log(String((await fetch('http://127.0.0.1:' + server.port + '/health')).status));
await server.close();
`;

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
])('the package installed from %s serves, races, installs the addon and can be imported', async (_, publish) => {
  needsUnix('the links that npm makes to a command');
  const home = writeFiles(scratchFolder(), { 'package.json': '{}' });
  await run(home, 'npm', 'install', '--no-audit', await publish(freshCheckout()));

  const ghostline = join(home, 'node_modules/.bin/ghostline');
  const server = startNode(ghostline, 'serve', '--port', 0);
  const health = await fetch(`${(await server.url()).replace('ws:', 'http:')}/health`);
  expect(await health.json()).toMatchObject({ time: expect.any(Number) });

  const { races } = JSON.parse(await run(home, ghostline, 'race', '--bots', '1', '--cheat', 'teleport', '--json'));
  expect(races[0].racers.map(({ outcome }) => outcome)).toEqual(['finished', 'disqualified']);

  const game = writeFiles(scratchFolder(), { 'project.godot': 'config_version=5\n' });
  await run(game, ghostline, 'init', '.');
  expect(readAddon(join(game, ADDON_PATH))).toEqual(readAddon(join(DEMO, ADDON_PATH)));

  writeFiles(home, { 'studio.mjs': LIBRARY_USER });
  expect(await run(home, process.execPath, 'studio.mjs')).toBe('200');

  const shipped = listFiles(DEMO).filter((path) => !/^(src\/|\.)/.test(path) && !path.endsWith('.import'));
  expect(listFiles(join(home, 'node_modules/ghostline/godot-demo'))).toEqual(expect.arrayContaining(shipped));
});
