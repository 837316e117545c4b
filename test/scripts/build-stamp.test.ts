import { expect, test, vi } from 'vitest';
import { unlessCurrent } from '../../scripts/build-stamp.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';

test.each([
  ['sdk/src/a.ts', 2],
  ['sdk/typings/a.d.ts', 2],
  ['godot-demo/src/a.ts', 2],
  ['godot-demo/scripts/a.gd', 2],
  ['scripts/gdscript/a.ts', 2],
  ['mock-server/src/a.ts', 1],
])('two builds around a change to %s compile %i time(s)', async (path, times) => {
  const root = writeFiles(scratchFolder(), { [path]: 'old' });
  const generate = vi.fn();
  await unlessCurrent(generate, root);
  await unlessCurrent(generate, writeFiles(root, { [path]: 'new' }));
  expect(generate).toHaveBeenCalledTimes(times);
});
