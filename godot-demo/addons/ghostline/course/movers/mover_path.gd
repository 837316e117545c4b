# Generated from sdk/src/course/movers/mover_path.ts. Edit that file, not this one.
## A moving body's poses over one round of its movement. The caller has each step sampled, and restores the scene.
@tool
extends RefCounted

const _Driver := preload("res://addons/ghostline/course/movers/driver.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Mover := preload("res://addons/ghostline/course/movers/mover.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _MoverPath := preload("res://addons/ghostline/course/movers/mover_path.gd")
const _MovingBody := preload("res://addons/ghostline/course/movers/moving_body.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

const POSES_PER_SECOND: float = 30.0

const MIN_STEPS: int = 32

const MAX_STEPS: int = 1800

## Movers that carry each other must all repeat within this many seconds.
const MAX_COMMON_SECONDS: float = 180.0

const TOLERANCE_METERS: float = 0.02

## How many poses follow the first.
var steps: int = 0
var _body: _MovingBody
var _group: _MoverGroup
var _seconds: float = 0.0
var _loops: bool = false
var _poses: Array[Transform3D] = []
var _poses_json: Array = []
var _first_shape: Vector3 = Vector3.ZERO
var _keeps_shape: bool = true
var _moves: bool = false

func _init(body: _MovingBody, group: _MoverGroup) -> void:
	_body = body
	_group = group
	if not body.is_present():
		add(Transform3D.IDENTITY)
		return
	_seconds = _MoverPath.seconds_of(body)
	add(pose_at(0.0))
	if _seconds == 0.0:
		return
	_loops = body.movers[0].driver().loops
	_first_shape = shape_now()
	steps = clampi(ceili(_seconds * _MoverPath.POSES_PER_SECOND), _MoverPath.MIN_STEPS, _MoverPath.MAX_STEPS)

## After how long all of a body's movers repeat or have ended, or 0 if there is no such time.
static func seconds_of(body: _MovingBody) -> float:
	var longest: float = 0.0
	for index in range(body.movers.size()):
		if not body.movers[index].is_present():
			return 0.0
		var driver: _Driver = body.movers[index].driver()
		if driver.seconds <= 0.0 or driver.loops != body.movers[0].driver().loops:
			return 0.0
		longest = maxf(longest, driver.seconds)
	if not body.movers[0].driver().loops:
		return longest
	for rounds in range(1, maxi(1, floori(_MoverPath.MAX_COMMON_SECONDS / longest)) + 1):
		if _MoverPath.all_repeat(body, longest * rounds):
			return longest * rounds
	return 0.0

static func all_repeat(body: _MovingBody, seconds: float) -> bool:
	for mover: _Mover in body.movers:
		var rounds: float = seconds / mover.driver().seconds
		if absf(rounds - roundf(rounds)) > 0.0001:
			return false
	return true

func to_json(index: int) -> Dictionary:
	var fallback: String = "mover " + str(index)
	var json: Dictionary = {
		"name": _Level.stable_name(_body.node, fallback) if _body.is_present() else fallback,
		"seconds": _seconds if _seconds > 0.0 else 1.0,
		"loops": _loops,
		"poses": _poses_json,
	}
	for mover: _Mover in _body.movers:
		if mover.is_present() and not mover.node.get("throws_racers"):
			json.set("throws", false)
	return json

## From 1 to `steps`, in order.
func sample(step: int) -> void:
	if not _body.is_present():
		return
	var pose: Transform3D = pose_at((_seconds * step) / steps)
	add(pose)
	_moves = _moves or not _MoverPath.is_near(pose, _poses[0])
	_keeps_shape = _keeps_shape and _first_shape.distance_to(shape_now()) < 0.01

## Returns whether the poses say where the body will be.
func conclude() -> bool:
	if not _moves:
		_poses_json.resize(1)
	if steps == 0 or _poses.size() <= steps or not _body.is_present():
		return false
	# An animatable body that stood still is moved by something else.
	return _keeps_shape and (_moves or not _body.is_animatable) and not jumps() and repeats()

func add(pose: Transform3D) -> void:
	_poses.append(pose)
	_poses_json.append(_Space.transform_json(pose))

func pose_at(sim: float) -> Transform3D:
	for mover: _Mover in _body.movers:
		mover.pose(sim)
	return _Space.pose_of(_body.node, _group.pixels_per_meter).translated(-_group.shift)

## Changes when the body is scaled, or its shapes move within it.
func shape_now() -> Vector3:
	var sum: Vector3 = _Space.transform_of(_body.node, 1.0).basis.get_scale()
	for child: Node in _body.node.get_children():
		if child is CollisionShape3D or child is CollisionPolygon3D:
			sum = (sum + (child.transform * Vector3.ONE))
		elif child is CollisionShape2D or child is CollisionPolygon2D:
			sum = (sum + _Space.from_2d((child.transform * Vector2.ONE), 1.0))
	return sum

## A script may have been given the wrong period, or may depend on more than the time.
func repeats() -> bool:
	if not _loops:
		return true
	for share in PackedFloat64Array([0.13, 0.41, 0.77]):
		var step: int = floori(steps * share)
		if not _MoverPath.is_near(pose_at(_seconds * (7.0 + float(step) / steps)), _poses[step]):
			return false
	return true

## Between two poses the referee would sweep a body that in truth jumps.
func jumps() -> bool:
	var moves: Array[float] = []
	for step in range(1, _poses.size()):
		moves.append(_poses[step].origin.distance_to(_poses[step - 1].origin))
	for step in range(moves.size()):
		var around: float = maxf(moves[step - 1], moves[(step + 1) % moves.size()])
		if moves[step] > maxf(_MovingBody.LEAST_JUMP_METERS, around * 4.0):
			return true
	return false

static func is_near(a: Transform3D, b: Transform3D) -> bool:
	var turn: float = a.basis.x.distance_to(b.basis.x) + a.basis.y.distance_to(b.basis.y)
	return a.origin.distance_to(b.origin) + turn < _MoverPath.TOLERANCE_METERS
