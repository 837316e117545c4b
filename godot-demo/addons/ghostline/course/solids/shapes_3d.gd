# Generated from sdk/src/course/solids/shapes_3d.ts. Edit that file, not this one.
## Godot's 3D shapes as the course file has them. One that has no volume and no face comes out empty.
@tool
extends RefCounted

const _Mesh := preload("res://addons/ghostline/course/solids/mesh.gd")
const _Shapes3D := preload("res://addons/ghostline/course/solids/shapes_3d.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

## The shape's JSON, or a _Mesh that is yet to be converted.
static func copy_of(source: Variant) -> Variant:
	if source is BoxShape3D:
		return {
			"type": "box",
			"size": _Space.vector_json(source.size.maxf(_Space.PRECISION)),
		}
	if source is SphereShape3D:
		return {
			"type": "sphere",
			"radius": _Space.extent(source.radius),
		}
	if source is CapsuleShape3D:
		return {
			"type": "capsule",
			"radius": _Space.extent(source.radius),
			"height": _Space.extent(source.height),
		}
	if source is CylinderShape3D:
		return {
			"type": "cylinder",
			"radius": _Space.extent(source.radius),
			"height": _Space.extent(source.height),
		}
	if source is WorldBoundaryShape3D:
		var plane: Plane = source.plane.normalized()
		var distance: float = -plane.d if _Shapes3D.reverses_planes() else plane.d
		return {
			"type": "plane",
			"normal": _Space.vector_json(plane.normal),
			"distance": _Space.rounded(distance),
		}
	if source is ConvexPolygonShape3D:
		return _Shapes3D.convex(source.points)
	if source is ConcavePolygonShape3D:
		return _Mesh.of_corners(source.get_faces(), source.backface_collision)
	if source is HeightMapShape3D:
		return _Mesh.of_height_map(source)
	if source is CSGShape3D:
		return _Mesh.of_corners(_Shapes3D.csg_faces(source), false)
	return {}

## What the referee counts a shape as that is no mesh.
static func triangle_count(source: Variant) -> int:
	if source is BoxShape3D or source is RectangleShape2D:
		return 12
	if source is WorldBoundaryShape3D or source is WorldBoundaryShape2D:
		return 2
	if source is ConvexPolygonShape3D:
		return 2 * source.points.size()
	if source is ConvexPolygonShape2D:
		return 4 * source.points.size()
	return 128

## Before Godot 4.7, Jolt puts a world boundary on the other side of its node.
static func reverses_planes() -> bool:
	var is_jolt: bool = str(ProjectSettings.get_setting_with_override("physics/3d/physics_engine")) == "Jolt Physics"
	return is_jolt and (Engine.get_version_info().get("hex")) < 0x040700

static func convex(points: PackedVector3Array) -> Dictionary:
	if points.size() < 3:
		return {}
	return {
		"type": "convex",
		"points": _Space.points_json(points),
	}

static func csg_faces(root: CSGShape3D) -> PackedVector3Array:
	var baked: ConcavePolygonShape3D = root.bake_collision_shape()
	return PackedVector3Array() if baked == null else baked.get_faces()
