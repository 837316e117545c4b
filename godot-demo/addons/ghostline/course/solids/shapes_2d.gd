# Generated from sdk/src/course/solids/shapes_2d.ts. Edit that file, not this one.
## Godot's 2D shapes in metres, drawn out along Z.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Mesh := preload("res://addons/ghostline/course/solids/mesh.gd")
const _Shapes2D := preload("res://addons/ghostline/course/solids/shapes_2d.gd")
const _Shapes3D := preload("res://addons/ghostline/course/solids/shapes_3d.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

const SIDES_OF_A_HALF_CIRCLE: int = 15

## The shape's JSON, or a _Mesh that is yet to be converted.
static func copy_of(shape: Shape2D, pixels_per_meter: float) -> Variant:
	if shape is RectangleShape2D:
		var size: Vector3 = Vector3(shape.size.x / pixels_per_meter, shape.size.y / pixels_per_meter, _Zones.FLAT_DEPTH_METERS)
		return {
			"type": "box",
			"size": _Space.vector_json(size.maxf(_Space.PRECISION)),
		}
	if shape is WorldBoundaryShape2D:
		var normal: Dictionary = _Space.vector_json(_Space.from_2d(shape.normal, 1.0).normalized())
		return {
			"type": "plane",
			"normal": normal,
			"distance": _Space.rounded(shape.distance / pixels_per_meter),
		}
	if shape is CircleShape2D:
		return _Shapes2D.prism(_Shapes2D.stadium(shape.radius, 0.0), pixels_per_meter)
	if shape is CapsuleShape2D:
		return _Shapes2D.prism(_Shapes2D.stadium(shape.radius, shape.height * 0.5 - shape.radius), pixels_per_meter)
	if shape is ConvexPolygonShape2D:
		return _Shapes2D.prism(shape.points, pixels_per_meter)
	if shape is ConcavePolygonShape2D:
		return _Shapes2D.walls(shape.segments, pixels_per_meter)
	if shape is SegmentShape2D:
		return _Shapes2D.walls(PackedVector2Array([shape.a, shape.b]), pixels_per_meter)
	return {}

## Two half circles, each `reach` from the middle.
static func stadium(radius: float, reach: float) -> PackedVector2Array:
	var points: PackedVector2Array = PackedVector2Array()
	for side in range(_Shapes2D.SIDES_OF_A_HALF_CIRCLE + 1):
		var angle: float = (PI * side) / _Shapes2D.SIDES_OF_A_HALF_CIRCLE
		var point: Vector2 = Vector2(cos(angle) * radius, sin(angle) * radius + reach)
		points.append(point)
		points.append(-point)
	return points

## Each point twice: in front of the plane of play, then behind it.
static func extruded(points: PackedVector2Array, pixels_per_meter: float) -> PackedVector3Array:
	var corners: PackedVector3Array = PackedVector3Array()
	var half: Vector3 = Vector3(0.0, 0.0, _Zones.FLAT_DEPTH_METERS * 0.5)
	for point: Vector2 in points:
		var middle: Vector3 = _Space.from_2d(point, pixels_per_meter)
		corners.append((middle + half))
		corners.append((middle - half))
	return corners

static func prism(points: PackedVector2Array, pixels_per_meter: float) -> Dictionary:
	return _Shapes3D.convex(_Shapes2D.extruded(points, pixels_per_meter))

static func walls(ends: PackedVector2Array, pixels_per_meter: float) -> _Mesh:
	var corners: PackedVector3Array = _Shapes2D.extruded(ends, pixels_per_meter)
	var faces: PackedVector3Array = PackedVector3Array()
	for first in range(0, corners.size() - 3, 4):
		for corner in PackedInt32Array([0, 1, 2, 1, 3, 2]):
			faces.append(corners.get(first + corner))
	return _Mesh.of_corners(faces, true)
