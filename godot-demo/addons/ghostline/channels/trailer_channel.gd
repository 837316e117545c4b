# Generated from sdk/src/channels/trailer_channel.ts. Edit that file, not this one.
## The pose of a towed body relative to the racer: three angles of a byte each, then three 16-bit coordinates.
extends "res://addons/ghostline/channels/channel.gd"

const _TrailerChannel := preload("res://addons/ghostline/channels/trailer_channel.gd")
const _TurnChannel := preload("res://addons/ghostline/channels/turn_channel.gd")

const STEPS_PER_METER: float = 64.0

## Null on a ghost, where the trailer is a child.
var racer: Node3D = null
var _target: Transform3D = Transform3D.IDENTITY

func twin() -> _Channel:
	return _TrailerChannel.new()

func read() -> PackedByteArray:
	var trailer: Node = node
	if not (trailer is Node3D) or racer == null or not trailer.is_inside_tree():
		return PackedByteArray()
	var pose: Transform3D = (racer.global_transform.affine_inverse() * trailer.global_transform)
	var angles: Vector3i = Vector3i((pose.basis.orthonormalized().get_euler() * _TurnChannel.STEPS_PER_RADIAN).round())
	var steps: Vector3i = Vector3i((pose.origin * _TrailerChannel.STEPS_PER_METER).round())
	var result: PackedByteArray = PackedByteArray([angles.x & 255, angles.y & 255, angles.z & 255])
	result.resize(9)
	result.encode_s16(3, steps.x)
	result.encode_s16(5, steps.y)
	result.encode_s16(7, steps.z)
	return result

func write(written: PackedByteArray) -> bool:
	if written.size() != 9:
		return false
	var angles: Vector3 = (Vector3(written[0], written[1], written[2]) / _TurnChannel.STEPS_PER_RADIAN)
	var steps: Vector3 = Vector3(written.decode_s16(3), written.decode_s16(5), written.decode_s16(7))
	_target = Transform3D(Basis.from_euler(angles), (steps / _TrailerChannel.STEPS_PER_METER))
	return true

func blend(share: float) -> void:
	var trailer: Node = node
	if not (trailer is Node3D):
		return
	trailer.position = trailer.position.lerp(_target.origin, share)
	trailer.quaternion = trailer.quaternion.slerp(_target.basis.get_rotation_quaternion(), share)
