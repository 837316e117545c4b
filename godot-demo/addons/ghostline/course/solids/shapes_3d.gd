# Generated from sdk/src/course/solids/shapes_3d.ts. Edit that file, not this one.
## Godot's 3D shapes as the course file has them. One that has no volume and no face comes out empty.
@tool
extends RefCounted

const _Shapes3D := preload("res://addons/ghostline/course/solids/shapes_3d.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

static func to_json(source: Variant) -> Dictionary:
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
		return _Shapes3D.mesh(source.get_faces(), source.backface_collision)
	if source is HeightMapShape3D:
		return _Shapes3D.height_map(source)
	if source is CSGShape3D:
		return _Shapes3D.mesh(_Shapes3D.csg_faces(source), false)
	return {}

## What the referee counts a shape as. It is known without converting it, so an outsize level costs no time.
static func triangle_count(source: Variant) -> int:
	if source is BoxShape3D or source is RectangleShape2D:
		return 12
	if source is WorldBoundaryShape3D or source is WorldBoundaryShape2D:
		return 2
	if source is ConvexPolygonShape3D:
		return 2 * source.points.size()
	if source is ConvexPolygonShape2D:
		return 4 * source.points.size()
	if source is ConcavePolygonShape2D:
		return 2 * source.segments.size()
	if source is SegmentShape2D:
		return 4
	if source is HeightMapShape3D:
		return 2 * (source.map_width - 1) * (source.map_depth - 1)
	if source is CSGShape3D:
		return floori(_Shapes3D.csg_faces(source).size() / 3.0)
	if not (source is ConcavePolygonShape3D):
		return 128
	return floori(source.get_faces().size() / 3.0) * (2 if source.backface_collision else 1)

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

## `corners` holds three points a triangle, clockwise seen from the side that blocks.
static func mesh(corners: PackedVector3Array, is_two_sided: bool) -> Dictionary:
	if corners.size() < 3:
		return {}
	var index_by_point: Dictionary = {}
	var triangles: Array[int] = []
	for corner: Vector3 in corners:
		triangles.append(index_by_point.get_or_add(corner, index_by_point.size()))
	if is_two_sided:
		var backs: Array = triangles.duplicate()
		backs.reverse()
		triangles.append_array(backs)
	return {
		"type": "mesh",
		"points": _Space.points_json(PackedVector3Array(index_by_point.keys())),
		"triangles": triangles,
	}

static func csg_faces(root: CSGShape3D) -> PackedVector3Array:
	var baked: ConcavePolygonShape3D = root.bake_collision_shape()
	return PackedVector3Array() if baked == null else baked.get_faces()

static func height_map(map: HeightMapShape3D) -> Dictionary:
	var width: int = map.map_width
	var heights: PackedFloat32Array = map.map_data
	var points: PackedVector3Array = PackedVector3Array()
	var triangles: Array[int] = []
	for row in range(map.map_depth):
		for column in range(width):
			var here: int = row * width + column
			var height: float = heights.get(here) if is_finite(heights.get(here)) else 0.0
			points.append(Vector3(column - (width - 1) * 0.5, height, row - (map.map_depth - 1) * 0.5))
			if row == 0 or column == 0:
				continue
			# A height that is not a number makes a hole.
			var diagonal: float = heights.get(here - width) + heights.get(here - 1)
			if is_finite(diagonal + heights.get(here - width - 1)):
				triangles.append_array([here - width - 1, here - width, here - 1])
			if is_finite(diagonal + heights.get(here)):
				triangles.append_array([here - width, here, here - 1])
	if triangles.is_empty():
		return {}
	return {
		"type": "mesh",
		"points": _Space.points_json(points),
		"triangles": triangles,
	}
