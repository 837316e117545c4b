# Generated from godot-demo/src/world/shapes.ts. Edit that file, not this one.
## Makes the meshes that dress a course. None of them collides, and none is saved with the scene.
extends RefCounted
class_name Shapes

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")

## A headless racer draws nothing, so it skips the dressing.
static func are_drawn() -> bool:
	return DisplayServer.get_name() != "headless"

static func add(parent: Node, mesh: Mesh, material: Material, at: Vector3) -> MeshInstance3D:
	var instance: MeshInstance3D = MeshInstance3D.new()
	instance.mesh = mesh
	instance.material_override = material
	instance.position = at
	parent.add_child(instance)
	return instance

static func box(size: Vector3) -> BoxMesh:
	var mesh: BoxMesh = BoxMesh.new()
	mesh.size = size
	return mesh

static func cone(top_radius: float, bottom_radius: float, height: float, sides: int) -> CylinderMesh:
	var mesh: CylinderMesh = CylinderMesh.new()
	mesh.top_radius = top_radius
	mesh.bottom_radius = bottom_radius
	mesh.height = height
	mesh.radial_segments = sides
	mesh.rings = 0
	return mesh

static func ball(radius: float) -> SphereMesh:
	var mesh: SphereMesh = SphereMesh.new()
	mesh.radius = radius
	mesh.height = 2.0 * radius
	mesh.radial_segments = 20
	mesh.rings = 10
	return mesh

static func paint(color: Color) -> StandardMaterial3D:
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.albedo_color = color
	return material
