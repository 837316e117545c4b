import { expect, test } from 'vitest';
import { createProject } from '../../support/godot.js';

const LEVEL = `@tool
extends Node3D

func _ready() -> void:
	await get_tree().create_timer(3.0).timeout
	var client: GhostlineClient = $Client
	var saved := PackedScene.new()
	saved.pack(self)
	Probe.report("seen", {
		warnings = Array(client._get_configuration_warnings()),
		player_id = client.player_id,
		monitors = Performance.get_custom_monitor_names().size(),
		saved_nodes = saved.get_state().get_node_count(),
	})
`;

const SCENE = `[gd_scene format=3]
[ext_resource type="Script" path="res://level.gd" id="1"]
[ext_resource type="Script" path="res://addons/ghostline/nodes/ghostline_client.gd" id="2"]
[ext_resource type="Script" path="res://addons/ghostline/nodes/ghostline_overlay.gd" id="3"]
[node name="Level" type="Node3D"]
script = ExtResource("1")
[node name="Client" type="Node" parent="."]
script = ExtResource("2")
server_url = "ws://no host"
[node name="Overlay" type="CanvasLayer" parent="."]
script = ExtResource("3")
`;

test('in the real editor a client warns, and does nothing else', async () => {
  const project = createProject({ 'level.gd': LEVEL, 'level.tscn': SCENE });
  const editor = project.start('level.tscn', { engineArgs: ['--editor'], timeoutSeconds: 100 });
  expect(await editor.waitFor('seen')).toEqual({
    warnings: [/no valid host/, /Set racer/, /Add a GhostlineCourse/].map((each) => expect.stringMatching(each)),
    player_id: '',
    monitors: 0,
    saved_nodes: 3,
  });
}, 120_000);
