# Generated from sdk/src/course/movers/mover_group.ts. Edit that file, not this one.
## Movers on one clock. They are posed together, since one may carry another.
@tool
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _Mover := preload("res://addons/ghostline/course/movers/mover.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _MovingBody := preload("res://addons/ghostline/course/movers/moving_body.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

## A clock that moves by more than this many physics steps at once has been reset.
const MAX_STEPS: float = 4.0

## Counts the movers that entered or left a tree, or were set up anew, so that a course sees when to look again.
static var changes: int = 0
var movers: Array[_Mover] = []
## In tree order, which makes an index mean the same on every client.
var bodies: Array[_MovingBody] = []
var sim: float = 0.0
var pixels_per_meter: float = 100.0
## How far a floating origin has moved the scene. Poses are given on the course, without it.
var shift: Vector3 = Vector3.ZERO
var _index_by_id: Dictionary = {}
var _animatable: Array[_MovingBody] = []
var _next_sim: float = 0.0
var _has_stepped: bool = false

func _init(members: Array[_Mover]) -> void:
	movers = members
	for mover: _Mover in members:
		for node: Node in mover.bodies():
			if not _index_by_id.has(node.get_instance_id()):
				add_body(node)
			bodies[index_of(node)].movers.append(mover)

static func note_change() -> void:
	_MoverGroup.changes += 1

## The index of the body that `node` is or lies under, or -1.
func index_of(node: Node) -> int:
	var part: Node = node
	while part != null and not _index_by_id.is_empty():
		var index: int = _index_by_id.get(part.get_instance_id(), -1)
		if index >= 0 or _Level.is_body(part):
			return index
		part = part.get_parent()
	return -1

func pose_of(index: int) -> Transform3D:
	if index < 0 or index >= bodies.size() or not bodies[index].is_present():
		return Transform3D.IDENTITY
	return _Space.pose_of(bodies[index].node, pixels_per_meter).translated(-shift)

## Brings every mover to `to`, which is normally one physics step on.
func step(to: float, step_seconds: float) -> void:
	var passed: float = to - sim
	var has_jumped: bool = not _has_stepped or passed < 0.0 or passed > step_seconds * _MoverGroup.MAX_STEPS
	var from: float = to if has_jumped else sim
	# When the clock starts or stops, the bodies were sent elsewhere. Catching up would double their speed for a step.
	var was_foreseen: bool = not has_jumped and absf(to - _next_sim) < step_seconds * 0.75
	_next_sim = to + (to - from)
	sim = to
	_has_stepped = true
	if not _animatable.is_empty():
		pose(_next_sim)
		for body: _MovingBody in _animatable:
			if body.is_present():
				body.note_target()
	for mover: _Mover in movers:
		mover.play(from, to, has_jumped)
	for body: _MovingBody in _animatable:
		if body.is_present():
			body.settle(was_foreseen, pixels_per_meter)

## Shows the scene at another time, until `restore`.
func pose(at: float) -> void:
	for mover: _Mover in movers:
		mover.pose(at)

func restore() -> void:
	pose(sim)
	for body: _MovingBody in _animatable:
		if _has_stepped and body.is_present():
			body.send_target()

func add_body(node: Node) -> void:
	var body: _MovingBody = _MovingBody.new(node)
	_index_by_id.set(node.get_instance_id(), bodies.size())
	bodies.append(body)
	if body.is_animatable:
		_animatable.append(body)
