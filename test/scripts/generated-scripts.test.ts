import { expect, test } from 'vitest';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { createProject } from '../support/godot.js';

test('every generated script loads in Godot without a warning', async () => {
  const project = createProject({ 'main.gd': new URL('load-all.gd', import.meta.url) });
  const paths = listFiles(DEMO).filter((path) => /^addons\/.*\.gd$/.test(path));
  const run = await project.run('main.gd', { args: { paths } });
  expect(run.all('done')).toEqual([paths]);
});
