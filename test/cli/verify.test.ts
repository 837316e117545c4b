import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND } from '../../scripts/bundle.js';
import { scratchFolder } from '../support/godot.js';
import { startNode } from '../support/node-process.js';

test('verify says what is missing or damaged, and exits with 2', async () => {
  const folder = scratchFolder();
  const [run, inputs] = [join(folder, 'a.glrun'), join(folder, 'a.glinput')];
  const refusal = async (...args) => {
    const { code, stderr } = await startNode(COMMAND, ...args).ended;
    expect(code).toBe(2);
    return stderr;
  };
  expect(await refusal('verify', folder)).toMatch(/no such run with inputs/);
  copyFileSync(new URL('../stored/inputs-1.glrun', import.meta.url), run);
  expect(await refusal('verify', run)).toMatch(/a\.glinput: there is no such file/);
  writeFileSync(inputs, 'GLIN\x01 and no more');
  expect(await refusal('verify', run)).toMatch(/a\.glinput: the inputs are damaged/);
  copyFileSync(new URL('../stored/inputs-1.glinput', import.meta.url), inputs);
  expect(await refusal('verify', run, '--project', folder)).toMatch(/no project\.godot/);
  expect(await refusal('serve', '--port', '0', '--verify-first')).toMatch(/need --verify/);
});
