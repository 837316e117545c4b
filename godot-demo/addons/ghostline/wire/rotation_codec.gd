# Generated from sdk/src/wire/rotation_codec.ts. Edit that file, not this one.
## A turn about Y in 16 bits, and any rotation in 32.
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

static func pack_yaw(rotation: Quaternion) -> int:
	return roundi((atan2(rotation.y, rotation.w) / PI) * _Protocol.YAW_STEPS) & (_Protocol.YAW_STEPS - 1)

static func unpack_yaw(bits: int) -> Quaternion:
	return Quaternion(Vector3.UP, (TAU * bits) / _Protocol.YAW_STEPS)

## The index of the largest component, then the other three in ten bits each.
static func pack(rotation: Quaternion) -> int:
	var components: Array[float] = [rotation.x, rotation.y, rotation.z, rotation.w]
	var largest: int = Vector4(rotation.x, rotation.y, rotation.z, rotation.w).abs().max_axis_index()
	var scale: float = signf(components[largest]) * _Protocol.COMPONENT_SCALE
	components.remove_at(largest)
	var bits: int = largest
	for component in components:
		var steps: int = _Protocol.COMPONENT_ZERO + roundi(component * scale)
		bits = bits * 1024 + clampi(steps, 0, 2 * _Protocol.COMPONENT_ZERO)
	return bits

static func unpack(bits: int) -> Quaternion:
	var a: float = (((bits >> 20) & 1023) - _Protocol.COMPONENT_ZERO) / _Protocol.COMPONENT_SCALE
	var b: float = (((bits >> 10) & 1023) - _Protocol.COMPONENT_ZERO) / _Protocol.COMPONENT_SCALE
	var c: float = ((bits & 1023) - _Protocol.COMPONENT_ZERO) / _Protocol.COMPONENT_SCALE
	var largest: float = sqrt(maxf(0.0, 1.0 - a * a - b * b - c * c))
	var index: int = bits >> 30
	if index == 3:
		return Quaternion(a, b, c, largest).normalized()
	if index == 2:
		return Quaternion(a, b, largest, c).normalized()
	if index == 1:
		return Quaternion(a, largest, b, c).normalized()
	return Quaternion(largest, a, b, c).normalized()
