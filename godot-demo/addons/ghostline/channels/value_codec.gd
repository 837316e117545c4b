# Generated from sdk/src/channels/value_codec.ts. Edit that file, not this one.
## Packs the value of a synced property. `bytes_to_var` is too long-winded, and trusts its input too far.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _ValueCodec := preload("res://addons/ghostline/channels/value_codec.gd")

enum Kind { BOOL, BYTE, INT, TEXT, FLOAT, VECTOR2, VECTOR3, COLOR, QUATERNION }

const COARSE: int = 16

## Empty for a type that cannot be synced.
static func encode(value: Variant, coarse: bool) -> PackedByteArray:
	var type: int = typeof(value)
	if type == Variant.Type.TYPE_BOOL:
		return PackedByteArray([_ValueCodec.Kind.BOOL, 1 if value == true else 0])
	if type == Variant.Type.TYPE_INT:
		return _ValueCodec._encode_int(value)
	if type == Variant.Type.TYPE_STRING or type == Variant.Type.TYPE_STRING_NAME:
		return (PackedByteArray([_ValueCodec.Kind.TEXT]) + str(value).to_utf8_buffer())
	if type == Variant.Type.TYPE_FLOAT:
		return _ValueCodec._floats(_ValueCodec.Kind.FLOAT, [value], coarse)
	if type == Variant.Type.TYPE_VECTOR2:
		var flat: Vector2 = value
		return _ValueCodec._floats(_ValueCodec.Kind.VECTOR2, [flat.x, flat.y], coarse)
	if type == Variant.Type.TYPE_VECTOR3:
		var vector: Vector3 = value
		return _ValueCodec._floats(_ValueCodec.Kind.VECTOR3, [vector.x, vector.y, vector.z], coarse)
	if type == Variant.Type.TYPE_COLOR:
		var color: Color = value
		return _ValueCodec._floats(_ValueCodec.Kind.COLOR, [color.r, color.g, color.b, color.a], coarse)
	if type == Variant.Type.TYPE_QUATERNION:
		var turn: Quaternion = value
		return _ValueCodec._floats(_ValueCodec.Kind.QUATERNION, [turn.x, turn.y, turn.z, turn.w], coarse)
	return PackedByteArray()

## Null for bytes that are no value.
static func decode(bytes: PackedByteArray) -> Variant:
	if bytes.is_empty():
		return null
	var kind: int = bytes[0] & ~_ValueCodec.COARSE
	var size: int = bytes.size() - 1
	if kind == _ValueCodec.Kind.BOOL and size == 1:
		return bytes[1] != 0
	if kind == _ValueCodec.Kind.BYTE and size == 1:
		return bytes[1]
	if kind == _ValueCodec.Kind.INT and size == 4:
		return bytes.decode_s32(1)
	if kind == _ValueCodec.Kind.INT and size == 8:
		return bytes.decode_s64(1)
	if kind == _ValueCodec.Kind.TEXT:
		return bytes.slice(1).get_string_from_utf8()
	var numbers: Array[float] = _ValueCodec._read_floats(bytes)
	var count: int = numbers.size()
	if kind == _ValueCodec.Kind.FLOAT and count == 1:
		return numbers[0]
	if kind == _ValueCodec.Kind.VECTOR2 and count == 2:
		return Vector2(numbers[0], numbers[1])
	if kind == _ValueCodec.Kind.VECTOR3 and count == 3:
		return Vector3(numbers[0], numbers[1], numbers[2])
	if count != 4:
		return null
	if kind == _ValueCodec.Kind.COLOR:
		return Color(numbers[0], numbers[1], numbers[2], numbers[3])
	var turn: Quaternion = Quaternion(numbers[0], numbers[1], numbers[2], numbers[3])
	if kind == _ValueCodec.Kind.QUATERNION and absf(turn.length() - 1.0) < 0.1:
		return turn.normalized()
	return null

static func _encode_int(value: int) -> PackedByteArray:
	if value >= 0 and value <= 255:
		return PackedByteArray([_ValueCodec.Kind.BYTE, value])
	var bytes: PackedByteArray = PackedByteArray([_ValueCodec.Kind.INT])
	bytes.resize(9)
	bytes.encode_s64(1, value)
	return bytes.slice(0, 5) if bytes.decode_s32(1) == value else bytes

static func _floats(kind: int, numbers: Array[float], coarse: bool) -> PackedByteArray:
	var bytes: PackedByteArray = PackedByteArray([kind | _ValueCodec.COARSE if coarse else kind])
	bytes.resize(1 + numbers.size() * (2 if coarse else 4))
	for index in range(numbers.size()):
		if coarse:
			bytes.encode_half(1 + index * 2, snappedf(numbers[index], 1.0 / 64.0))
		else:
			bytes.encode_float(1 + index * 4, numbers[index])
	return bytes

static func _read_floats(bytes: PackedByteArray) -> Array[float]:
	var width: int = 2 if (bytes[0] & _ValueCodec.COARSE) != 0 else 4
	var numbers: Array[float] = []
	for offset in range(1, bytes.size() - width + 1, width):
		var value: float = bytes.decode_half(offset) if width == 2 else bytes.decode_float(offset)
		if not is_finite(value):
			return []
		numbers.append(value)
	return numbers
