# Generated from sdk/src/course/origin.ts. Edit that file, not this one.
## Follows a floating origin: a game that moves its whole level to keep the racer near (0, 0, 0). A few gates and the
## start are the witnesses. The course stays where they first were, so nothing on the wire shifts.
@tool
extends RefCounted

const _Origin := preload("res://addons/ghostline/course/origin.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

## Without the start as a witness, a shorter move may be gates that bob.
const LEAST_JUMP_METERS: float = 1.0

const SAME_METERS: float = 0.01

## Of a coordinate, for its 32-bit rounding.
const PRECISION: float = 0.0000005

## A place in the scene, less the same place on the course, in metres.
var shift: Vector3 = Vector3.ZERO
var witnesses: Array[Node] = []
var places: Array[Vector3] = []
## The first of them in 3D, and its place. This is asked twice a frame.
var first: Node3D = null
var first_place: Vector3 = Vector3.ZERO
var start_id: int = 0
var gates_hash: int = 0
var pixels_per_meter: float = 100.0

## Other gates than the last time are a new level, which has not shifted. `start` is null if it roams.
func watch(gates: Array[Node], start: Node, scale: float) -> void:
	var ids: Array[int] = []
	for gate: Node in gates:
		ids.append(gate.get_instance_id())
	if ids.hash() == gates_hash:
		follow()
	else:
		shift = Vector3.ZERO
	gates_hash = ids.hash()
	pixels_per_meter = scale
	start_id = 0 if start == null else start.get_instance_id()
	var chosen: Array[Node] = []
	if start != null:
		chosen.append(start)
	for index in range(gates.size()):
		if index == 0 or index == gates.size() >> 1 or index == gates.size() - 1:
			chosen.append(gates[index])
	note(chosen)

## Brings `shift` up to date, and returns it.
func follow() -> Vector3:
	if is_instance_valid(first) and (first).is_inside_tree():
		if (first).get_global_position() == first_place:
			return shift
	if witnesses.is_empty():
		return shift
	if is_present(0) and place_of(witnesses[0]) == places[0]:
		return shift
	var present: Array[Node] = []
	var moves: Array[Vector3] = []
	var unmoved: Array[Node] = []
	var farthest: float = 0.0
	for index in range(witnesses.size()):
		if not is_present(index):
			continue
		var place: Vector3 = place_of(witnesses[index])
		present.append(witnesses[index])
		moves.append((place - places[index]))
		if place == places[index]:
			unmoved.append(witnesses[index])
		farthest = maxf(farthest, maxf(place.length(), places[index].length()))
	# A level that has left the tree may come back.
	if present.is_empty():
		return shift
	if unmoved.is_empty():
		var move: Vector3 = _Origin.commonest(moves, _Origin.SAME_METERS + farthest * _Origin.PRECISION)
		var has_start: bool = present.size() > 1 and present[0].get_instance_id() == start_id
		if has_start or move.length() >= _Origin.LEAST_JUMP_METERS:
			shift = (shift + move)
	note(present if unmoved.is_empty() else unmoved)
	return shift

func is_present(index: int) -> bool:
	return is_instance_valid(witnesses[index]) and witnesses[index].is_inside_tree()

func place_of(node: Node) -> Vector3:
	if node is Node3D:
		return node.get_global_position()
	return _Space.transform_of(node, pixels_per_meter).origin

func note(nodes: Array[Node]) -> void:
	witnesses = nodes
	places.clear()
	for node: Node in nodes:
		places.append(place_of(node))
	first = null if nodes.is_empty() else (nodes[0] as Node3D)
	if first != null:
		first_place = places[0]

static func commonest(moves: Array[Vector3], tolerance: float) -> Vector3:
	var best: Vector3 = moves[0]
	var most: int = 0
	for move: Vector3 in moves:
		var count: int = 0
		for other: Vector3 in moves:
			count += int(move.distance_to(other) <= tolerance)
		if count <= most:
			continue
		best = move
		most = count
	return best
