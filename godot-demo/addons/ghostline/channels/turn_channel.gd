# Generated from sdk/src/channels/turn_channel.ts. Edit that file, not this one.
## The rotation of a part of the racer: one byte for a turn about Y (or in 2D), three for any other.
extends "res://addons/ghostline/channels/channel.gd"

const _TurnChannel := preload("res://addons/ghostline/channels/turn_channel.gd")

const STEPS_PER_RADIAN: float = 256.0 / TAU

var _target: Quaternion = Quaternion.IDENTITY
var _target_angle: float = 0.0

func twin() -> _Channel:
	return _TurnChannel.new()

func read() -> PackedByteArray:
	var part: Node = node
	if part is Node2D:
		return PackedByteArray([_steps(part.rotation)])
	if not (part is Node3D):
		return PackedByteArray()
	var angles: Vector3 = part.rotation
	var pitch: int = _steps(angles.x)
	var roll: int = _steps(angles.z)
	if pitch == 0 and roll == 0:
		return PackedByteArray([_steps(angles.y)])
	return PackedByteArray([_steps(angles.y), pitch, roll])

func write(written: PackedByteArray) -> bool:
	if written.size() != 1 and written.size() != 3:
		return false
	var steps: Vector3 = Vector3(0, written[0], 0) if written.size() == 1 else Vector3(written[1], written[0], written[2])
	var angles: Vector3 = (steps / _TurnChannel.STEPS_PER_RADIAN)
	_target_angle = angles.y
	var part: Node = node
	if part is Node3D:
		_target = Basis.from_euler(angles, part.rotation_order).get_rotation_quaternion()
	return true

func blend(share: float) -> void:
	var part: Node = node
	if part is Node3D:
		part.quaternion = part.quaternion.slerp(_target, share)
	elif part is Node2D:
		part.rotation = wrapf(lerp_angle(part.rotation, _target_angle, share), -PI, PI)

func _steps(radians: float) -> int:
	return roundi(radians * _TurnChannel.STEPS_PER_RADIAN) & 255
