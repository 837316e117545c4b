import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { COMMAND } from '../../scripts/bundle.js';
import { needsLinux } from '../support/needs.js';
import { isAlive } from '../support/processes.js';

function demoClientsOf(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);
  return children.length === 2 && children;
}

test('Ctrl-C during a race of Godots leaves no process', async () => {
  needsLinux('/proc');
  const env = { ...process.env, GODOT: inject('godot') };
  const race = spawn(process.execPath, [COMMAND, 'race', '--godot', '2'], { env, stdio: 'ignore' });
  onTestFinished(() => race.kill());
  const godots = await vi.waitUntil(() => demoClientsOf(race.pid), 100_000);
  race.kill('SIGINT');
  await once(race, 'exit');
  await expect.poll(() => godots.filter(isAlive), { timeout: 10_000 }).toEqual([]);
});
