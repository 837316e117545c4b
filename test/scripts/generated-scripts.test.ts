import { expect, test } from 'vitest';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { createDemoProject } from '../support/godot.js';

test('every script of the addon and the demo loads in Godot without a warning', async () => {
  const project = await createDemoProject({ 'load_all.gd': new URL('load-all.gd', import.meta.url) });
  const paths = listFiles(DEMO).filter((path) => /^(addons|scripts)\/.*\.gd$/.test(path));
  expect(paths).toContain('addons/ghostline/nodes/ghostline_course.gd');
  const run = await project.run('load_all.gd', { args: { paths } });
  expect(run.all('done')).toEqual([paths]);
});
