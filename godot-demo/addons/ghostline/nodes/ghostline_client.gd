# Generated from sdk/src/nodes/ghostline_client.ts. Edit that file, not this one.
## Races one racer against a Ghostline server, and shows the others as ghosts.
##
## Add it to a scene that has a [GhostlineCourse], and set [member racer]. Race times are seconds from the start.
@tool
@icon("../icons/client.svg")
extends Node
class_name GhostlineClient

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Application := preload("res://addons/ghostline/session/application.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Editing := preload("res://addons/ghostline/editor/editing.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _GhostStage := preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const _Hello := preload("res://addons/ghostline/wire/hello.gd")
const _LaunchOptions := preload("res://addons/ghostline/link/launch_options.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _PlayerId := preload("res://addons/ghostline/link/player_id.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Pump := preload("res://addons/ghostline/session/pump.gd")
const _Rig := preload("res://addons/ghostline/session/rig.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")

## The state of the link. While RECONNECTING the seat is kept and the racer plays on.
enum Connection {
	## No seat: before joining, and after leaving or failing.
	OFFLINE,
	## The first attempt is under way.
	CONNECTING,
	## The server answers.
	CONNECTED,
	## The link is down or silent, and is being dialled again.
	RECONNECTING,
}

## Why the client gave up. The message of [signal failed] names the cause and the cure.
enum Failure {
	## The address or the scene is wrong.
	BAD_SETUP = 1,
	## No server answered.
	UNREACHABLE = 2,
	## An outage outlasted the seat.
	CONNECTION_LOST = 3,
	## The server speaks another protocol version.
	VERSION_MISMATCH = 4,
	## The room has no free seat.
	ROOM_FULL = 5,
	## The server has too many rooms or connections.
	SERVER_FULL = 6,
	## The course cannot be raced on this server.
	COURSE_INVALID = 7,
	## The course or the tick rate differs from the room's.
	COURSE_MISMATCH = 8,
	## One side sent bytes that are no message.
	MALFORMED = 9,
	## Something is past a stated limit.
	LIMIT_EXCEEDED = 10,
	## The server no longer has the seat.
	SEAT_LOST = 11,
	## The seat was resumed on another connection.
	REPLACED = 12,
	## The server's own rules refused the join.
	REFUSED = 13,
	## The server removed this client from the room.
	KICKED = 14,
	## The server is shutting down.
	SERVER_STOPPING = 15,
}

@warning_ignore_start("unused_signal")
## The server has given this client a seat.
signal joined(racer_id: int)
## Someone joined or left the room, or their state changed. The list has everyone, this client included.
signal lobby_changed(racers: Array[GhostlineRacer])
## The race starts in this many seconds. It comes again if the server puts the start back.
signal countdown_started(seconds: float)
## Go. It is emitted before the game's first physics step of the race, and again in a reloaded scene.
signal race_started
## The server confirmed a gate. Indexes count from 0 in each lap. The time is provisional.
signal checkpoint_passed(index: int, time: float)
## The racer went past this gate without crossing it, and must go back for it.
signal checkpoint_missed(index: int)
## The server confirmed a lap, counted from 1. The time is from the start of the race.
signal lap_completed(lap: int, time: float)
## The referee gave a strike and sent the racer back to its checkpoint. The reason is a sentence for the player.
signal corrected(reason: String)
## This racer is out of the race. The reason is a sentence for the player.
signal disqualified(reason: String)
## This racer finished. Place and time are provisional until [signal race_ended].
signal finished(place: int, time: float)
## The order of the racers or their progress changed. The leader comes first.
signal standings_changed(standings: Array[GhostlineStanding])
## The race is over, and these results are final. The room is a lobby again.
signal race_ended(results: Array[GhostlineResult])
## A node now shows another racer. The client moves it and frees it.
signal ghost_added(racer_id: int, ghost: Node)
## That racer's ghost is gone.
signal ghost_removed(racer_id: int)
## With [member auto_place] off: put the racer here in one step. A [Transform3D], or in 2D a [Transform2D].
signal placement_requested(pose: Variant)
## The server's own rules sent a game-defined event. The data is parsed JSON.
signal event_received(name: String, data: Variant)
## The link came up, went down or ended.
signal connection_changed(state: Connection)
## The client has given up until the next [method join]. The message is a sentence for a person.
signal failed(code: Failure, message: String)
# Every signal above, for the overlay's log.
signal _logged(signal_name: String, values: Array)
## The server's address. The scheme alone picks the transport.
@export
var server_url: String = "ws://127.0.0.1:7480"
## Clients that name the same room race each other. Any text of up to 256 bytes.
@export
var room: String = "default"
## What others see. Any text of up to 256 bytes.
@export
var player_name: String = "Player"
## The [Node3D] or [Node2D] that moves. It may be set or replaced at any time.
@export
var racer: Node = null
## The course. If unset, the nearest one in the scene is used.
@export
var course: GhostlineCourse = null
## What a ghost looks like. If unset, it is a translucent copy of the racer's visuals.
@export
var ghost_scene: PackedScene = null
## Properties that this racer's ghosts receive, as paths from the racer: [code]AnimationTree:parameters/run/blend_amount[/code].
@export
var synced_properties: Array[NodePath] = []
## Calls [method join] on entering the tree.
@export
var auto_join: bool = true
## Says ready for every race, unless [method set_ready] has said otherwise.
@export
var auto_ready: bool = true
## Holds the racer through the countdown, and moves it on a respawn or correction. Turn it off to do that in [signal placement_requested].
@export
var auto_place: bool = true
## Who earns the reward. If empty on joining, it becomes a random id that is kept in [code]user://[/code].
var player_id: String = ""
## Text for the server's admit hook, such as a login token.
var credentials: String = ""
## For [code]wss://[/code] with a private certificate: [code]TLSOptions.client(certificate)[/code].
var tls_options: TLSOptions = null
## The game's own number from 0 to 255, which others read with [method get_racer_state].
var racer_state: int = 0
# Made here and driven by signals, so that a script that extends this class may have its own _init and _ready.
var _rig: _Rig = _make_rig()
var _pump: _Pump = _Pump.new(_rig)
var _wants_seat: bool = false
var _is_join_queued: bool = false
var _has_entered: bool = false
var _early_readiness: int = _Session.Readiness.UNSAID

## Takes a seat in [member room], at the end of this frame. If the address, room, name or course has changed, it leaves the old seat first.
func join() -> void:
	_wants_seat = true
	_queue_join()

## Gives the seat up and removes the ghosts.
func leave() -> void:
	_wants_seat = false
	_has_entered = true
	_pump.leave()

## Says whether this player is ready for the next race. After each race [member auto_ready] decides again.
func set_ready(value: bool) -> void:
	if _pump.session == null:
		_early_readiness = int(value)
	else:
		_pump.session.chosen_readiness = int(value)

## Returns the racer to its last checkpoint. Outside a race, that is the start.
func respawn() -> void:
	if not is_inside_tree() or Engine.is_editor_hint():
		return
	_find_course()
	_update_rig()
	if _pump.session == null:
		_rig.send_to(0)
	else:
		_pump.session.race.respawn(_rig)

## The server's clock in seconds, on the scale of its [code]/health[/code], or 0 until the server has told it. In a race it never steps back.
func get_server_time() -> float:
	var session: _Session = _pump.session
	return 0.0 if session == null or not session.link.has_time else session.link.clock.time_at(_Link.local_time())

## Seconds of physics that this client has run since the start. Movers are posed by it.
func get_sim_time() -> float:
	return 0.0 if _pump.session == null else _pump.session.race.sim

## The racers of the current or last race, leader first.
func get_standings() -> Array[GhostlineStanding]:
	var none: Array[GhostlineStanding] = []
	return none if _pump.session == null else _pump.session.roster.standings()

## Another racer's [member racer_state] at the moment that its ghost shows, or 0.
func get_racer_state(racer_id: int) -> int:
	return _rig.stage.racer_state_of(racer_id)

## The link's figures now.
func get_stats() -> GhostlineStats:
	return GhostlineStats.new() if _pump.session == null else _pump.session.stats(_rig)

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)

# Sends a playtester's report. Returns false with no seat, or if it is too long for one message.
func _send_report(json: String) -> bool:
	var message: PackedByteArray = _ClientMessages.report(json)
	if _pump.session == null or message.size() > _Protocol.MAX_MESSAGE_BYTES:
		return false
	_pump.session.link.send(message)
	return true

func _make_rig() -> _Rig:
	var stage: _GhostStage = _GhostStage.new()
	stage.process_mode = Node.PROCESS_MODE_ALWAYS
	stage.ghost_added.connect(func(id: int, ghost: Node) -> void: _announce("ghost_added", [id, ghost]))
	stage.ghost_removed.connect(func(id: int) -> void: _announce("ghost_removed", [id]))
	add_child(stage, false, Node.INTERNAL_MODE_BACK)
	var rig: _Rig = _Rig.new(self, stage, _update_rig)
	rig.announced.connect(_announce)
	add_to_group(_Application.CLIENTS)
	if Engine.is_editor_hint():
		_Editing.attach(self)
	tree_entered.connect(_queue_join)
	tree_exiting.connect(_on_exiting)
	return rig

func _on_exiting() -> void:
	_pump.park()
	_rig.bind(null, null)

# Deferred, so that every `_ready` has set its properties and connected its signals first.
func _queue_join() -> void:
	if not _is_join_queued:
		_take_seat.call_deferred()
	_is_join_queued = true

func _take_seat() -> void:
	_is_join_queued = false
	if not is_inside_tree() or Engine.is_editor_hint():
		return
	if auto_join and not _has_entered:
		_wants_seat = true
	_has_entered = true
	# The course exporter runs a scene only to read it.
	if not _wants_seat or Engine.has_meta("ghostline_offline"):
		return
	get_tree().call_group(_Application.OVERLAYS, "_before_join", self)
	_LaunchOptions.apply_to(self)
	if player_id == "":
		player_id = _PlayerId.load_or_create()
	_find_course()
	_update_rig()
	var hello: _Hello = _Hello.new()
	hello.room = room
	hello.name = player_name
	hello.player_id = player_id
	hello.credentials = credentials
	var endpoint: _Endpoint = _Endpoint.new(server_url, room, tls_options)
	_pump.apply(_Application.new(endpoint, hello), _early_readiness)
	_early_readiness = _Session.Readiness.UNSAID

func _find_course() -> void:
	if not is_instance_valid(course):
		course = _Application.find_course(self)

func _update_rig() -> void:
	var rig: _Rig = _rig
	rig.racer_state = racer_state
	rig.auto_ready = auto_ready
	rig.auto_place = auto_place
	var is_restyled: bool = rig.ghost_scene != ghost_scene or not is_same(rig.synced_properties, synced_properties)
	# This runs twice in each physics step, and nearly always nothing has changed.
	if not is_restyled and is_instance_valid(racer) and is_instance_valid(course):
		var is_bound: bool = racer == rig.racer and course == rig.course
		if is_bound and (racer).is_inside_tree() and (course).is_inside_tree():
			return
	# A client that outlives its scene goes on with the next scene's course, or takes a new seat if that differs.
	var had_course: int = rig.course_instance
	if had_course == 0:
		_find_course()
	if not (rig.bind(racer, course) or is_restyled) or rig.course == null:
		return
	rig.ghost_scene = ghost_scene
	rig.synced_properties = synced_properties
	rig.stage.configure(rig.racer, rig.course._model, ghost_scene, synced_properties)
	if rig.course_instance != had_course and _pump.session != null:
		_queue_join()

func _announce(signal_name: String, values: Array) -> void:
	if signal_name == "failed":
		_wants_seat = _is_join_queued
		if not failed.has_connections():
			push_warning("Ghostline: " + str(values[1]))
	_logged.emit(signal_name, values)
	var call_values: Array = [signal_name]
	call_values.append_array(values)
	callv("emit_signal", call_values)
	# The handler may have freed or replaced the racer.
	if is_inside_tree():
		_update_rig()
