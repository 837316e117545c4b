# Generated from sdk/src/wire/client_messages.ts. Edit that file, not this one.
## What a client can say.
extends RefCounted

const _ClientMessage := preload("res://addons/ghostline/wire/client_message.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")
const _Writer := preload("res://addons/ghostline/wire/writer.gd")

@warning_ignore_start("shadowed_global_identifier")
enum Type { HELLO = 1, PING = 2, ECHO = 3, LEAVE = 4, BUNDLE = 5, READY = 16, GEOMETRY = 17, ACKNOWLEDGE = 18, STATES = 19, REPORT = 20, STEP = 32, SCORE = 33, LOADED = 48, UNLOADED = 49, START = 50, KICK = 51, NEXT_COURSE = 52, PROFILE = 64, GAME_EVENT = 65, LEADERBOARD_WANTED = 96, RUN_WANTED = 97, RECORDS_INPUT = 112, INPUTS = 113 }

## Asks for a seat, or with a token resumes one.
class __Hello extends _ClientMessage:
	var version: int
	var kind: int
	var token: PackedByteArray
	var received: int
	var room: String
	var name: String
	var player_id: String
	var credentials: String
	var outline: PackedByteArray
	var capabilities: Array[String]
	var dial: int
	var password: String
	var queue: String
	var purpose: int
	var follows_course: bool
	var min_players: int
	var host_starts: bool
	var layout: float
	var player_data: String
	var racer_class: String

	func _init(p_version: int, p_kind: int, p_token: PackedByteArray, p_received: int, p_room: String, p_name: String, p_player_id: String, p_credentials: String, p_outline: PackedByteArray, p_capabilities: Array[String], p_dial: int, p_password: String, p_queue: String, p_purpose: int, p_follows_course: bool, p_min_players: int, p_host_starts: bool, p_layout: float, p_player_data: String, p_racer_class: String) -> void:
		type = _ClientMessages.Type.HELLO
		self.version = p_version
		self.kind = p_kind
		self.token = p_token
		self.received = p_received
		self.room = p_room
		self.name = p_name
		self.player_id = p_player_id
		self.credentials = p_credentials
		self.outline = p_outline
		self.capabilities = p_capabilities
		self.dial = p_dial
		self.password = p_password
		self.queue = p_queue
		self.purpose = p_purpose
		self.follows_course = p_follows_course
		self.min_players = p_min_players
		self.host_starts = p_host_starts
		self.layout = p_layout
		self.player_data = p_player_data
		self.racer_class = p_racer_class

	func write(writer: _Writer) -> void:
		writer.u8(self.version)
		writer.u8(self.kind)
		writer.blob(self.token)
		writer.unsigned(self.received)
		writer.text(self.room)
		writer.text(self.name)
		writer.text(self.player_id)
		writer.text(self.credentials)
		writer.blob(self.outline)
		if writer.can_grow:
			writer.count(self.capabilities.size())
			for item: String in self.capabilities:
				var start: int = writer.bytes.size()
				writer.text(item)
				writer.end_item(start)
		if writer.can_grow:
			writer.unsigned(self.dial)
		if writer.can_grow:
			writer.text(self.password)
		if writer.can_grow:
			writer.text(self.queue)
		if writer.can_grow:
			writer.u8(self.purpose)
		if writer.can_grow:
			writer.flag(self.follows_course)
		if writer.can_grow:
			writer.unsigned(self.min_players)
		if writer.can_grow:
			writer.flag(self.host_starts)
		if writer.can_grow:
			writer.f64(self.layout)
		if writer.can_grow:
			writer.text(self.player_data)
		if writer.can_grow:
			writer.text(self.racer_class)

## Asks for a `pong`.
class __Ping extends _ClientMessage:
	var id: int
	var received: int

	func _init(p_id: int, p_received: int) -> void:
		type = _ClientMessages.Type.PING
		self.id = p_id
		self.received = p_received

	func write(writer: _Writer) -> void:
		writer.unsigned(self.id)
		writer.unsigned(self.received)

