import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findGodot } from '../../mock-server/src/godot/index.js';
import { freshCheckout, plainEnvironment } from '../support/checkout.js';
import { startDisplay } from '../support/display.js';
import { needsUnix } from '../support/needs.js';
import { isAlive } from '../support/processes.js';

const checkout = freshCheckout();
const PATIENCE = { timeout: 300_000, interval: 250 };

/** Runs `npm start` as a terminal would, in a process group of its own. */
function npmStart(env = {}) {
  needsUnix('process groups');
  const npm = spawn('npm', ['start'], {
    cwd: checkout,
    env: { ...plainEnvironment(), ...env },
    detached: true,
  });
  const members = () =>
    execFileSync('ps', ['-A', '-o', 'pid=,pgid='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/\s+/).map(Number))
      .filter(([pid, group]) => group === npm.pid && isAlive(pid))
      .map(([pid]) => pid);
  onTestFinished(() => {
    for (const pid of members()) process.kill(pid, 'SIGKILL');
  });
  const started = { pid: npm.pid, members, output: '', exitCode: once(npm, 'close').then(([code]) => code) };
  for (const stream of [npm.stdout, npm.stderr]) {
    stream.on('data', (text) => {
      started.output += text;
    });
  }
  return started;
}

test('on a fresh clone with no display and the usual port busy, the autopilot races and the results are printed', async () => {
  // If something else has the port, it is just as busy.
  const squatter = createServer().on('error', () => {});
  squatter.listen(7480, '127.0.0.1');
  onTestFinished(() => void squatter.close());

  const start = npmStart();
  expect(await start.exitCode, start.output).toBe(0);
  expect(start.output).toContain('Installing packages');
  expect(start.output).not.toMatch(/127\.0\.0\.1:7480|ERROR|WARNING/);
  const rows = start.output.match(/^ *[1-8-] +\S+ +(finished|dnf)\b/gm);
  expect(rows, start.output).toHaveLength(8);
  expect(rows.filter((row) => !row.includes('bot-'))).toEqual([expect.stringContaining('finished')]);
  expect(start.members()).toEqual([]);
});

test.each([
  ['Ctrl-C with the window open', true, (pid) => process.kill(-pid, 'SIGINT')],
  ['a SIGTERM to npm alone', false, (pid) => process.kill(pid, 'SIGTERM')],
])('%s leaves no process', async (_, hasWindow, interrupt) => {
  needsUnix('signals');
  const start = npmStart(
    hasWindow ? { DISPLAY: await startDisplay(), GODOT: await findGodot({ graphics: true }) } : {},
  );
  await expect.poll(() => start.output, PATIENCE).toMatch(hasWindow ? /OpenGL API/ : /Godot Engine/);
  expect(start.members().length).toBeGreaterThanOrEqual(4);
  interrupt(start.pid);
  await expect.poll(start.members, { timeout: 20_000 }).toEqual([]);
});

test('a missing Godot is named, with the cure', async () => {
  const start = npmStart({ GODOT: join(checkout, 'no-godot') });
  expect(await start.exitCode).toBe(2);
  expect(start.output).toMatch(/no-godot, which does not exist\. Install Godot/);
});
