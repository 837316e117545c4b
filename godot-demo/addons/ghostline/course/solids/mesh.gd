# Generated from sdk/src/course/solids/mesh.ts. Edit that file, not this one.
## Turns a copy of a mesh's corners, or of a height map, into the points and triangles of the course file.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _Mesh := preload("res://addons/ghostline/course/solids/mesh.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

const POINTS_A_STEP: int = 256

## Three points a triangle, clockwise seen from the side that blocks.
var corners: PackedVector3Array = PackedVector3Array()
var is_two_sided: bool = false
## For a height map, in place of `corners`: rows of `width`.
var heights: PackedFloat32Array = PackedFloat32Array()
var width: int = 0
var _index_by_point: Dictionary = {}
var _points: PackedFloat64Array = PackedFloat64Array()
var _triangles: PackedInt32Array = PackedInt32Array()

static func of_corners(points: PackedVector3Array, has_two_sides: bool) -> _Mesh:
	var mesh: _Mesh = _Mesh.new()
	mesh.corners = points
	mesh.is_two_sided = has_two_sides
	return mesh

static func of_height_map(map: HeightMapShape3D) -> _Mesh:
	var mesh: _Mesh = _Mesh.new()
	mesh.heights = map.map_data
	mesh.width = map.map_width
	return mesh

## It is known without converting, so an outsize level costs no time.
func triangle_count() -> int:
	if width > 0:
		return 2 * (width - 1) * (depth() - 1)
	return floori(corners.size() / 3.0) * (2 if is_two_sided else 1)

func convert(job: _Job) -> void:
	if width > 0:
		job.each(range(0, heights.size(), _Mesh.POINTS_A_STEP), add_heights)
	elif corners.size() >= 3:
		job.each(range(0, corners.size(), _Mesh.POINTS_A_STEP), add_corners)
	job.add(conclude)

## Once it is converted. Empty if it has no face.
func to_json() -> Dictionary:
	if _triangles.is_empty():
		return {}
	return {
		"type": "mesh",
		"points": _points,
		"triangles": _triangles,
	}

func depth() -> int:
	return floori(float(heights.size()) / width)

func add_corners(first: int) -> void:
	for corner: Vector3 in corners.slice(first, first + _Mesh.POINTS_A_STEP):
		var count: int = _index_by_point.size()
		var index: int = _index_by_point.get_or_add(corner, count)
		if index == count:
			add_point(corner)
		_triangles.append(index)

func add_heights(first: int) -> void:
	var heights: PackedFloat32Array = self.heights
	var width: int = self.width
	var middle_row: float = (depth() - 1) * 0.5
	for here in range(first, mini(first + _Mesh.POINTS_A_STEP, heights.size())):
		var row: int = floori(float(here) / width)
		var column: int = here - row * width
		var height: float = heights[here] if is_finite(heights[here]) else 0.0
		add_point(Vector3(column - (width - 1) * 0.5, height, row - middle_row))
		if row == 0 or column == 0:
			continue
		# A height that is not a number makes a hole.
		var diagonal: float = heights[here - width] + heights[here - 1]
		if is_finite(diagonal + heights[here - width - 1]):
			_triangles.append_array(PackedInt32Array([here - width - 1, here - width, here - 1]))
		if is_finite(diagonal + heights[here]):
			_triangles.append_array(PackedInt32Array([here - width, here, here - 1]))

func add_point(point: Vector3) -> void:
	_points.append(snappedf(point.x, _Space.PRECISION))
	_points.append(snappedf(point.y, _Space.PRECISION))
	_points.append(snappedf(point.z, _Space.PRECISION))

func conclude() -> void:
	_index_by_point.clear()
	if not is_two_sided:
		return
	var backs: PackedInt32Array = _triangles.duplicate()
	backs.reverse()
	_triangles.append_array(backs)
