# Generated from sdk/src/session/session.ts. Edit that file, not this one.
## One stay in a room, from `join` to `leave` or `failed`. It hands each of the server's messages to its owner.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Application := preload("res://addons/ghostline/session/application.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _GhostStage := preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _PlacementFacing := preload("res://addons/ghostline/racer/placement/placement_facing.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _Rig := preload("res://addons/ghostline/session/rig.gd")
const _Roster := preload("res://addons/ghostline/session/roster.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _SplitScreen := preload("res://addons/ghostline/session/split_screen.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")

const GEOMETRY_CHUNK_BYTES: int = 8000

enum Readiness { UNSAID = -1, NOT_READY = 0, READY = 1 }

var application: _Application
var link: _Link
var race: _Race
var roster: _Roster = _Roster.new()
var split_screen: _SplitScreen
## Null while no client has the session.
var rig: _Rig = null
## The game's last `set_ready` for the coming race.
var chosen_readiness: int = _Session.Readiness.UNSAID
var sent_readiness: int = _Session.Readiness.NOT_READY
var is_geometry_wanted: bool = false
var facing: _PlacementFacing = null
var decoder: _ServerMessages = _ServerMessages.new()
var ghost_reader: _Reader = _Reader.new()

func _init(wanted: _Application) -> void:
	application = wanted
	link = _Link.new(wanted.endpoint, wanted.hello)
	race = _Race.new(link, wanted.outline)
	split_screen = _SplitScreen.new("" + str(wanted.endpoint.url) + " " + str(wanted.hello.room))

func take_rig(rig: _Rig) -> void:
	self.rig = rig
	# How the last scene's racer moved says how this one should face.
	if facing != null:
		rig.placement.facing.learn_from(facing)
	facing = rig.placement.facing

## Tells a client that has adopted the session what the one before it knew.
func recap(rig: _Rig) -> void:
	roster.show_on(rig.stage)
	if not roster.lobby_items.is_empty():
		rig.announce("lobby_changed", [roster.racers(link.seat_id)])
	if not roster.standing_items.is_empty():
		rig.announce("standings_changed", [roster.standings()])
	race.restage(rig)

## Acts on what has arrived, in order. If a handler takes the scene away, the rest waits for the next one.
func drain(rig: _Rig) -> void:
	while self.rig == rig and not link.inbox.is_empty():
		var bytes: PackedByteArray = link.inbox[0]
		link.inbox.remove_at(0)
		if bytes[0] == _ServerMessages.Type.PROBE:
			link.echo(bytes)
			continue
		var is_valid: bool = take_ghosts(rig, bytes) if bytes[0] == _ServerMessages.Type.GHOSTS else take(rig, decoder.decode(bytes))
		if not is_valid:
			link.reject(bytes)

## Sends what the server waits for. Due after each poll and `drain`.
func answer(rig: _Rig) -> void:
	if is_geometry_wanted:
		send_geometry(rig)
	var readiness: int = int(rig.auto_ready) if chosen_readiness == _Session.Readiness.UNSAID else chosen_readiness
	if readiness != sent_readiness and link.clock.is_synced():
		sent_readiness = readiness
		link.send(_ClientMessages.ready(readiness == _Session.Readiness.READY))

## Once a frame, at the local time `now`.
func draw(rig: _Rig, now: float) -> void:
	# A watcher's clock may be unsynced, and its race marks the moment that it no longer is.
	if link.clock.racing or (race.has_start and race.phase == _Race.Phase.LOBBY):
		var race_time: float = link.clock.time_at(now) - race.start_time
		race.clock_offset = race_time - now
		rig.stage.draw(race_time)
	if split_screen.is_needed and self.rig == rig:
		split_screen.update(rig, link.seat_id, race.phase != _Race.Phase.LOBBY)

func stats(rig: _Rig) -> GhostlineStats:
	var figures: GhostlineStats = GhostlineStats.new()
	figures.round_trip_seconds = link.clock.round_trip_seconds()
	figures.clock_error_seconds = link.clock.error_bound_seconds()
	figures.ghost_delay_seconds = rig.stage.delay_seconds()
	figures.backlog_seconds = link.backlog_seconds()
	figures.bytes_sent = link.bytes_sent
	figures.bytes_received = link.bytes_received
	figures.strikes = race.strikes
	return figures

func take_ghosts(rig: _Rig, bytes: PackedByteArray) -> bool:
	if not link.clock.racing:
		return true
	var race_time: float = race.time_at(link.polled_at)
	var reader: _Reader = ghost_reader
	var stage: _GhostStage = rig.stage
	var used_states: Array[_State] = stage.used_states
	reader.open(bytes)
	while reader.has_more():
		var id: int = reader.unsigned()
		var state: _State = _StateCodec.read(reader, used_states.pop_back())
		if reader.failed:
			return false
		stage.add_state(id, state, race_time)
	return true

func take(rig: _Rig, message: Dictionary) -> bool:
	if message.is_empty():
		return false
	rig.refresh.call()
	var type: int = message.get("type")
	if type == _ServerMessages.Type.EVENT:
		return take_event(rig, message)
	if type < _Protocol.FIRST_SEQUENCED_TYPE:
		take_list(rig, type, message.get("items"))
	elif type == _ServerMessages.Type.RESULTS:
		end_race(rig, message.get("items"))
	elif type == _ServerMessages.Type.NOTICE:
		push_warning("Ghostline: " + str(message.get("text")))
	elif type == _ServerMessages.Type.GEOMETRY_WANTED:
		is_geometry_wanted = true
	else:
		if type == _ServerMessages.Type.COUNTDOWN:
			rig.stage.clear()
			roster.show_on(rig.stage)
		race.hear(rig, type, message)
	return true

func take_list(rig: _Rig, type: int, items: Array[Dictionary]) -> void:
	if type == _ServerMessages.Type.STANDINGS:
		roster.standing_items = items
		rig.announce("standings_changed", [roster.standings()])
		return
	if type == _ServerMessages.Type.CAST:
		roster.set_cast(items)
	else:
		roster.set_lobby(items)
	roster.show_on(rig.stage)
	if type == _ServerMessages.Type.LOBBY:
		rig.announce("lobby_changed", [roster.racers(link.seat_id)])

func end_race(rig: _Rig, items: Array[Dictionary]) -> void:
	race.end(rig)
	# The server has cleared it, but a `ready` may have crossed the results on the wire. So say it either way.
	sent_readiness = _Session.Readiness.UNSAID
	chosen_readiness = _Session.Readiness.UNSAID
	rig.announce("race_ended", [_Roster.results(items)])

func take_event(rig: _Rig, message: Dictionary) -> bool:
	# biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
	var json: JSON = JSON.new()
	if json.parse(message.get("json")) != 0:
		return false
	rig.announce("event_received", [message.get("name"), json.data])
	return true

func send_geometry(rig: _Rig) -> void:
	rig.refresh.call()
	if rig.course == null:
		return
	is_geometry_wanted = false
	var deflated: PackedByteArray = _ClientMessages.deflated_json(rig.course._model.geometry(rig.racer))
	for offset in range(0, deflated.size(), _Session.GEOMETRY_CHUNK_BYTES):
		var end: int = offset + _Session.GEOMETRY_CHUNK_BYTES
		link.send(_ClientMessages.geometry(end >= deflated.size(), deflated.slice(offset, end)))
