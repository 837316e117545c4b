# Generated from sdk/src/wire/writer.ts. Edit that file, not this one.
## Builds one message.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Writer := preload("res://addons/ghostline/wire/writer.gd")

## Keeps an infinite or absurd coordinate within a varint, so that the referee judges it.
const MAX_STEPS: float = 1000000000000.0

var bytes: PackedByteArray = PackedByteArray()
## False in protocol 2, which has no counts, no lengths of items and no added fields.
var can_grow: bool

func _init(type: int, version: int) -> void:
	bytes.append(type)
	can_grow = version > _Protocol.OLDEST_PROTOCOL_VERSION

## Begins a list.
func count(items: int) -> void:
	if can_grow:
		unsigned(items)

## Puts the length of the item that began at `start` in front of it.
func end_item(start: int) -> void:
	if not can_grow:
		return
	var item: PackedByteArray = bytes.slice(start)
	bytes.resize(start)
	blob(item)

func f64(value: float) -> void:
	bytes.append_array(PackedFloat64Array([value]).to_byte_array())

func flag(value: bool) -> void:
	bytes.append(int(value))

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

func seconds(value: float, steps_per_second: float) -> void:
	unsigned(maxi(0, roundi(value * steps_per_second)))

func rest(value: PackedByteArray) -> void:
	bytes.append_array(value)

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
