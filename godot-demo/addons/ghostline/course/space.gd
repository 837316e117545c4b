# Generated from sdk/src/course/space.ts. Edit that file, not this one.
## Maps a scene's coordinates, 3D or 2D, to the course's: metres, Y up, 3D.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Space := preload("res://addons/ghostline/course/space.gd")

## The course file keeps a tenth of a millimetre.
const PRECISION: float = 0.0001

static func is_spatial(node: Node) -> bool:
	return node is Node3D or node is Node2D

static func from_2d(vector: Vector2, pixels_per_meter: float) -> Vector3:
	return Vector3(vector.x / pixels_per_meter, -vector.y / pixels_per_meter, 0.0)

static func transform_from_2d(flat: Transform2D, pixels_per_meter: float) -> Transform3D:
	var origin: Vector3 = _Space.from_2d(flat.origin, pixels_per_meter)
	return Transform3D(Vector3(flat.x.x, -flat.x.y, 0.0), Vector3(-flat.y.x, flat.y.y, 0.0), Vector3.BACK, origin)

## A node's global transform, scale included.
static func transform_of(node: Node, pixels_per_meter: float) -> Transform3D:
	if node is Node3D:
		return node.global_transform if node.is_inside_tree() else node.transform
	if node is Node2D:
		return _Space.transform_from_2d(node.global_transform, pixels_per_meter)
	return Transform3D.IDENTITY

## Position and rotation alone. A mirrored sprite counts as one that has turned round about Y.
static func pose_of(node: Node, pixels_per_meter: float) -> Transform3D:
	return _Space.pose_in(_Space.transform_of(node, pixels_per_meter), node is Node3D)

## The pose of a node whose `transform_of` is `full`.
static func pose_in(full: Transform3D, is_3d: bool) -> Transform3D:
	# Most racers are neither mirrored nor sheared.
	if is_3d and full.basis.determinant() > 0.001 and full.basis.is_conformal():
		return full.orthonormalized()
	var side: Vector3 = full.basis.x
	var up: Vector3 = full.basis.y.normalized()
	var back: Vector3 = side.cross(up).normalized()
	if back.is_zero_approx():
		return Transform3D(Basis.IDENTITY, full.origin)
	if is_3d and back.dot(full.basis.z) < 0.0:
		return Transform3D(back.cross(up), up, -back, full.origin)
	return Transform3D(up.cross(back), up, back, full.origin)

## The inverse of `pose_of`, which leaves the node its scale.
static func set_pose(node: Node, pose: Transform3D, pixels_per_meter: float) -> void:
	if node is Node3D:
		var scale: Basis = (_Space.pose_of(node, 1.0).basis.transposed() * node.global_basis)
		node.global_transform = Transform3D((pose.basis * scale), pose.origin)
	elif node is Node2D:
		var size: Vector2 = node.global_scale.abs()
		var down: Vector2 = Vector2(-pose.basis.y.x, pose.basis.y.y).normalized()
		var width: float = -size.x if pose.basis.z.z < 0.0 else size.x
		var origin: Vector2 = (Vector2(pose.origin.x, -pose.origin.y) * pixels_per_meter)
		node.global_transform = Transform2D((down.orthogonal() * width), (down * size.y), origin)

## The size, along the axes of the node's pose, of a box that is `size` before the node's scale and shear.
static func scaled_size(node: Node, size: Vector3) -> Vector3:
	var stretch: Basis = (_Space.pose_of(node, 1.0).basis.transposed() * _Space.transform_of(node, 1.0).basis)
	return (Basis(stretch.x.abs(), stretch.y.abs(), stretch.z.abs()) * size)

static func rounded(value: float) -> float:
	return snappedf(value, _Space.PRECISION)

## A length for the course file, which takes none that is 0.
static func extent(value: float) -> float:
	return maxf(_Space.rounded(value), _Space.PRECISION)

static func vector_json(vector: Vector3) -> Dictionary:
	return {
		"x": _Space.rounded(vector.x),
		"y": _Space.rounded(vector.y),
		"z": _Space.rounded(vector.z),
	}

static func points_json(points: PackedVector3Array) -> Array[float]:
	var numbers: Array[float] = []
	for point: Vector3 in points:
		numbers.append(snappedf(point.x, _Space.PRECISION))
		numbers.append(snappedf(point.y, _Space.PRECISION))
		numbers.append(snappedf(point.z, _Space.PRECISION))
	return numbers

## The basis keeps more digits than the origin, as a long shape magnifies its error.
static func transform_json(transform: Transform3D) -> Array[float]:
	var numbers: Array[float] = []
	for axis: Vector3 in PackedVector3Array([transform.basis.x, transform.basis.y, transform.basis.z]):
		numbers.append(snappedf(axis.x, 0.000001))
		numbers.append(snappedf(axis.y, 0.000001))
		numbers.append(snappedf(axis.z, 0.000001))
	numbers.append_array(_Space.points_json(PackedVector3Array([transform.origin])))
	return numbers
