# Generated from sdk/src/wire/game_data.ts. Edit that file, not this one.
## A game's own data as JSON, which a server's hook can read and which can hold no object or code. What JSON lacks is
## tagged, as in {"@Color": [1, 0, 0, 1]}, so that each value arrives with the type that it left with.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _GameData := preload("res://addons/ghostline/wire/game_data.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

## JSON's numbers hold no larger whole number exactly.
const LARGEST_INT: int = 9007199254740991

const KINDS: String = "null, bools, numbers, strings, Color, Vector2, Vector3, arrays and dictionaries"

## How many numbers each of these tags holds.
const TAG_SIZES: Dictionary = {
	"@float": 1,
	"@Vector2": 2,
	"@Vector3": 3,
	"@Color": 4,
}

var json: String = ""
## Why the data cannot be sent, with the cure, or "".
var problem: String = ""
var error_code: int = 0
var what: String
var values_left: int = _Protocol.MAX_DATA_BYTES

## `name` begins the sentence of a problem.
func _init(value: Variant, name: String) -> void:
	what = name
	var text: String = JSON.stringify(tagged(value, 0), "", false, true)
	var size: int = text.to_utf8_buffer().size()
	if size > _Protocol.MAX_DATA_BYTES:
		exceed("takes " + str(size) + " bytes")
	if problem == "":
		json = text

## Another player wrote it, so whatever is out of shape stays the plain JSON that it is.
static func read(text: String) -> Variant:
	# biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
	var parser: JSON = JSON.new()
	return _GameData.untagged(parser.data) if parser.parse(text) == 0 else null

func refuse(code: int, cause: String) -> void:
	if problem != "":
		return
	error_code = code
	problem = "" + str(what) + " " + str(cause)

func exceed(amount: String) -> void:
	var cause: String = "" + str(amount) + " as JSON, and the limit is " + str(_Protocol.MAX_DATA_BYTES) + ". Send less, such as a name in place of the thing."
	refuse(_Protocol.ErrorCode.LIMIT_EXCEEDED, cause)

func tagged(value: Variant, depth: int) -> Variant:
	var type: int = typeof(value)
	values_left -= 1
	if values_left < 0:
		exceed("takes over " + str(_Protocol.MAX_DATA_BYTES) + " bytes")
	if depth > _Protocol.MAX_DATA_DEPTH:
		refuse(_Protocol.ErrorCode.LIMIT_EXCEEDED, "is nested over " + str(_Protocol.MAX_DATA_DEPTH) + " deep. Flatten it.")
	if problem != "":
		return null
	if type == Variant.Type.TYPE_NIL or type == Variant.Type.TYPE_BOOL:
		return value
	if type == Variant.Type.TYPE_STRING or type == Variant.Type.TYPE_STRING_NAME:
		return str(value)
	if type == Variant.Type.TYPE_INT:
		return checked_int(value)
	if type == Variant.Type.TYPE_FLOAT:
		var number: float = value
		return value if is_finite(number) and number != floorf(number) else tag("@float", [number])
	if type == Variant.Type.TYPE_VECTOR2:
		return tag("@Vector2", [(value).x, (value).y])
	if type == Variant.Type.TYPE_VECTOR3:
		var vector: Vector3 = value
		return tag("@Vector3", [vector.x, vector.y, vector.z])
	if type == Variant.Type.TYPE_COLOR:
		var color: Color = value
		return tag("@Color", [color.r, color.g, color.b, color.a])
	if type == Variant.Type.TYPE_DICTIONARY:
		return tagged_dictionary(value, depth)
	if type == Variant.Type.TYPE_ARRAY:
		var items: Array = []
		for item: Variant in value:
			items.append(tagged(item, depth + 1))
		return items
	var cause: String = "holds a value of type " + str(type_string(type)) + ". It can hold only " + str(_GameData.KINDS) + "."
	refuse(_Protocol.ErrorCode.BAD_SETUP, cause)
	return null

func checked_int(number: int) -> int:
	if number > _GameData.LARGEST_INT or number < -_GameData.LARGEST_INT:
		refuse(_Protocol.ErrorCode.LIMIT_EXCEEDED, "holds " + str(number) + ", which is past 53 bits. Send it as a string.")
	return number

func tag(name: String, numbers: Array[float]) -> Dictionary:
	for number in numbers:
		if not is_finite(number):
			refuse(_Protocol.ErrorCode.BAD_SETUP, "holds INF or NAN. Send finite numbers.")
	var wrapped: Dictionary = {}
	if problem == "":
		wrapped.set(name, numbers)
	return wrapped

func tagged_dictionary(fields: Dictionary, depth: int) -> Dictionary:
	var plain: Dictionary = {}
	var pairs: Array = []
	for key: Variant in fields.keys():
		var sent_key: Variant = tagged(key, depth + 1)
		var sent_value: Variant = tagged(fields.get(key), depth + 1)
		pairs.append_array([sent_key, sent_value])
		var is_plain: bool = typeof(sent_key) == Variant.Type.TYPE_STRING and not str(sent_key).begins_with("@")
		if is_plain:
			plain.set(str(sent_key), sent_value)
	return plain if plain.size() == fields.size() else {
		"@Dictionary": pairs,
	}

static func untagged(value: Variant) -> Variant:
	var type: int = typeof(value)
	if type == Variant.Type.TYPE_FLOAT:
		var number: float = value
		if number == floorf(number) and absf(number) <= _GameData.LARGEST_INT:
			return int(number)
	elif type == Variant.Type.TYPE_ARRAY:
		var items: Array = []
		for item: Variant in value:
			items.append(_GameData.untagged(item))
		return items
	elif type == Variant.Type.TYPE_DICTIONARY:
		return _GameData.untagged_dictionary(value)
	return value

static func untagged_dictionary(fields: Dictionary) -> Variant:
	var plain: Dictionary = {}
	var name: String = str(fields.keys()[0]) if fields.size() == 1 else ""
	if typeof(fields.get(name)) == Variant.Type.TYPE_ARRAY:
		var parts: Array = fields.get(name)
		if _GameData.are_numbers(parts, _GameData.TAG_SIZES.get(name, -1)):
			return _GameData.built(name, parts)
		if name == "@Dictionary":
			for at in range(0, parts.size() - 1, 2):
				plain.set(_GameData.untagged(parts[at]), _GameData.untagged(parts[at + 1]))
			return plain
	for key: Variant in fields.keys():
		plain.set(key, _GameData.untagged(fields.get(key)))
	return plain

static func are_numbers(parts: Array, count: int) -> bool:
	for part: Variant in parts:
		if typeof(part) != Variant.Type.TYPE_FLOAT:
			return false
	return parts.size() == count

static func built(name: String, parts: Array) -> Variant:
	var numbers: Array[float] = []
	numbers.assign(parts)
	if name == "@Vector2":
		return Vector2(numbers[0], numbers[1])
	if name == "@Vector3":
		return Vector3(numbers[0], numbers[1], numbers[2])
	if name == "@Color":
		return Color(numbers[0], numbers[1], numbers[2], numbers[3])
	return numbers[0]
