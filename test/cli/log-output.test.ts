import { execFileSync } from 'node:child_process';
import { constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LogOutput } from '../../mock-server/src/cli/log-output.js';
import { scratchFolder } from '../support/godot.js';
import { needsUnix } from '../support/needs.js';

test('lines wait for a pipe that nobody reads, the excess is counted, and the rest arrive in order', async () => {
  needsUnix('a named pipe');
  const path = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [path]);
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const onResumed = vi.fn();
  const output = new LogOutput(openSync(path, 'w'), onResumed);
  const lines = Array.from({ length: 5000 }, (_, index) => `${index}\n`.padStart(1024, 'é').slice(-515));
  for (const line of lines) output.write(line);
  expect(await output.settle(100)).toBe(false);

  let read = '';
  const reader = new Socket({ fd, writable: false }).setEncoding('utf8').on('data', (text) => (read += text));
  onTestFinished(() => void reader.destroy());
  expect(await output.settle(60_000)).toBe(true);
  const [[dropped]] = onResumed.mock.calls;
  expect(dropped).toBeGreaterThan(0);
  await expect.poll(() => read === lines.slice(0, -dropped).join(''), { timeout: 30_000 }).toBe(true);
});