## Answers a `probe`.
class __Echo extends _ClientMessage:
	var id: int
	var held: float

	func _init(p_id: int, p_held: float) -> void:
		type = _ClientMessages.Type.ECHO
		self.id = p_id
		self.held = p_held

	func write(writer: _Writer) -> void:
		writer.unsigned(self.id)
		if writer.can_grow:
			writer.seconds(self.held, 3600.0)

## Gives up the seat.
class __Leave extends _ClientMessage:
	func _init() -> void:
		type = _ClientMessages.Type.LEAVE

## Several messages as one.
class __Bundle extends _ClientMessage:
	var messages: Array[PackedByteArray]

	func _init(p_messages: Array[PackedByteArray]) -> void:
		type = _ClientMessages.Type.BUNDLE
		capability = "beat"
		self.messages = p_messages

	func write(writer: _Writer) -> void:
		writer.count(self.messages.size())
		for item: PackedByteArray in self.messages:
			var start: int = writer.bytes.size()
			writer.rest(item)
			writer.end_item(start)

## True only once the clock is synced. The server clears it when a race ends.
class __Ready extends _ClientMessage:
	var ready: bool

	func _init(p_ready: bool) -> void:
		type = _ClientMessages.Type.READY
		self.ready = p_ready

	func write(writer: _Writer) -> void:
		writer.flag(self.ready)

## A piece of the course's solids.
class __Geometry extends _ClientMessage:
	var last: bool
	var chunk: PackedByteArray

	func _init(p_last: bool, p_chunk: PackedByteArray) -> void:
		type = _ClientMessages.Type.GEOMETRY
		self.last = p_last
		self.chunk = p_chunk

	func write(writer: _Writer) -> void:
		writer.flag(self.last)
		writer.blob(self.chunk)

## The states that follow belong to this start.
class __Acknowledge extends _ClientMessage:
	var start: int

	func _init(p_start: int) -> void:
		type = _ClientMessages.Type.ACKNOWLEDGE
		self.start = p_start

	func write(writer: _Writer) -> void:
		writer.unsigned(self.start)

## Where the racer has been since the last.
class __States extends _ClientMessage:
	var states: Array[_State]

	func _init(p_states: Array[_State]) -> void:
		type = _ClientMessages.Type.STATES
		self.states = p_states

	func write(writer: _Writer) -> void:
		writer.count(self.states.size())
		for item: _State in self.states:
			_StateCodec.write(writer, item)

## A playtester's report.
class __Report extends _ClientMessage:
	var json: String

	func _init(p_json: String) -> void:
		type = _ClientMessages.Type.REPORT
		self.json = p_json

	func write(writer: _Writer) -> void:
		writer.text(self.json)

## Lockstep: an input of at most 64 bytes.
class __Step extends _ClientMessage:
	var checksum: int
	var input: PackedByteArray

	func _init(p_checksum: int, p_input: PackedByteArray) -> void:
		type = _ClientMessages.Type.STEP
		self.checksum = p_checksum
		self.input = p_input

	func write(writer: _Writer) -> void:
		writer.unsigned(self.checksum)
		writer.blob(self.input)

## Lockstep: at most 64 final scores.
class __Score extends _ClientMessage:
	var checksum: int
	var scores: Array[int]

	func _init(p_checksum: int, p_scores: Array[int]) -> void:
		type = _ClientMessages.Type.SCORE
		self.checksum = p_checksum
		self.scores = p_scores

	func write(writer: _Writer) -> void:
		writer.unsigned(self.checksum)
		writer.count(self.scores.size())
		for item in self.scores:
			var start: int = writer.bytes.size()
			writer.signed(item)
			writer.end_item(start)

## The course that the game has now. `rebuilt` says that its loose solids are not those of before.
class __Loaded extends _ClientMessage:
	var outline: PackedByteArray
	var layout: float
	var rebuilt: bool

	func _init(p_outline: PackedByteArray, p_layout: float, p_rebuilt: bool) -> void:
		type = _ClientMessages.Type.LOADED
		capability = "rooms"
		self.outline = p_outline
		self.layout = p_layout
		self.rebuilt = p_rebuilt

	func write(writer: _Writer) -> void:
		writer.blob(self.outline)
		writer.f64(self.layout)
		writer.flag(self.rebuilt)

