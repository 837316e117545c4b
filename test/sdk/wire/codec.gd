extends Node
## Encodes and decodes what cases.json holds, with the addon's own codec.

const Client := preload("res://addons/ghostline/wire/client_messages.gd")
const Server := preload("res://addons/ghostline/wire/server_messages.gd")
const Hello := preload("res://addons/ghostline/wire/hello.gd")
const Reader := preload("res://addons/ghostline/wire/reader.gd")
const State := preload("res://addons/ghostline/motion/state.gd")
const StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")

var server := Server.new()
## Every ghost is read into this one, so that a field left over from another state would show.
var used := State.new()


func _ready() -> void:
	var cases: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://cases.json"))
	var accepted: Array = cases.check.map(func(hex: String) -> bool: return decode(hex) != null)
	Probe.finish({encoded = cases.encode.map(encode), decoded = cases.decode.map(decode), accepted = accepted})


func encode(message: Dictionary) -> PackedByteArray:
	match message.type:
		"hello":
			var hello := Hello.new()
			hello.set("kind", ["race", "lockstep"].find(message.kind))
			hello.room = message.room
			hello.name = message.name
			hello.player_id = message.playerId
			hello.credentials = message.credentials
			hello.outline = message.outline.hex_decode()
			return Client.hello(hello, message.token.hex_decode(), message.received)
		"ping":
			return Client.ping(message.id, message.received)
		"echo":
			return Client.echo(message.id)
		"ready":
			return Client.ready(message.ready)
		"geometry":
			return Client.geometry(message.last, message.chunk.hex_decode())
		"acknowledge":
			return Client.acknowledge(message.start)
		"report":
			return Client.report(message.json)
		"step":
			return Client.step(message.checksum, message.input.hex_decode())
		"score":
			return Client.score(message.checksum, Array(message.scores, TYPE_INT, "", null))
		"states":
			var states: Array[State] = []
			states.assign(message.states.map(state_of))
			return Client.states(states)
	return Client.leave()


func decode(hex: String) -> Variant:
	var bytes := hex.hex_decode()
	if bytes.is_empty() or bytes[0] != Server.Type.GHOSTS:
		var message := server.decode(bytes)
		if message.is_empty():
			return null
		return message
	var reader := Reader.new()
	reader.open(bytes)
	var items := []
	while reader.has_more():
		items.append({id = reader.unsigned(), state = fields_of(StateCodec.read(reader, used))})
	if reader.failed:
		return null
	return {type = Server.Type.GHOSTS, items = items}


func state_of(fields: Dictionary) -> State:
	var state := State.new()
	for key: String in ["sim", "lag", "grounded", "resting", "cuts", "correction"]:
		state.set(key, fields[key])
	state.racer_state = fields.racerState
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
