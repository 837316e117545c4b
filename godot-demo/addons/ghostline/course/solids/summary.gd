# Generated from sdk/src/course/solids/summary.ts. Edit that file, not this one.
## A few sums that tell two builds of a level apart. Solids that may come and go are left out.
@tool
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _MoverPath := preload("res://addons/ghostline/course/movers/mover_path.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Summary := preload("res://addons/ghostline/course/solids/summary.gd")

## A large mesh is measured at about this many of its points.
const MAX_POINTS: int = 512

## Call it while the movers hold the pose of sim 0.
static func of(solids: Array[_Solid], group: _MoverGroup) -> Dictionary:
	var count: int = 0
	# A Vector3 is too coarse for a long sum.
	var x: float = 0.0
	var y: float = 0.0
	var z: float = 0.0
	var size_sum: float = 0.0
	var size_by_source: Dictionary = {}
	var movers: Dictionary = {}
	for solid: _Solid in solids:
		if not solid.is_summed:
			continue
		if not size_by_source.has(solid.source):
			size_by_source.set(solid.source, _Summary.size_of(solid.source, group.pixels_per_meter))
		if solid.mover >= 0:
			movers.set(solid.mover, _MoverPath.seconds_of(group.bodies[solid.mover]))
		var origin: Vector3 = (group.pose_of(solid.mover) * solid.transform.origin)
		count += 1
		x += origin.x
		y += origin.y
		z += origin.z
		size_sum += (solid.transform.basis.get_scale() * size_by_source.get(solid.source)).length()
	for seconds: Variant in movers.values():
		size_sum += seconds
	var origin_sum: Dictionary = {
		"x": snappedf(x, 0.001),
		"y": snappedf(y, 0.001),
		"z": snappedf(z, 0.001),
	}
	return {
		"solids": count,
		"movers": movers.size(),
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
