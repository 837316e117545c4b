# Generated from sdk/src/course/solids/layout.ts. Edit that file, not this one.
## One number for where a level's solids are, how they are turned and how large they are. Unlike the summary's sums it
## changes when two solids swap places, and unlike a hash it hardly changes with another machine's rounding.
@tool
extends RefCounted

const _Layout := preload("res://addons/ghostline/course/solids/layout.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")

## Of a mesh or a height map.
const POINTS_SAMPLED: int = 64

## A layout is the sum of these. `carrier` is the pose of the solid's mover at sim 0.
static func term_of(solid: _Solid, carrier: Transform3D) -> float:
	var pose: Transform3D = (carrier * solid.transform)
	var corner: Vector3 = (pose * (solid.size + solid.sample))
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
