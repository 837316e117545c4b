import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runGodot } from '../../mock-server/src/godot/index.js';
import { ROOT } from '../../scripts/paths.js';
import { createProject, godotPath, scratchFolder } from '../support/godot.js';
import { needsUnix } from '../support/needs.js';
import { isAlive } from '../support/processes.js';

test('a Godot that cannot start is an exit without a code', async () => {
  const exit = await runGodot(join(scratchFolder(), 'godot'), [], { timeoutSeconds: 5 }).exited;
  expect(exit).toEqual({ code: null, timedOut: false, output: expect.stringContaining('Could not start') });
});

test.each(['SIGINT', 'SIGTERM'] as const)('%s ends the owner of a Godot, and the Godot', async (signal) => {
  needsUnix('signals');
  const { folder } = createProject({ 'idle.gd': 'extends SceneTree\n' });
  const program = `
    import { runGodot } from './mock-server/src/godot/index.ts';
    import 'proper-lockfile';
    const args = ['--headless', '--path', process.argv[2], '--script', 'idle.gd'];
    console.log(String(runGodot(process.argv[1], args, { timeoutSeconds: 60 }).pid));`;
  const owner = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', program, godotPath(), folder], {
    cwd: ROOT,
  });
  const pid = Number(await once(owner.stdout, 'data'));
  expect(isAlive(pid)).toBe(true);
  owner.kill(signal);
  expect(await once(owner, 'exit')).toEqual([null, signal]);
  await expect.poll(() => isAlive(pid), { timeout: 10_000 }).toBe(false);
});
