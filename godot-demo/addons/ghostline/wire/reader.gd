# Generated from sdk/src/wire/reader.ts. Edit that file, not this one.
## Reads the values of one message. Bytes that are no such value set `failed` and read as zero.
extends RefCounted

const _Reader := preload("res://addons/ghostline/wire/reader.gd")

## Seven bytes of seven bits.
const MAX_VARINT_BITS: int = 49

var failed: bool = false
var bytes: PackedByteArray = PackedByteArray()
var offset: int = 0
var end: int = 0

## Begins after the message's type.
func open(message: PackedByteArray) -> void:
	bytes = message
	offset = 1
	end = message.size()
	failed = false

func has_more() -> bool:
	return offset < end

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

## One byte that must lie between `first` and `last`.
func choice(first: int, last: int) -> int:
	var value: int = u8()
	return value if value >= first and value <= last else fail()

func unsigned() -> int:
	var value: int = 0
	var shift: int = 0
	while offset < end and shift < _Reader.MAX_VARINT_BITS:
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
	while offset < end and shift < _Reader.MAX_VARINT_BITS:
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

func text() -> String:
	var utf8: PackedByteArray = blob()
	if _Reader.is_utf8(utf8):
		return utf8.get_string_from_utf8()
	fail()
	return ""

func take(count: int) -> bool:
	offset += count
	if offset <= end:
		return true
	fail()
	return false

## Godot's own decoder logs an error for each bad byte, and cannot be asked first.
static func is_utf8(utf8: PackedByteArray) -> bool:
	var awaited: int = 0
	var code: int = 0
	var least: int = 0
	for byte in utf8:
		if awaited > 0:
			if byte >> 6 != 2:
				return false
			code = (code << 6) + (byte & 63)
			awaited -= 1
			if awaited == 0 and (code < least or code > 0x10ffff or (code >= 0xd800 and code <= 0xdfff)):
				return false
		elif byte >= 0x80:
			if byte < 0xc2 or byte > 0xf4:
				return false
			awaited = 1 + int(byte >= 0xe0) + int(byte >= 0xf0)
			code = byte & (63 >> awaited)
			least = 0x80 if awaited == 1 else 1 << (5 * awaited + 1)
	return awaited == 0
