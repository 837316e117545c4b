# Generated from sdk/src/course/solids/layout.ts. Edit that file, not this one.
## One number for where a level's solids are, how they are turned and how large they are. Unlike the summary's sums it
## changes when two solids swap places, and unlike a hash it hardly changes with another machine's rounding.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Layout := preload("res://addons/ghostline/course/solids/layout.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Summary := preload("res://addons/ghostline/course/solids/summary.gd")

## Of a mesh or a height map.
const POINTS_SAMPLED: int = 64

## Of the loose solids or of the others. Call it while the movers hold the pose of sim 0.
static func of(solids: Array[_Solid], group: _MoverGroup, wants_loose: bool) -> float:
	var shapes: Dictionary = {}
	var sum: float = 0.0
	for solid: _Solid in solids:
		var is_loose: bool = solid.kind == _Solid.Kind.LOOSE
		if not solid.is_dynamic and is_loose == wants_loose:
			sum += _Layout.term_of(solid, group, shapes)
	return sum

## `shapes` remembers the shapes that have been measured.
static func term_of(solid: _Solid, group: _MoverGroup, shapes: Dictionary) -> float:
	if not shapes.has(solid.source):
		var size: Vector3 = _Summary.size_of(solid.source, group.pixels_per_meter)
		shapes.set(solid.source, (size + _Layout.sample_of(solid.source)))
	var pose: Transform3D = (group.pose_of(solid.mover) * solid.transform)
	var corner: Vector3 = (pose * shapes.get(solid.source))
	return _Layout.wave(pose.origin, 0.0) + _Layout.wave(corner, 1.0)

## Slow enough to hide rounding, and in step with no grid.
static func wave(point: Vector3, phase: float) -> float:
	return sin(phase + 0.271 * point.x + 0.397 * point.y + 0.331 * point.z)

## Tells apart two meshes or height maps of the same bounds.
static func sample_of(source: Variant) -> Vector3:
	var sum: float = 0.0
	if source is HeightMapShape3D:
		var heights: PackedFloat32Array = source.map_data
		for index in range(0, heights.size(), _Layout.stride_for(heights.size())):
			if is_finite(heights.get(index)):
				sum += sin(index + heights.get(index))
	elif source is ConcavePolygonShape3D:
		var points: PackedVector3Array = source.get_faces()
		for at in range(0, points.size(), _Layout.stride_for(points.size())):
			sum += _Layout.wave(points.get(at), at)
	return Vector3(0.0, sum, 0.0)

static func stride_for(count: int) -> int:
	return maxi(1, ceili(float(count) / _Layout.POINTS_SAMPLED))
