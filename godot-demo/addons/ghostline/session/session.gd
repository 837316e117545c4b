# Generated from sdk/src/session/session.ts. Edit that file, not this one.
## All that a client knows of its room, from `join` to `leave` or `failed`. It knows nothing of the scene tree: it is
## given the time, and queues `events` for its driver.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Dispatch := preload("res://addons/ghostline/session/dispatch.gd")
const _EventSender := preload("res://addons/ghostline/session/event_sender.gd")
const _Events := preload("res://addons/ghostline/session/events.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _OwnProfile := preload("res://addons/ghostline/session/own_profile.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _Readiness := preload("res://addons/ghostline/session/readiness.gd")
const _RecordRequests := preload("res://addons/ghostline/session/record_requests.gd")
const _Room := preload("res://addons/ghostline/session/room.gd")
const _Roster := preload("res://addons/ghostline/session/roster.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")

## The values of `GhostlineClient.Connection`.
enum Connection { OFFLINE, CONNECTING, CONNECTED, RECONNECTING }

var link: _Link
var events: _Events = _Events.new()
var race: _Race
var roster: _Roster = _Roster.new()
var room: _Room = _Room.new()
var readiness: _Readiness
var profile: _OwnProfile
var event_sender: _EventSender
var records: _RecordRequests
## Whether the seat has been given up. A link that has failed is left once the game has been told.
var has_left: bool = false
var dispatch: _Dispatch
var is_seat_announced: bool = false

func _init(seat: _Link, outline: Dictionary) -> void:
	link = seat
	race = _Race.new(seat, events, outline)
	readiness = _Readiness.new(seat)
	profile = _OwnProfile.new(seat)
	event_sender = _EventSender.new(seat)
	records = _RecordRequests.new(seat)
	dispatch = _Dispatch.new(seat, events, race, roster, readiness, room, records)

func connection() -> _Session.Connection:
	if link.seat_id < 0:
		return _Session.Connection.CONNECTING
	if link.state == _Link.State.OPEN:
		return _Session.Connection.CONNECTED
	return _Session.Connection.OFFLINE if link.state == _Link.State.CLOSED else _Session.Connection.RECONNECTING

## Handles the oldest message in the link's inbox.
func handle_next(now: float) -> void:
	dispatch.handle(link.inbox.pop_front(), now)

## Announces the seat as soon as there is one, and once to each listener.
func announce_seat() -> void:
	if link.seat_id < 0 or is_seat_announced:
		return
	is_seat_announced = true
	events.announce("joined", [link.seat_id])

## The client that has listened so far is gone, and the next one has heard nothing.
func forget_listener() -> void:
	is_seat_announced = false

## Tells a new listener who is in the room.
func announce_roster() -> void:
	events.add(_Events.__RosterChanged.new())
	if room.latest != null:
		events.announce("room_changed", [room.describe()])
	var racers: Array = roster.racers(link.seat_id)
	if not racers.is_empty():
		events.announce("lobby_changed", [racers])
	var standings: Array = roster.standings()
	if not standings.is_empty():
		events.announce("standings_changed", [standings])

## Asks the game for the room's course, if that is due. Returns whether it did.
func request_course() -> bool:
	var is_watching: bool = race.phase == _Race.Phase.WATCHING
	if not (is_watching or race.phase == _Race.Phase.LOBBY) or not room.take_request(is_watching):
		return false
	var described: GhostlineRoom = room.describe()
	events.announce("course_requested", [described.course_name, described.race_seed])
	return true

## For a session that no client runs: it shows the server that it lives, and keeps only what a client will need.
func idle() -> void:
	var kept: Array[_ServerMessage] = []
	for message: _ServerMessage in link.inbox:
		if message is _ServerMessages.__Probe:
			link.echo(message)
		elif message.type != _ServerMessages.Type.GHOSTS:
			kept.append(message)
	link.inbox = kept

## Sends a playtester's report. Returns false if it is too long for one message.
func send_report(json: String) -> bool:
	var message: _ClientMessages.__Report = _ClientMessages.__Report.new(json)
	if message.encode().size() > _Protocol.MAX_MESSAGE_BYTES:
		return false
	link.send(message)
	return true

func leave() -> void:
	has_left = true
	link.leave()
	records.give_up()
	race.end()

## 0 until the server has told its time.
func server_time(now: float) -> float:
	return link.clock.time_at(now) if link.has_time() else 0.0

func stats(ghost_delay_seconds: float) -> GhostlineStats:
	var figures: GhostlineStats = GhostlineStats.new()
	figures.round_trip_seconds = link.clock.round_trip_seconds()
	figures.clock_error_seconds = link.clock.error_bound_seconds()
	figures.ghost_delay_seconds = ghost_delay_seconds
	figures.backlog_seconds = link.backlog_seconds()
	figures.bytes_sent = link.bytes_sent
	figures.bytes_received = link.bytes_received
	figures.strikes = race.strikes
	return figures