## The game has been without a level for 3 s.
class __Unloaded extends _ClientMessage:
	func _init() -> void:
		type = _ClientMessages.Type.UNLOADED
		capability = "rooms"

## Host: start with whoever is ready.
class __Start extends _ClientMessage:
	func _init() -> void:
		type = _ClientMessages.Type.START
		capability = "rooms"

## Host: remove this racer.
class __Kick extends _ClientMessage:
	var id: int

	func _init(p_id: int) -> void:
		type = _ClientMessages.Type.KICK
		capability = "rooms"
		self.id = p_id

	func write(writer: _Writer) -> void:
		writer.unsigned(self.id)

## Host: race this course next.
class __NextCourse extends _ClientMessage:
	var name: String

	func _init(p_name: String) -> void:
		type = _ClientMessages.Type.NEXT_COURSE
		capability = "rooms"
		self.name = p_name

	func write(writer: _Writer) -> void:
		writer.text(self.name)

## Replaces the data and the class that the `hello` gave.
class __Profile extends _ClientMessage:
	var player_data: String
	var racer_class: String

	func _init(p_player_data: String, p_racer_class: String) -> void:
		type = _ClientMessages.Type.PROFILE
		capability = "profiles"
		self.player_data = p_player_data
		self.racer_class = p_racer_class

	func write(writer: _Writer) -> void:
		writer.text(self.player_data)
		writer.text(self.racer_class)

## An event for the server's hook and, with `toRoom`, for the room.
class __GameEvent extends _ClientMessage:
	var name: String
	var json: String
	var to_room: bool

	func _init(p_name: String, p_json: String, p_to_room: bool) -> void:
		type = _ClientMessages.Type.GAME_EVENT
		capability = "events"
		self.name = p_name
		self.json = p_json
		self.to_room = p_to_room

	func write(writer: _Writer) -> void:
		writer.text(self.name)
		writer.text(self.json)
		writer.flag(self.to_room)

## Asks for a `leaderboard`. A `firstPlace` of 0 asks for the page around the player.
class __LeaderboardWanted extends _ClientMessage:
	var first_place: int
	var count: int
	var racer_class: String

	func _init(p_first_place: int, p_count: int, p_racer_class: String) -> void:
		type = _ClientMessages.Type.LEADERBOARD_WANTED
		capability = "runs"
		self.first_place = p_first_place
		self.count = p_count
		self.racer_class = p_racer_class

	func write(writer: _Writer) -> void:
		writer.unsigned(self.first_place)
		writer.unsigned(self.count)
		writer.text(self.racer_class)

## Asks for a run, as `runPiece`s.
class __RunWanted extends _ClientMessage:
	var run_id: String

	func _init(p_run_id: String) -> void:
		type = _ClientMessages.Type.RUN_WANTED
		capability = "runs"
		self.run_id = p_run_id

	func write(writer: _Writer) -> void:
		writer.text(self.run_id)

## The game keeps this race's inputs.
class __RecordsInput extends _ClientMessage:
	func _init() -> void:
		type = _ClientMessages.Type.RECORDS_INPUT
		capability = "inputs"

## A piece of a finished run's inputs. Any later seat of the player may send them.
class __Inputs extends _ClientMessage:
	var ticket: String
	var last: bool
	var chunk: PackedByteArray

	func _init(p_ticket: String, p_last: bool, p_chunk: PackedByteArray) -> void:
		type = _ClientMessages.Type.INPUTS
		capability = "inputs"
		self.ticket = p_ticket
		self.last = p_last
		self.chunk = p_chunk

	func write(writer: _Writer) -> void:
		writer.text(self.ticket)
		writer.flag(self.last)
		writer.blob(self.chunk)
