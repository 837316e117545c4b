# Generated from godot-demo/src/world/scenery.ts. Edit that file, not this one.
## Scatters clouds under a course, and wooded islets around it.
@tool
extends Node3D
class_name Scenery

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")

## The half-widths of the area, around this node, that islets keep out of.
@export
var clearing: Vector2 = Vector2(50.0, 60.0)
@export
var turf: Material = null
@export
var rock: Material = null
@export
var leaves: Color = Color("#2f9e83")
@export
var clouds: Color = Color("#fff1ec")
var _random: RandomNumberGenerator = RandomNumberGenerator.new()

func _ready() -> void:
	if not Shapes.are_drawn():
		return
	_random.seed = 7
	_add_clouds()
	_add_islets()

func _add_clouds() -> void:
	var puffs: Array[Transform3D] = []
	for _cloud in range(110):
		var center: Vector3 = _around(_random.randf() * TAU, _random.randf_range(0.2, 3.2), -34.0, -20.0)
		for puff in range(-2, 3):
			var size: float = _random.randf_range(5.0, 8.5) - 1.3 * absi(puff)
			var at: Vector3 = (center + Vector3(puff * 5.0, 0.0, _random.randf_range(-4.0, 4.0)))
			puffs.append(_stretched(Vector3(size, size * 0.62, size), at))
	var material: StandardMaterial3D = Shapes.paint(Color(clouds, 1.0).darkened(0.6))
	material.emission_enabled = true
	material.emission = clouds.darkened(0.2)
	material.disable_receive_shadows = true
	_scatter(Shapes.ball(1.0), material, puffs)

func _add_islets() -> void:
	var tops: Array[Transform3D] = []
	var rocks: Array[Transform3D] = []
	var trees: Array[Transform3D] = []
	for islet in range(30):
		var at: Vector3 = _around((islet * TAU) / 30.0, _random.randf_range(1.25, 2.2), -10.0, 12.0)
		var radius: float = _random.randf_range(3.0, 7.0)
		tops.append(_stretched(Vector3(radius, 1.0, radius), at))
		var under: Vector3 = Vector3(at.x, at.y - 0.5 - 0.7 * radius, at.z)
		rocks.append(_stretched(Vector3(radius, 1.4 * radius, radius), under))
		for tree in range(3):
			var foot: Vector3 = (at + Vector3(0.5 * radius, 0.0, 0.0).rotated(Vector3.UP, tree * 2.1 + islet))
			var size: float = radius * _random.randf_range(0.2, 0.36)
			for tier in range(3):
				var girth: float = size * (1.0 - 0.24 * tier)
				var middle: Vector3 = Vector3(foot.x, foot.y + 0.5 + size * (0.8 + 0.8 * tier), foot.z)
				trees.append(_stretched(Vector3(girth, 1.7 * girth, girth), middle))
	_scatter(Shapes.cone(1.0, 1.0, 1.0, 20), turf, tops)
	_scatter(Shapes.cone(0.95, 0.12, 1.0, 7), rock, rocks)
	_scatter(Shapes.cone(0.0, 1.0, 1.0, 8), Shapes.paint(leaves), trees)

func _around(angle: float, reach: float, lowest: float, highest: float) -> Vector3:
	var height: float = _random.randf_range(lowest, highest)
	return Vector3(cos(angle) * clearing.x * reach, height, sin(angle) * clearing.y * reach)

func _stretched(size: Vector3, at: Vector3) -> Transform3D:
	return Transform3D(Basis.from_scale(size), at)

func _scatter(mesh: Mesh, material: Material, poses: Array[Transform3D]) -> void:
	var copies: MultiMesh = MultiMesh.new()
	copies.transform_format = MultiMesh.TRANSFORM_3D
	copies.mesh = mesh
	copies.instance_count = poses.size()
	for i in range(poses.size()):
		copies.set_instance_transform(i, poses[i])
	var instance: MultiMeshInstance3D = MultiMeshInstance3D.new()
	instance.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	instance.multimesh = copies
	instance.material_override = material
	instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(instance)
