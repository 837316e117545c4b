# Generated from sdk/src/wire/reader.ts. Edit that file, not this one.
## Reads the values of one message. Bytes that are no such value set `failed` and read as zero.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

var failed: bool = false
## False in protocol 2, which has no counts, no lengths of items and no added fields.
var can_grow: bool = true
var bytes: PackedByteArray = PackedByteArray()
var offset: int = 0
var end: int = 0

func open(message: PackedByteArray, from: int, version: int) -> void:
	bytes = message
	offset = from
	can_grow = version > _Protocol.OLDEST_PROTOCOL_VERSION
	end = message.size()
	failed = false

func has_more() -> bool:
	return offset < end

func has_added_field() -> bool:
	return can_grow and offset < end

## Begins a list.
func count() -> int:
	return unsigned() if can_grow else 0

func has_item(items_read: int, item_count: int) -> bool:
	return items_read < item_count and not failed if can_grow else offset < end

## Reads no further than the item's length. Returns what `leave_item` needs.
func enter_item() -> int:
	var outer_end: int = end
	if not can_grow:
		return outer_end
	var length: int = unsigned()
	if offset + length > outer_end:
		fail()
	else:
		end = offset + length
	return outer_end

## Skips the fields that a later version has added to the item.
func leave_item(outer_end: int) -> void:
	if can_grow:
		offset = end
	end = outer_end

## Also skips the rest of the message, which ends every loop over it.
func fail() -> int:
	failed = true
	offset = end
	return 0

func u8() -> int:
	return bytes[offset - 1] if take(1) else 0

func u16() -> int:
	return bytes.decode_u16(offset - 2) if take(2) else 0

func u32() -> int:
	return bytes.decode_u32(offset - 4) if take(4) else 0

func f64() -> float:
	var value: float = bytes.decode_double(offset - 8) if take(8) else 0.0
	return value if is_finite(value) else float(fail())

func flag() -> bool:
	return choice(0, 1) == 1

## One byte between `first` and `last`. A later version's value reads as `otherwise`, if that is given.
func choice(first: int, last: int, otherwise: int = -1) -> int:
	var value: int = u8()
	if value >= first and value <= last:
		return value
	return otherwise if can_grow and otherwise >= 0 else fail()

func unsigned() -> int:
	var value: int = 0
	var shift: int = 0
	while offset < end and shift < _Protocol.MAX_VARINT_BITS:
		var byte: int = bytes[offset]
		offset += 1
		if byte < 128:
			return value + (byte << shift)
		value += (byte - 128) << shift
		shift += 7
	return fail()

func signed() -> int:
	var folded: int = unsigned()
	return (folded >> 1) ^ -(folded & 1)

func vector(steps_per_unit: float) -> Vector3:
	# Three `signed` in one loop: most of what a client reads is vectors, and a call costs more than a byte.
	var steps: Vector3 = Vector3.ZERO
	var axis: int = 0
	var folded: int = 0
	var shift: int = 0
	while offset < end and shift < _Protocol.MAX_VARINT_BITS:
		var byte: int = bytes[offset]
		offset += 1
		folded += (byte & 127) << shift
		shift += 7
		if byte >= 128:
			continue
		steps = Vector3(steps.y, steps.z, (folded >> 1) ^ -(folded & 1))
		if axis == 2:
			return (steps / steps_per_unit)
		axis += 1
		folded = 0
		shift = 0
	fail()
	return Vector3.ZERO

func blob() -> PackedByteArray:
	var length: int = unsigned()
	return bytes.slice(offset - length, offset) if length > 0 and take(length) else PackedByteArray()

func rest() -> PackedByteArray:
	var from: int = offset
	offset = end
	return bytes.slice(from, end)

func text() -> String:
	return blob().get_string_from_utf8()

func take(count: int) -> bool:
	offset += count
	if offset <= end:
		return true
	fail()
	return false
