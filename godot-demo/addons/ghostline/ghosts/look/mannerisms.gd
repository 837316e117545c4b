# Generated from sdk/src/ghosts/look/mannerisms.ts. Edit that file, not this one.
## A bot knows nothing of the game's racer: which end is its nose, or which animation is its run. Its ghost takes both
## from how the local racer looked when it moved in the same way.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Channel := preload("res://addons/ghostline/channels/channel.gd")
const _ChannelFinder := preload("res://addons/ghostline/channels/channel_finder.gd")
const _Mannerisms := preload("res://addons/ghostline/ghosts/look/mannerisms.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

enum Gait { STILL, MOVING, AIRBORNE }

const STILL_SPEED: float = 0.3

## By now a racer that keeps its heading has turned to it, and one that keeps its gait has blended into it.
const STEADY_SECONDS: float = 0.29

const STEADY_RADIANS: float = 0.15

## A faster racer is a better example: it is neither reversing nor tiptoeing.
const BETTER_SPEED_FACTOR: float = 1.2

var _flat: bool = false
## In 2D: the racer turns to its heading, as a car seen from above does. Otherwise it is mirrored.
var _spins: bool = false
## The example of travel: the racer's speed, heading and rotation, and how its parts were turned.
var _speed: float = 0.0
var _heading: float = 0.0
var _rotation: Quaternion = Quaternion.IDENTITY
var _stance: PackedByteArray = PackedByteArray()
## The animation values of each gait seen so far.
var _animations: Dictionary = {}
var _running_speed: float = 0.0
var _lessons: int = 0
var _gait: int = -1
var _gait_since: float = 0.0
var _held_heading: float = 0.0
var _heading_since: float = 0.0

func _init(racer: Node) -> void:
	_flat = racer is Node2D
	# Its engine drives it along +Z.
	if racer is VehicleBody3D:
		_rotation = Quaternion(Vector3.UP, PI)

## Takes the state that the local racer is in now.
func observe(state: _State, channels: Array[_Channel]) -> void:
	if _flat and absf(Basis(state.rotation).x.y) > _Mannerisms.STEADY_RADIANS:
		_spins = true
	var gait: int = _gait_of(state)
	var speed: float = _speed_of(state.velocity)
	var heading: float = _heading_of(state.velocity)
	var is_carried: bool = state.mover_index >= 0
	var has_turned: bool = absf(angle_difference(heading, _held_heading)) > _Mannerisms.STEADY_RADIANS
	if gait != _gait or is_carried or state.sim < _gait_since:
		_gait = gait
		_gait_since = state.sim
	if has_turned or is_carried or speed < _Mannerisms.STILL_SPEED or state.sim < _heading_since:
		_held_heading = heading
		_heading_since = state.sim
	if state.sim - _heading_since > _Mannerisms.STEADY_SECONDS:
		_learn_stance(state, channels)
	if state.sim - _gait_since > _Mannerisms.STEADY_SECONDS:
		_learn_gait(gait, speed, channels)

## Changes whenever `values_for` does.
func cue_for(state: _State) -> int:
	return _lessons * 4 + _gait_of(state)

## The values that the local racer would have sent in a bot's state.
func values_for(state: _State) -> PackedByteArray:
	var values: PackedByteArray = _stance.duplicate()
	var running: PackedByteArray = _animations.get(_Mannerisms.Gait.MOVING, PackedByteArray())
	values.append_array(_animations.get(_gait_of(state), running))
	return values

## A 3D bot has its −Z along its heading, so this is applied after the bot's own rotation. A 2D bot has none.
func turn_for(state: _State) -> Quaternion:
	if not _flat:
		return _rotation
	if _speed_of(state.velocity) < _Mannerisms.STILL_SPEED:
		return _rotation
	var turn: float = _heading_of(state.velocity) - _heading
	return (Quaternion(Vector3.BACK if _spins else Vector3.UP, turn) * _rotation)

func _learn_stance(state: _State, channels: Array[_Channel]) -> void:
	var speed: float = _speed_of(state.velocity)
	if speed < _speed * _Mannerisms.BETTER_SPEED_FACTOR:
		return
	_speed = speed
	_heading = _heading_of(state.velocity)
	_rotation = state.rotation
	_stance = _read(channels, _ChannelFinder.FIRST_TURN_ID, _ChannelFinder.FIRST_FRAME_ID)
	_lessons += 1
	if _flat:
		return
	var yaw: float = state.rotation.get_euler().y - _heading
	var square: float = snappedf(yaw, PI / 2.0)
	_rotation = Quaternion(Vector3.UP, square if absf(yaw - square) < _Mannerisms.STEADY_RADIANS else yaw)

func _learn_gait(gait: int, speed: float, channels: Array[_Channel]) -> void:
	var is_running: bool = gait == _Mannerisms.Gait.MOVING
	var is_better: bool = is_running and speed > _running_speed * _Mannerisms.BETTER_SPEED_FACTOR
	if _animations.has(gait) and not is_better:
		return
	if is_running:
		_running_speed = speed
	var values: PackedByteArray = _read(channels, _ChannelFinder.FIRST_FRAME_ID, _ChannelFinder.FIRST_TRAILER_ID)
	values.append_array(_read(channels, _ChannelFinder.FIRST_PARAMETER_ID, 256))
	_animations.set(gait, values)
	_lessons += 1

func _read(channels: Array[_Channel], first_id: int, end_id: int) -> PackedByteArray:
	var values: PackedByteArray = PackedByteArray()
	for channel: _Channel in channels:
		if channel.id < first_id or channel.id >= end_id or not is_instance_valid(channel.node):
			continue
		var bytes: PackedByteArray = channel.read()
		if bytes.is_empty() or bytes.size() > 255:
			continue
		values.append_array(PackedByteArray([channel.id, bytes.size()]))
		values.append_array(bytes)
	return values

func _gait_of(state: _State) -> int:
	if not state.grounded:
		return _Mannerisms.Gait.AIRBORNE
	return _Mannerisms.Gait.STILL if _speed_of(state.velocity) < _Mannerisms.STILL_SPEED else _Mannerisms.Gait.MOVING

func _speed_of(velocity: Vector3) -> float:
	return Vector2(velocity.x, velocity.y if _spins else velocity.z).length()

func _heading_of(velocity: Vector3) -> float:
	if not _flat:
		return atan2(-velocity.x, -velocity.z)
	return atan2(velocity.y if _spins else 0.0, velocity.x)
