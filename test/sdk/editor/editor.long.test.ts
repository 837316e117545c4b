import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCourseFile } from '../../../mock-server/src/course/course-file.js';
import { homeAt } from '../../../mock-server/src/godot/home.js';
import { runGodot } from '../../../mock-server/src/godot/index.js';
import { createProject, godotPath, scratchFolder } from '../../support/godot.js';

function game(...plugins) {
  const enabled = plugins.map((name) => `"res://addons/${name}/plugin.cfg"`).join(', ');
  return createProject({
    '.': new URL('game', import.meta.url),
    'project.godot': `config_version=5\n[editor_plugins]\nenabled=PackedStringArray(${enabled})\n`,
  });
}

async function edit(project, ...args) {
  const home = scratchFolder();
  const env = { GODOT: godotPath(), ...homeAt(home), XDG_CACHE_HOME: home };
  const all = ['--headless', '--path', project.folder, ...args];
  const { output, code } = await runGodot(godotPath(), all, { timeoutSeconds: 240, env }).exited;
  expect(output).not.toContain('SCRIPT ERROR');
  expect(code).toBe(0);
  return output;
}

test('the editor numbers the gates, saves none of its drawing, and exports from its menu', async () => {
  const project = game('ghostline', 'driver');
  const output = await edit(project, '--editor');
  expect(JSON.parse(/^SEEN (.*)/m.exec(output)?.[1] ?? '{}')).toEqual({
    cave: ['1', '2: finish', 'teleporter'],
    hills: ['1', '2', '3: finish', 'wind'],
    copied: ['1', '2', '3', 'wind', '4: finish'],
    inspected: ['kind', 'size', 'wind_acceleration', 'wind_max_speed'],
  });
  expect(project.read('hills.tscn')).toContain('name="First2"');
  expect(project.read('hills.tscn')).not.toMatch(/editor\/|Label3D|groups=|priority/);
  const course = readCourseFile(join(project.folder, 'hills.json'));
  expect(course).toMatchObject({ name: 'hills', zones: [{ kind: 'wind' }], geometry: { solids: [{ kind: 'fixed' }] } });
  expect(course.gates).toHaveLength(4);
}, 300_000);

test('an Android export without the INTERNET permission is warned of', async () => {
  const output = await edit(game('ghostline'), '--export-pack', 'Phone', join(scratchFolder(), 'game.pck'));
  expect(output).toContain('"Phone" lacks the INTERNET permission');
}, 300_000);
