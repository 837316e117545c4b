# Generated from sdk/src/wire/rotation_codec.ts. Edit that file, not this one.
## A turn about Y in 16 bits, and any rotation in 32.
extends RefCounted

const _RotationCodec := preload("res://addons/ghostline/wire/rotation_codec.gd")

const YAW_STEPS: int = 65536

## A component other than the largest lies within ±1/√2. An odd count of steps keeps zero exact.
const COMPONENT_ZERO: int = 511

const COMPONENT_SCALE: float = 722.6631303726516

static func pack_yaw(rotation: Quaternion) -> int:
	return roundi((atan2(rotation.y, rotation.w) / PI) * _RotationCodec.YAW_STEPS) & (_RotationCodec.YAW_STEPS - 1)

static func unpack_yaw(bits: int) -> Quaternion:
	return Quaternion(Vector3.UP, (TAU * bits) / _RotationCodec.YAW_STEPS)

## The index of the largest component, then the other three in ten bits each.
static func pack(rotation: Quaternion) -> int:
	var components: Array[float] = [rotation.x, rotation.y, rotation.z, rotation.w]
	var largest: int = Vector4(rotation.x, rotation.y, rotation.z, rotation.w).abs().max_axis_index()
	var scale: float = signf(components[largest]) * _RotationCodec.COMPONENT_SCALE
	components.remove_at(largest)
	var bits: int = largest
	for component in components:
		var steps: int = _RotationCodec.COMPONENT_ZERO + roundi(component * scale)
		bits = bits * 1024 + clampi(steps, 0, 2 * _RotationCodec.COMPONENT_ZERO)
	return bits

static func unpack(bits: int) -> Quaternion:
	var a: float = (((bits >> 20) & 1023) - _RotationCodec.COMPONENT_ZERO) / _RotationCodec.COMPONENT_SCALE
	var b: float = (((bits >> 10) & 1023) - _RotationCodec.COMPONENT_ZERO) / _RotationCodec.COMPONENT_SCALE
	var c: float = ((bits & 1023) - _RotationCodec.COMPONENT_ZERO) / _RotationCodec.COMPONENT_SCALE
	var largest: float = sqrt(maxf(0.0, 1.0 - a * a - b * b - c * c))
	var index: int = bits >> 30
	if index == 3:
		return Quaternion(a, b, c, largest).normalized()
	if index == 2:
		return Quaternion(a, b, largest, c).normalized()
	if index == 1:
		return Quaternion(a, largest, b, c).normalized()
	return Quaternion(largest, a, b, c).normalized()
