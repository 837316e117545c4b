# Generated from sdk/src/wire/writer.ts. Edit that file, not this one.
## Builds one message.
extends RefCounted

const _Writer := preload("res://addons/ghostline/wire/writer.gd")

## Keeps an infinite or absurd coordinate within a varint, so that the referee judges it.
const MAX_STEPS: float = 1000000000000.0

var bytes: PackedByteArray = PackedByteArray()

func _init(type: int) -> void:
	bytes.append(type)

func u8(value: int) -> void:
	bytes.append(value & 255)

func u16(value: int) -> void:
	bytes.append(value & 255)
	bytes.append((value >> 8) & 255)

func u32(value: int) -> void:
	u16(value)
	u16(value >> 16)

func unsigned(value: int) -> void:
	var rest: int = value
	while rest >= 128:
		bytes.append((rest & 127) + 128)
		rest = rest >> 7
	bytes.append(rest)

func signed(value: int) -> void:
	unsigned(-2 * value - 1 if value < 0 else 2 * value)

func vector(value: Vector3, steps_per_unit: float) -> void:
	var steps: Vector3 = _Writer.to_steps(value, steps_per_unit)
	signed(int(steps.x))
	signed(int(steps.y))
	signed(int(steps.z))

func blob(value: PackedByteArray) -> void:
	unsigned(value.size())
	bytes.append_array(value)

func text(value: String) -> void:
	blob(value.to_utf8_buffer())

## The whole numbers that stand for a vector on the wire.
static func to_steps(value: Vector3, steps_per_unit: float) -> Vector3:
	if not value.is_finite():
		return Vector3.ZERO
	return (value * steps_per_unit).round().clampf(-_Writer.MAX_STEPS, _Writer.MAX_STEPS)
