# Generated from sdk/src/course/solids/summary.ts. Edit that file, not this one.
## A few sums that tell two builds of a level apart. Solids that may come and go are left out.
@tool
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _MoverPath := preload("res://addons/ghostline/course/movers/mover_path.gd")
const _MovingBody := preload("res://addons/ghostline/course/movers/moving_body.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Summary := preload("res://addons/ghostline/course/solids/summary.gd")

## A large mesh is measured at about this many of its points.
const MAX_POINTS: int = 512

var _count: int = 0
# A Vector3 is too coarse for a long sum.
var _x: float = 0.0
var _y: float = 0.0
var _z: float = 0.0
var _size_sum: float = 0.0
var _seconds_by_mover: Array[float] = []
var _movers: Dictionary = {}

func _init(group: _MoverGroup) -> void:
	for body: _MovingBody in group.bodies:
		_seconds_by_mover.append(_MoverPath.seconds_of(body))

## `carrier` is the pose of the solid's mover at sim 0.
func add(solid: _Solid, carrier: Transform3D) -> void:
	if solid.mover >= 0:
		_movers.set(solid.mover, true)
	var origin: Vector3 = (carrier * solid.transform.origin)
	_count += 1
	_x += origin.x
	_y += origin.y
	_z += origin.z
	_size_sum += (solid.transform.basis.get_scale() * solid.size).length()

func to_json() -> Dictionary:
	var size_sum: float = _size_sum
	for mover: Variant in _movers.keys():
		size_sum += _seconds_by_mover[mover]
	var origin_sum: Dictionary = {
		"x": snappedf(_x, 0.001),
		"y": snappedf(_y, 0.001),
		"z": snappedf(_z, 0.001),
	}
	return {
		"solids": _count,
		"movers": _movers.size(),
		"originSum": origin_sum,
		"sizeSum": snappedf(size_sum, 0.001),
	}

static func size_of(source: Variant, pixels_per_meter: float) -> Vector3:
	if source is Shape2D:
		var flat: Vector2 = (source.get_rect().size / pixels_per_meter)
		return Vector3(flat.x, flat.y, 0.0)
	if source is BoxShape3D:
		return source.size
	if source is SphereShape3D:
		return (Vector3(2.0, 2.0, 2.0) * source.radius)
	if source is CapsuleShape3D:
		return Vector3(source.radius * 2.0, source.height, source.radius * 2.0)
	if source is CylinderShape3D:
		return Vector3(source.radius * 2.0, source.height, source.radius * 2.0)
	if source is ConvexPolygonShape3D:
		return _Summary.span_of(source.points)
	if source is ConcavePolygonShape3D:
		return _Summary.span_of(source.get_faces())
	if source is CSGShape3D:
		return _Summary.csg_size(source)
	if not (source is HeightMapShape3D):
		return Vector3.ZERO
	var relief: float = source.get_max_height() - source.get_min_height()
	return Vector3(source.map_width - 1, relief if is_finite(relief) else 0.0, source.map_depth - 1)

static func span_of(points: PackedVector3Array) -> Vector3:
	if points.is_empty():
		return Vector3.ZERO
	var bounds: AABB = AABB(points.get(0), Vector3.ZERO)
	for index in range(0, points.size(), ceili(float(points.size()) / _Summary.MAX_POINTS)):
		bounds = bounds.expand(points.get(index))
	return bounds.size

## From the parts' settings, since the mesh is built only at the end of the frame.
static func csg_size(root: CSGShape3D) -> Vector3:
	var sum: Vector3 = Vector3.ZERO
	for part: Node in _Level.subtree(root):
		if not (part is CSGShape3D):
			continue
		if part != root:
			sum = (sum + part.position.abs())
		if part is CSGBox3D:
			sum = (sum + part.size)
		for property: String in PackedStringArray(["radius", "height", "depth", "inner_radius", "outer_radius"]):
			if part.get(property) != null:
				sum.y += part.get(property)
	return sum
