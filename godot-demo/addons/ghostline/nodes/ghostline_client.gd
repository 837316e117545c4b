# Generated from sdk/src/nodes/ghostline_client.ts. Edit that file, not this one.
## Races one racer against a Ghostline server, and shows the others as ghosts.
##
## Add it to a scene that has a [GhostlineCourse], and set [member racer]. Race times are seconds from the start.
@tool
@icon("../icons/client.svg")
extends Node
class_name GhostlineClient

const _ClientMessage := preload("res://addons/ghostline/wire/client_message.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Editing := preload("res://addons/ghostline/scene/editing.gd")
const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _FrameDriver := preload("res://addons/ghostline/scene/frame_driver.gd")
const _Joiner := preload("res://addons/ghostline/scene/joiner.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Monitors := preload("res://addons/ghostline/scene/monitors.gd")
const _RecordAsker := preload("res://addons/ghostline/nodes/record_asker.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _StepTap := preload("res://addons/ghostline/scene/step_tap.gd")

## For [method request_leaderboard]: the page that has this player in its middle, or the top for one with no time.
const AROUND_PLAYER: int = 0

## The state of the link. While RECONNECTING the seat is kept and the racer plays on.
enum Connection {
	## No seat: before joining, and after leaving or failing.
	OFFLINE,
	## The first attempt is under way, or [member auto_rejoin] waits for the server.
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
## The room has another host, course, seed or number of players, or a race has begun or ended in it.
signal room_changed(room: GhostlineRoom)
## The next race is on this course: load it unless you have it, and generate its level from the seed. It comes once
## before each race, and again if the course changes.
signal course_requested(course_name: String, race_seed: int)
## The answer to [method list_rooms]. The error is empty, or a sentence that says why there is no list.
signal rooms_listed(rooms: Array[GhostlineRoom], error: String)
## The race starts in this many seconds. It comes again if the server puts the start back.
signal countdown_started(seconds: float)
## Go. It is emitted before the game's first physics step of the race, and again in a reloaded scene.
signal race_started
## The server confirmed a gate. Indexes count from 0 in each lap. The time is provisional.
signal checkpoint_passed(index: int, time: float)
## The racer has yet to cross this gate: it went past it, stopped short of the finish, or went back to before it.
signal checkpoint_missed(index: int)
## The game has moved the racer to an earlier place, and this many gates count now, over all laps.
signal progress_reset(gates_passed: int)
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
## Somebody has finished, and those who are still out have this many seconds left.
signal cut_off_started(seconds: float)
## The race waits only for racers whose link is down. These are the results so far, and those racers are still RACING.
signal provisional_results(results: Array[GhostlineResult])
## The race is over, and these results are final. The room is a lobby again.
signal race_ended(results: Array[GhostlineResult])
## This racer's reward is no longer pending. [param result] is the one from [signal race_ended], brought up to date.
signal reward_decided(result: GhostlineResult)
## This race's time is the player's best on this course and class, and has this place on the leaderboard. Times are in seconds, and [param previous] is 0 for a first one. It comes once the time is stored, usually just before [signal race_ended].
signal personal_best_set(time: float, previous: float, place: int)
## That time is also the best of all. [param previous] is the old record in seconds, or 0.
signal record_set(time: float, previous: float)
## The answer to [method request_leaderboard]. Look at its [member GhostlineLeaderboard.error] first.
signal leaderboard_received(leaderboard: GhostlineLeaderboard)
## The answer to [method request_run]. Look at its [member GhostlineRun.error] first.
signal run_received(run: GhostlineRun)
## A server with [code]--verify[/code] says how this racer's last run stands: "pending", then "verified", "unverified"
## or "unchecked". The reason is a sentence for the developer, or empty.
signal verification_changed(status: String, reason: String)
## A node now shows another racer. The client moves it and frees it.
signal ghost_added(racer_id: int, ghost: Node)
## That racer's ghost is gone.
signal ghost_removed(racer_id: int)
## With [member auto_place] off: put the racer here in one step. A [Transform3D], or in 2D a [Transform2D].
signal placement_requested(pose: Variant)
## The client has put the racer on the start or a respawn point. Reset what only your script knows here, such as a speed or a heading.
signal placed
## The server's own rules sent a game-defined event. The data is parsed JSON.
signal event_received(name: String, data: Variant)
## A racer called [method send_event]. Everyone hears it in the same order, the sender too. Check the data before you use it.
signal racer_event_received(racer_id: int, name: String, data: Variant)
## The link came up, went down or ended.
signal connection_changed(state: GhostlineClient.Connection)
## The client has given up until the next [method join]. The message is a sentence for a person.
signal failed(code: GhostlineClient.Failure, message: String)
# Every signal above, for the overlay's log.
signal _logged(signal_name: String, values: Array)
## The server's address. The scheme alone picks the transport.
@export
var server_url: String = "ws://127.0.0.1:7480"
## Clients that name the same room race each other. Any text of up to 256 bytes.
@export
var room: String = "default"
## Set it for quick match: the server picks an open room of this queue, or opens one. If [member room] is set too,
## to anything but "default", the client joins or opens the queue's room of that name. A queue's rooms are public.
@export
var queue: String = ""
## Joins only to watch. A spectator takes no seat, delays no start and needs no [member racer].
@export
var spectator: bool = false
## Turn it on if the game acts on [signal course_requested]. It may then join a room that races another course.
@export
var loads_courses: bool = false
## If this client opens the room: how many players must be ready before a race starts by itself.
@export_range(1, 128)
var min_players: int = 1
## If this client opens the room: whether each race waits for the host's [method start_race].
@export
var host_starts: bool = false
## What others see. Any text of up to 256 bytes.
@export
var player_name: String = "Player"
## What the room knows of this player besides the name, such as a car and a colour, as [member GhostlineRacer.data]. It
## may change at any time. It holds up to 1,024 bytes of plain values, as [method send_event] does.
@export
var player_data: Dictionary = {}
## One of [member GhostlineCourse.classes], or "" for the course's own tuning. A change counts from the next countdown.
@export
var racer_class: String = ""
## The [Node3D] or [Node2D] that moves. It may be set or replaced at any time.
@export
var racer: Node = null
## The node that has the racer's heading and looks, where that is not its body, as in a kart on an unseen ball. If unset, it is looked for in [member racer] when the body shows nothing.
@export
var model: Node = null
## The course. If unset, the nearest one in the scene is used.
@export
var course: GhostlineCourse = null
## What a ghost looks like. If unset, it is a translucent copy of the racer's visuals.
@export
var ghost_scene: PackedScene = null
## How opaque ghosts are, from 0 to 1. Below 0, the default ghost has 0.55 and a [member ghost_scene] stays as it is.
@export_range(-1.0, 1.0, 0.01)
var ghost_opacity: float = -1.0
## Properties that this racer's ghosts receive, as paths from the racer: [code]AnimationTree:parameters/run/blend_amount[/code].
@export
var synced_properties: Array[NodePath] = []
## Keeps what the game reads in each physics step, and sends it after the finish, so that the run can be verified.
@export
var record_input: bool = false
## The input actions to record, up to 64. If empty, all of the game's own, with the arrows, ui_accept and ui_select.
@export
var recorded_actions: Array[String] = []
## Up to 16 other things that steer the racer, as paths from it: [code]CameraPivot:rotation:y[/code]. Each is a bool, a
## number, a [Vector2], a [Vector3] or a [Quaternion]. A cheat can give it any value, so list no speed or strength.
@export
var recorded_properties: Array[NodePath] = []
## Calls [method join] on entering the tree.
@export
var auto_join: bool = true
## When the server stops or loses the seat, joins again for up to 5 minutes before it emits [signal failed].
@export
var auto_rejoin: bool = false
## Says ready for every race, unless [method set_ready] has said otherwise.
@export
var auto_ready: bool = true
## Holds the racer through the countdown, and moves it on a respawn or correction. Turn it off to do that in [signal placement_requested].
@export
var auto_place: bool = true
## Takes a [GhostlineRacer], and returns the [PackedScene] for its ghost, or null for [member ghost_scene].
var pick_ghost_scene: Callable = Callable()
## Who earns the reward. If empty on joining, it becomes a random id that is kept in [code]user://[/code].
var player_id: String = ""
## A room keeps the password of the client that opens it, and the others must give the same. On a server that has a password, it is that one. Up to 256 bytes.
var password: String = ""
## Text for the server's admit hook, such as a login token.
var credentials: String = ""
## For [code]wss://[/code] with a private certificate: [code]TLSOptions.client(certificate)[/code].
var tls_options: TLSOptions = null
## The game's own number from 0 to 255, which others read with [method get_racer_state].
var racer_state: int = 0
## Optional: the name of the [GhostlineMove] that the racer is using, or empty. Calibration then learns each name apart, and the referee charges that move first.
var current_move: String = ""
## Set it to true or false in each physics step, if your controller knows best whether the racer is on a surface. While it is null, the client finds out.
var grounded: Variant = null
# Made here and driven by signals, so that a script that extends this class may have its own _init and _ready.
var _scene: _SceneBinding = _bind_scene()
var _driver: _FrameDriver = _FrameDriver.new(_scene)
var _record_asker: _RecordAsker = _RecordAsker.new(_driver)
var _joiner: _Joiner = _Joiner.new(_scene, _driver)
@warning_ignore("unused_private_class_variable")
var _monitors: _Monitors = _Monitors.new(self)

## Takes a seat in [member room], at the end of this frame. If the address, room or name has changed, it leaves the old seat first.
func join() -> void:
	_joiner.join()

## Gives the seat up and removes the ghosts.
func leave() -> void:
	_joiner.leave()

## Says whether this player is ready for the next race. After each race [member auto_ready] decides again.
func set_ready(value: bool) -> void:
	_joiner.set_ready(value)

## For the host: starts the race with whoever is ready, however few. It still waits for those who are loading.
func start_race() -> void:
	_joiner.set_ready(true)
	var session: _Session = _session()
	if session != null:
		session.readiness.tell(true)
	_send_as_host(_ClientMessages.__Start.new())

## For the host: removes a racer or a spectator, who cannot come back to this room.
func kick(racer_id: int) -> void:
	_send_as_host(_ClientMessages.__Kick.new(maxi(0, racer_id)))

## For the host: names the [member GhostlineCourse.course_name] of the next race. All get [signal course_requested].
func set_next_course(course_name: String) -> void:
	_send_as_host(_ClientMessages.__NextCourse.new(course_name.left(100)))

## Asks for the public rooms of [member queue], and answers with [signal rooms_listed]. It needs no seat and no course.
func list_rooms() -> void:
	_joiner.list_rooms()

## Asks for up to 50 best times on this course and [member racer_class], from [param first_place] on, which may be
## [constant AROUND_PLAYER]. It answers with [signal leaderboard_received], in the order of the requests.
func request_leaderboard(first_place: int = 1, count: int = 10) -> void:
	_record_asker.ask_for_page(first_place, count, racer_class)

## Asks for the run with this [member GhostlineBestTime.run_id], and answers with [signal run_received]. In a race it comes slowly, at about 2 kB a second.
func request_run(run_id: String) -> void:
	_record_asker.ask_for_run(run_id)

## The room as it is now. With no seat, its members are empty.
func get_room() -> GhostlineRoom:
	var session: _Session = _session()
	return GhostlineRoom.new() if session == null else session.room.describe()

## The node that shows another racer, for a camera to follow. It is null while that racer has no ghost.
func get_ghost(racer_id: int) -> Node:
	return _scene.stage.node_of(racer_id)

## Returns the racer to its last checkpoint. Outside a race, that is the start.
func respawn() -> void:
	if not is_inside_tree() or Engine.is_editor_hint():
		return
	_scene.find_course()
	_scene.refresh()
	if _driver.stay == null:
		_scene.send_to(0)
	else:
		_driver.stay.respawn()

## Sends an event, such as a vote or a line of chat, to the server's hook and, with [param to_room], to everyone in the
## room. The data may hold null, bools, numbers, strings, [Color], [Vector2], [Vector3], arrays and dictionaries.
## Returns false without a seat, and with a warning past 1,024 bytes or about 10 events a second.
func send_event(event_name: String, data: Variant = null, to_room: bool = true) -> bool:
	var session: _Session = _session()
	return session != null and session.event_sender.send(event_name, data, to_room, _Link.local_time())

## The server's clock in seconds, on the scale of its [code]/health[/code], or 0 until the server has told it. In a race it never steps back.
func get_server_time() -> float:
	var session: _Session = _session()
	return 0.0 if session == null else session.server_time(_Link.local_time())

## Seconds of physics that this client has run since the start. Movers are posed by it.
func get_sim_time() -> float:
	var session: _Session = _session()
	return 0.0 if session == null else session.race.sim

## The racers of the current or last race, leader first.
func get_standings() -> Array[GhostlineStanding]:
	var none: Array[GhostlineStanding] = []
	var session: _Session = _session()
	return none if session == null else session.roster.standings()

## Another racer's [member racer_state] at the moment that its ghost shows, or 0.
func get_racer_state(racer_id: int) -> int:
	return _scene.stage.racer_state_of(racer_id)

## The link's figures now.
func get_stats() -> GhostlineStats:
	var session: _Session = _session()
	return GhostlineStats.new() if session == null else session.stats(_scene.stage.delay_seconds())

## Empty, unless [code]ghostline verify[/code] has started the game. Then it has the run's [code]course_name[/code],
## [code]racer_class[/code] and [code]player_data[/code]: skip the menus, load that course and racer, and join.
static func get_run_to_verify() -> Dictionary:
	var verifier: RefCounted = _StepTap.verifier()
	return {} if verifier == null else (verifier.get("setup"))

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)

# Null with no seat.
func _session() -> _Session:
	return null if _driver.stay == null else _driver.stay.session

func _send_as_host(message: _ClientMessage) -> void:
	var session: _Session = _session()
	if session == null:
		push_warning("Ghostline: only a room's host can do that, and this client has no seat.")
	else:
		session.link.send(message)

func _bind_scene() -> _SceneBinding:
	add_to_group(_Finder.CLIENTS)
	if Engine.is_editor_hint():
		_Editing.attach(self)
	return _SceneBinding.new(self)
