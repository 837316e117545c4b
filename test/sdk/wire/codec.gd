extends Node
## Encodes and decodes what cases.json holds, with the addon's own codec.

const Client := preload("res://addons/ghostline/wire/client_messages.gd")
const Decoder := preload("res://addons/ghostline/wire/decoder.gd")
const State := preload("res://addons/ghostline/motion/state.gd")

var decoder := Decoder.new()


func _ready() -> void:
	var cases: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://cases.json"))
	Probe.finish({
		encoded = cases.encode.map(encode),
		decoded = cases.decode.map(func(each: Dictionary) -> Variant: return plain(decode(each))),
		accepted = cases.check.map(func(each: Dictionary) -> bool: return decode(each) != null),
	})


## `fields` holds each field's kind and value, in order.
func encode(message: Dictionary) -> PackedByteArray:
	var client: GDScript = Client
	var message_class: GDScript = client.get_script_constant_map()["__" + message.name]
	return message_class.callv("new", message.fields.map(argument_of)).encode(message.version)


func argument_of(field: Dictionary) -> Variant:
	match field.kind:
		"blob", "bytes":
			return field.value.hex_decode()
		"state":
			return state_of(field.value)
		"int", "uint":
			return int(field.value)
		"list":
			var items: Array = field.value.map(argument_of)
			return Array(items, typeof(items[0]), "RefCounted" if items[0] is State else "", State if items[0] is State else null)
	return field.value


func decode(each: Dictionary) -> RefCounted:
	return decoder.decode(each.hex.hex_decode(), each.version)


func plain(value: Variant) -> Variant:
	if value is Array:
		return Array(value).map(plain)
	if value is State:
		return fields_of(value)
	if not value is RefCounted:
		return value
	var fields := {}
	for property: Dictionary in value.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			fields[property.name] = plain(value.get(property.name))
	return fields


func state_of(fields: Dictionary) -> State:
	var state := State.new()
	for key: String in ["sim", "lag", "grounded", "resting", "cuts", "correction"]:
		state.set(key, fields[key])
	state.racer_state = fields.racerState
	state.move_name = fields.get("move", "")
	state.position = vector_of(fields.position)
	state.velocity = vector_of(fields.velocity)
	state.rotation = rotation_of(fields.rotation)
	if fields["values"] != null:
		state.game_values = fields["values"].hex_decode()
	if fields.mover != null:
		state.mover_index = fields.mover.index
		state.mover_position = vector_of(fields.mover.position)
		state.mover_rotation = rotation_of(fields.mover.rotation)
	return state


func fields_of(state: State) -> Dictionary:
	var fields := {mover = null, values = null}
	for key: String in ["sim", "lag", "grounded", "resting", "cuts", "correction", "racer_state", "position", "velocity", "rotation"]:
		fields[key] = state.get(key)
	if not state.game_values.is_empty():
		fields["values"] = state.game_values
	if state.mover_index >= 0:
		fields.mover = {index = state.mover_index, position = state.mover_position, rotation = state.mover_rotation}
	return fields


func vector_of(parts: Dictionary) -> Vector3:
	return Vector3(parts.x, parts.y, parts.z)


func rotation_of(parts: Dictionary) -> Quaternion:
	return Quaternion(parts.x, parts.y, parts.z, parts.w)
