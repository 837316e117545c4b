import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCourseFile } from '../../../mock-server/src/course/course-file.js';
import { godotPath } from '../../support/godot.js';
import { kitProject } from './kit.js';

const EXPORTER = 'addons/ghostline/export_course.gd';
const sceneOf = (script) =>
  `[gd_scene format=3]\n[ext_resource type="Script" path="res://${script}" id="1"]\n[node name="Level" type="Node"]\nscript = ExtResource("1")\n`;

const BUILT_IN_READY = `extends "res://kit.gd"
func _ready():
\tvar course := course_3d()
\tbox(StaticBody3D.new(), Vector3.ZERO).collision_layer = 2
\tadd(CSGBox3D.new()).use_collision = true
\tvar client := GhostlineClient.new()
\tclient.server_url = Probe.args().url
\tclient.course = course
\tclient.racer = box(CharacterBody3D.new(), Vector3.UP)
\tclient.racer.collision_mask = 2
\tclient.connection_changed.connect(func(state): Probe.report("online", state))
\tadd(client)
`;

test('a course that is built in _ready is exported as its racer meets it, and joins no server', async () => {
  const project = kitProject({ 'canyon.gd': BUILT_IN_READY, 'canyon.tscn': sceneOf('canyon.gd') });
  const userArgs = ['canyon.tscn', 'out/cañón.json'];
  const run = await project.run(EXPORTER, { userArgs, args: { url: 'ws://127.0.0.1:1' } });
  const course = readCourseFile(join(project.folder, 'out/cañón.json'));
  expect(course).toMatchObject({ name: 'canyon', geometrySummary: { solids: 2 } });
  expect(course.geometry).toMatchObject({
    shapes: [{ type: 'box' }, { type: 'mesh' }],
    solids: [{ kind: 'fixed' }, { kind: 'passable' }],
  });
  expect(run.all('online')).toEqual([]);
});

test.each([
  [['empty.tscn'], /name a scene and the file to write/],
  [['gone.tscn', 'out.json'], /no scene at res:\/\/gone.tscn/],
  [['empty.tscn', 'out.json'], /has no GhostlineCourse/],
])('exporting %j exits with 2 and says why', async (userArgs, cause) => {
  const project = kitProject({ 'empty.tscn': sceneOf('kit.gd') });
  const args = ['--headless', '--fixed-fps', '60', '--path', project.folder, '--script', EXPORTER, '--', ...userArgs];
  const run = spawnSync(godotPath(), args, { encoding: 'utf8', timeout: 60_000 });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  expect(existsSync(join(project.folder, 'out.json'))).toBe(false);
});
