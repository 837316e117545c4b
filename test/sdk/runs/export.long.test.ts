import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { homeAt } from '../../../mock-server/src/godot/home.js';
import { runGodot } from '../../../mock-server/src/godot/index.js';
import { createProject, godotPath, scratchFolder } from '../../support/godot.js';

const SCENE = `[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[ext_resource type="Resource" path="res://staff.glrun" id="2"]
[node name="Replay" type="Node"]
script = ExtResource("1")
run = ExtResource("2")
`;
const SCRIPT = `extends GhostlineReplay
func _ready():
	print("shipped ", run.course_name, " ", get_length() > 30.0)
	get_tree().quit()
`;
const PRESET = `[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/embed_pck=false
`;

test("a run that is set in the inspector ships in a game's pack", async () => {
  const files = { 'main.tscn': SCENE, 'main.gd': SCRIPT, 'export_presets.cfg': PRESET };
  const project = createProject(files, { 'application/run/main_scene': 'res://main.tscn' });
  copyFileSync(new URL('../../stored/run-1.glrun', import.meta.url), join(project.folder, 'staff.glrun'));
  const pack = join(scratchFolder(), 'game.pck');
  const godot = (...args) =>
    runGodot(godotPath(), ['--headless', ...args], { timeoutSeconds: 240, env: homeAt(scratchFolder()) }).exited;
  const exported = await godot('--path', project.folder, '--export-pack', 'Linux', pack);
  expect(exported.output.match(/.*ERROR.*/g)).toBeNull();
  const { output } = await godot('--main-pack', pack);
  expect(output).toContain('shipped moonwalk true');
  expect(output).not.toMatch(/ERROR|WARNING/);
}, 500_000);
