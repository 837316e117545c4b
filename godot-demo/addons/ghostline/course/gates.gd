# Generated from sdk/src/course/gates.ts. Edit that file, not this one.
## A course's checkpoints, 3D or 2D, as gates in metres.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Spot := preload("res://addons/ghostline/course/spot.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

const START_LINE_METERS: float = 15.0

## The gates that count, without their alternatives.
static func of(course: Node) -> Array[Node]:
	var gates: Array[Node] = []
	for gate: Node in _Gates.all_of(course):
		if gates.is_empty() or not _Gates.is_alternative(gate):
			gates.append(gate)
	return gates

## For each gate that counts, an array of itself and its alternatives.
static func ways_of(course: Node) -> Array:
	var ways: Array = []
	for gate: Node in _Gates.all_of(course):
		if ways.is_empty() or not _Gates.is_alternative(gate):
			ways.append([])
		(ways.back()).append(gate)
	return ways

## Of the gate that a checkpoint is, or is an alternative to.
static func index_of(gate: Node, course: Node) -> int:
	var ways: Array = _Gates.ways_of(course)
	for index in range(ways.size()):
		if (ways[index]).has(gate):
			return index
	return -1

static func is_alternative(gate: Node) -> bool:
	return gate.get("is_alternative") == true

## The checkpoints under a course, in tree order.
static func all_of(course: Node) -> Array[Node]:
	var gates: Array[Node] = []
	if not course.is_inside_tree():
		return gates
	for gate: Node in course.get_tree().get_nodes_in_group(_Level.GATES):
		if course.is_ancestor_of(gate) and not gate.is_queued_for_deletion():
			gates.append(gate)
	return gates

static func forward_of(gate: Node) -> Vector3:
	var basis: Basis = _Space.pose_of(gate, 1.0).basis
	return basis.x if gate is Node2D else (-basis.z)

## Width and height.
static func size_of(gate: Node, pixels_per_meter: float) -> Vector2:
	if gate is Node2D:
		var length: float = (gate.get("size")) * gate.global_transform.y.length()
		return Vector2(_Zones.FLAT_DEPTH_METERS, length / pixels_per_meter)
	var own: Vector2 = gate.get("size")
	var size: Vector3 = _Space.scaled_size(gate, Vector3(own.x, own.y, 0.0))
	return Vector2(size.x, size.y)

static func respawn_pose(gate: Node, pixels_per_meter: float) -> Transform3D:
	if is_instance_valid(gate.get("respawn_point")):
		return _Space.pose_of(gate.get("respawn_point"), pixels_per_meter)
	var center: Vector3 = _Space.pose_of(gate, pixels_per_meter).origin
	var heading: Vector3 = _Gates.forward_of(gate).slide(Vector3.UP)
	var has_heading: bool = gate is Node3D and heading.length() > 0.01
	return Transform3D(Basis.looking_at(heading) if has_heading else Basis.IDENTITY, center)

static func spot_of(gate: Node, pixels_per_meter: float) -> _Spot:
	var spot: _Spot = _Spot.new()
	spot.pose = _Gates.respawn_pose(gate, pixels_per_meter)
	spot.is_marked = is_instance_valid(gate.get("respawn_point"))
	spot.onward = _Gates.level_heading(gate, _Gates.forward_of(gate))
	return spot

## Which way racers set off from `start`: through a line that is near, or toward a first gate that faces that way.
static func onward_from(start: Vector3, gates: Array[Node], pixels_per_meter: float) -> Vector3:
	for gate: Node in [gates[0], gates[gates.size() - 1]]:
		var meters: float = _Space.pose_of(gate, pixels_per_meter).origin.distance_to(start)
		if meters < _Gates.START_LINE_METERS:
			return _Gates.level_heading(gate, _Gates.forward_of(gate))
	var toward: Vector3 = start.direction_to(_Space.pose_of(gates[0], pixels_per_meter).origin)
	return _Gates.level_heading(gates[0], toward) if toward.dot(_Gates.forward_of(gates[0])) > 0.5 else Vector3.ZERO

static func level_heading(gate: Node, direction: Vector3) -> Vector3:
	if gate is Node2D:
		return direction
	var heading: Vector3 = direction.slide(Vector3.UP)
	return heading.normalized() if heading.length() > 0.01 else Vector3.ZERO

## `ways` is a gate and its alternatives.
static func ways_to_json(ways: Array, pixels_per_meter: float) -> Dictionary:
	var json: Dictionary = _Gates.to_json(ways[0], pixels_per_meter)
	var alternatives: Array = []
	for other: Variant in ways.slice(1):
		alternatives.append(_Gates.to_json(other, pixels_per_meter))
	if not alternatives.is_empty():
		json.set("alternatives", alternatives)
	return json

static func to_json(gate: Node, pixels_per_meter: float) -> Dictionary:
	var pose: Transform3D = _Space.pose_of(gate, pixels_per_meter)
	var size: Vector2 = _Gates.size_of(gate, pixels_per_meter)
	return {
		"center": _Space.vector_json(pose.origin),
		"forward": _Space.vector_json(_Gates.forward_of(gate)),
		"up": _Space.vector_json(pose.basis.y),
		"width": _Space.extent(size.x),
		"height": _Space.extent(size.y),
		"respawn": _Space.vector_json(_Gates.respawn_pose(gate, pixels_per_meter).origin),
	}
