# Generated from sdk/src/session/dispatch.ts. Edit that file, not this one.
## The table of the server's messages, and their handlers. A handler changes the session and queues events.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Events := preload("res://addons/ghostline/session/events.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _Readiness := preload("res://addons/ghostline/session/readiness.gd")
const _Roster := preload("res://addons/ghostline/session/roster.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")

var handlers: Dictionary = {}
var link: _Link
var events: _Events
var race: _Race
var roster: _Roster
var readiness: _Readiness
## The local time at which the present message is handled.
var now: float = 0.0
var decoder: _ServerMessages = _ServerMessages.new()
var ghost_reader: _Reader = _Reader.new()

func _init(seat: _Link, queue: _Events, own_race: _Race, lists: _Roster, own_readiness: _Readiness) -> void:
	link = seat
	events = queue
	race = own_race
	roster = lists
	readiness = own_readiness
	handlers.set(_ServerMessages.Type.PROBE, on_probe)
	handlers.set(_ServerMessages.Type.LOBBY, on_lobby)
	handlers.set(_ServerMessages.Type.STANDINGS, on_standings)
	handlers.set(_ServerMessages.Type.CAST, on_cast)
	handlers.set(_ServerMessages.Type.GHOSTS, on_ghosts)
	handlers.set(_ServerMessages.Type.COUNTDOWN, on_countdown)
	handlers.set(_ServerMessages.Type.CHECKPOINT, on_checkpoint)
	handlers.set(_ServerMessages.Type.MISSED, on_missed)
	handlers.set(_ServerMessages.Type.FINISHED, on_finished)
	handlers.set(_ServerMessages.Type.CORRECTION, on_correction)
	handlers.set(_ServerMessages.Type.DISQUALIFIED, on_disqualified)
	handlers.set(_ServerMessages.Type.RESULTS, on_results)
	handlers.set(_ServerMessages.Type.NOTICE, on_notice)
	handlers.set(_ServerMessages.Type.GEOMETRY_WANTED, on_geometry_wanted)
	handlers.set(_ServerMessages.Type.EVENT, on_event)

## A message with no handler is skipped.
func handle(bytes: PackedByteArray, now: float) -> void:
	var type: int = bytes[0]
	var message: Dictionary = {
		"bytes": bytes,
	}
	if type != _ServerMessages.Type.GHOSTS:
		message.merge(decoder.decode(bytes))
		if not message.has("type"):
			link.reject(bytes)
			return
	self.now = now
	if handlers.has(type):
		handlers.get(type).call(message)

func on_probe(message: Dictionary) -> void:
	link.echo(message.get("bytes"))

func on_lobby(message: Dictionary) -> void:
	roster.set_lobby(message.get("items"))
	events.add(_Events.RosterChanged.new())
	events.announce("lobby_changed", [roster.racers(link.seat_id)])

func on_standings(message: Dictionary) -> void:
	roster.set_standings(message.get("items"))
	events.announce("standings_changed", [roster.standings()])

func on_cast(message: Dictionary) -> void:
	roster.set_cast(message.get("items"))
	events.add(_Events.RosterChanged.new())

func on_ghosts(message: Dictionary) -> void:
	if not link.clock.racing:
		return
	var ids: Array[int] = []
	var states: Array[_State] = []
	var reader: _Reader = ghost_reader
	reader.open(message.get("bytes"))
	while reader.has_more():
		ids.append(reader.unsigned())
		states.append(_StateCodec.read(reader))
	if reader.failed:
		link.reject(message.get("bytes"))
	else:
		events.add(_Events.GhostsMoved.new(ids, states, race.time_at(link.polled_at)))

func on_countdown(message: Dictionary) -> void:
	link.send(_ClientMessages.acknowledge(message.get("start")))
	race.count_down(message.get("time"), message.get("racing"), now)

func on_checkpoint(message: Dictionary) -> void:
	var passed: int = maxi(1, message.get("passed"))
	var time: float = message.get("time")
	var gates: int = race.gates.gates_per_lap()
	race.gates.confirm(passed, message.get("sim"))
	events.announce("checkpoint_passed", [(passed - 1) % gates, time])
	if passed % gates == 0:
		events.announce("lap_completed", [roundi(float(passed) / gates), time])

func on_missed(message: Dictionary) -> void:
	events.announce("checkpoint_missed", [message.get("gate")])

func on_finished(message: Dictionary) -> void:
	events.announce("finished", [message.get("place"), message.get("time")])

func on_correction(message: Dictionary) -> void:
	var passed: int = message.get("passed")
	if not race.accept_correction(message.get("number"), passed, message.get("wait")):
		return
	race.note_strikes(message.get("strikes"))
	events.add(_Events.SentBack.new())
	events.announce("corrected", [message.get("reason")])

func on_disqualified(message: Dictionary) -> void:
	race.note_strikes(message.get("strikes"))
	events.announce("disqualified", [message.get("reason")])

func on_results(message: Dictionary) -> void:
	race.end()
	readiness.forget()
	events.add(_Events.RaceOver.new())
	events.announce("race_ended", [_Roster.results(message.get("items"))])

func on_notice(message: Dictionary) -> void:
	push_warning("Ghostline: " + str(message.get("text")))

func on_geometry_wanted(_message: Dictionary) -> void:
	events.add(_Events.GeometryWanted.new())

func on_event(message: Dictionary) -> void:
	# biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
	var json: JSON = JSON.new()
	if json.parse(message.get("json")) != 0:
		link.reject(message.get("bytes"))
	else:
		events.announce("event_received", [message.get("name"), json.data])
