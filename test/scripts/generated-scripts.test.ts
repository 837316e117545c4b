import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { createDemoProject, createProject } from '../support/godot.js';

test('every script of the addon and the demo loads in Godot without a warning', async () => {
  const project = await createDemoProject({ 'load_all.gd': new URL('load-all.gd', import.meta.url) });
  const paths = listFiles(DEMO).filter((path) => /^(addons|scripts)\/.*\.gd$/.test(path));
  expect(paths).toContain('addons/ghostline/nodes/ghostline_course.gd');
  const run = await project.run('load_all.gd', { args: { paths } });
  expect(run.all('done')).toEqual([paths]);
});

test("the addon loads in a game whose global classes are named like the addon's inner classes and enums", async () => {
  const paths = listFiles(DEMO).filter((path) => /^addons\/.*\.gd$/.test(path));
  const declared = paths.flatMap((path) => [
    ...readFileSync(join(DEMO, path), 'utf8').matchAll(/^(?:class|enum) _*(\w+)/gm),
  ]);
  const names = new Set(declared.map(([, name]) => name).filter((name) => name !== 'Probe'));
  expect([...names]).toEqual(expect.arrayContaining(['Lobby', 'Slot', 'State']));
  const classes = Object.fromEntries(
    [...names].map((name) => [`game/${name}.gd`, `class_name ${name}\nextends Node\n`]),
  );
  const project = createProject({ ...classes, 'load_all.gd': new URL('load-all.gd', import.meta.url) });
  const run = await project.run('load_all.gd', { args: { paths } });
  expect(run.all('done')).toEqual([paths]);
});
