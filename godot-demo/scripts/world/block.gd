# Generated from godot-demo/src/world/block.ts. Edit that file, not this one.
## A box or cylinder collider that draws itself, so that dragging its handles in the editor reshapes both.
@tool
extends CollisionShape3D
class_name Block

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")

@export
var material: Material = null
## Hangs a rock under the block, which makes it an island.
@export
var rock: Material = null

func _ready() -> void:
	if shape == null or not Shapes.are_drawn():
		return
	shape.changed.connect(_dress)
	_dress()

func _dress() -> void:
	for child: Node in get_children():
		if child.owner == null:
			child.queue_free()
	var solid: Shape3D = shape
	if solid is BoxShape3D:
		Shapes.add(self, Shapes.box(solid.size), material, Vector3.ZERO)
		_hang_rock(solid.size)
	elif solid is CylinderShape3D:
		Shapes.add(self, Shapes.cone(solid.radius, solid.radius, solid.height, 48), material, Vector3.ZERO)
		_hang_rock(Vector3(2.0 * solid.radius, solid.height, 2.0 * solid.radius))

func _hang_rock(size: Vector3) -> void:
	if rock == null:
		return
	var depth: float = minf(size.x, size.z) * 0.6
	var at: Vector3 = Vector3(0.0, -0.5 * (size.y + depth), 0.0)
	Shapes.add(self, Shapes.cone(0.49, 0.1, 1.0, 9), rock, at).scale = Vector3(size.x, depth, size.z)
