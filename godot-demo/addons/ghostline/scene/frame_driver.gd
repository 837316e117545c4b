# Generated from sdk/src/scene/frame_driver.ts. Edit that file, not this one.
## Runs one client's session from the tree's own frame signals, and emits all of the client's signals. The tree's come
## before every node's turn and also in a pause, so neither the order of nodes nor their process modes matter.
##
## A game's handler may leave the room or take the scene away, and either makes `stay` null. It can never make it
## another, because seats are only taken in a deferred call.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Events := preload("res://addons/ghostline/session/events.gd")
const _FrameDriver := preload("res://addons/ghostline/scene/frame_driver.gd")
const _FramePace := preload("res://addons/ghostline/scene/frame_pace.gd")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _RaceSteps := preload("res://addons/ghostline/scene/race_steps.gd")
const _Rejoin := preload("res://addons/ghostline/scene/rejoin.gd")
const _ReloadHandover := preload("res://addons/ghostline/scene/reload_handover.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _Stay := preload("res://addons/ghostline/scene/stay.gd")

## In a race the socket is read in every other frame at 60 a second. Ghosts come far less often.
const POLL_REST_SECONDS: float = 0.025

## Comes just before the client's `failed`.
signal gave_up
## Comes when `auto_rejoin` has waited long enough to try again.
signal rejoin_due
var stay: _Stay = null
var connection: _Session.Connection = _Session.Connection.OFFLINE
var scene: _SceneBinding
var client: Node
## What this client left behind when it left the tree.
var left_behind: _Stay = null
var left_in_frame: int = 0
var handover: _ReloadHandover = null
## The local time from which the link is polled again.
var poll_at: float = 0.0
## Those that wait for the end of the present physics step.
var open_steps: _RaceSteps = null
## Runs between two attempts of `auto_rejoin`.
var rejoin_timer: SceneTreeTimer = null

func _init(binding: _SceneBinding) -> void:
	scene = binding
	client = binding.client
	binding.stage.ghost_added.connect(on_ghost_added)
	binding.stage.ghost_removed.connect(on_ghost_removed)
	binding.placement_requested.connect(on_placement_requested)
	binding.placed.connect(on_placed)
	client.tree_entered.connect(on_entered)
	client.tree_exiting.connect(on_exiting)

## Starts to run a stay, and tells the game all that has happened in it so far.
func run(stay: _Stay) -> void:
	cancel_rejoin()
	drive(stay)
	report_connection(stay)
	if self.stay == null:
		return
	stay.session.announce_roster()
	emit_events(stay)
	stay.session.race.announce_phase(_Link.local_time())
	emit_events(stay)

## The client wants a seat, and cannot ask for it yet.
func show_connecting() -> void:
	set_connection(_Session.Connection.CONNECTING)

## The client keeps its seat, and may have another course. A game that does hears of the seat as if it were new.
func follow_scene() -> void:
	var stay: _Stay = self.stay
	if stay == null:
		return
	var before: _JoinRequest = stay.reporter.told
	stay.reporter.look(scene, true)
	if stay.reporter.told.is_same_course(before):
		return
	stay.session.forget_listener()
	stay.session.announce_seat()
	stay.session.announce_roster()
	emit_events(stay)

## Gives up the seat, also one that waits for this client to enter the tree again.
func leave() -> void:
	if left_behind != null and handover != null:
		handover.give_up(left_behind)
	leave_present_seat()
	if connection != _Session.Connection.CONNECTING and rejoin_timer == null:
		return
	cancel_rejoin()
	set_connection(_Session.Connection.OFFLINE)

## Gives up the seat that this client runs. One that it left behind can still be adopted.
func leave_present_seat() -> void:
	left_behind = null
	if stay == null:
		return
	stay.leave()
	hand_over()
	scene.stage.clear()
	set_connection(_Session.Connection.OFFLINE)

func fail(code: int, reason: String) -> void:
	leave()
	gave_up.emit()
	if not client.has_connections("failed"):
		push_warning("Ghostline: " + str(reason))
	emit("failed", [code, reason])

func drive(stay: _Stay) -> void:
	var tree: SceneTree = client.get_tree()
	self.stay = stay
	handover = _ReloadHandover.of(tree)
	poll_at = 0.0
	tree.process_frame.connect(on_frame)
	tree.physics_frame.connect(before_step)

func on_frame() -> void:
	var now: float = _Link.local_time()
	if now >= poll_at and self.stay != null:
		poll(self.stay)
	var stay: _Stay = self.stay
	if stay == null:
		return
	var race: _Race = stay.session.race
	var race_time: float = race.begin_frame(now)
	var pace: _FramePace = stay.steps.feed.pace
	if race.is_under_way and now >= pace.watch_at:
		pace.watch(scene, now)
	if race_time != INF:
		scene.stage.draw(race_time)
	if stay.split_screen.is_needed and self.stay != null:
		stay.split_screen.update(scene, stay.session.link.seat_id, race.phase != _Race.Phase.LOBBY)

func poll(stay: _Stay) -> void:
	var session: _Session = stay.session
	var link: _Link = session.link
	link.poll()
	var may_rest: bool = session.race.phase == _Race.Phase.RACING and not link.needs_every_frame()
	poll_at = link.polled_at + _FrameDriver.POLL_REST_SECONDS if may_rest else 0.0
	if link.state != _Link.State.OPEN or connection != _Session.Connection.CONNECTED:
		report_connection(stay)
	if self.stay != null:
		stay.tell_news()
	# One message at a time: if a handler takes the scene away, the others wait for the next one.
	while self.stay != null and not link.inbox.is_empty():
		if not stay.handle_next():
			break
		emit_events(stay)
	if self.stay == null:
		return
	# Only now, so that the game hears all that the server said before it closed.
	if link.state == _Link.State.CLOSED:
		lose_link(stay)
	else:
		if session.race.phase != _Race.Phase.RACING:
			tend_course(stay)
		if self.stay == null:
			return
		# The server answers for the level that it was last told of.
		if session.records.is_busy and not stay.reporter.is_looking:
			session.records.tend()
		stay.tell_level_and_readiness()

func tend_course(stay: _Stay) -> void:
	stay.request_course()
	emit_events(stay)
	if self.stay != null and not stay.session.race.is_running():
		stay.tend_level()

func lose_link(stay: _Stay) -> void:
	var link: _Link = stay.session.link
	var tree: SceneTree = client.get_tree()
	var had_seat: bool = link.seat_id >= 0
	var url: String = stay.request.endpoint.url
	if not scene.client.auto_rejoin or not _Rejoin.is_worth_trying(tree, url, link.error_code, had_seat):
		fail(link.error_code, link.error_reason)
		return
	var was_in_race: bool = stay.session.race.phase != _Race.Phase.LOBBY
	stay.leave()
	hand_over()
	scene.stage.clear()
	rejoin_timer = tree.create_timer(_Rejoin.wait_seconds(), true, false, true)
	rejoin_timer.timeout.connect(on_rejoin_due)
	# Any of these handlers may leave, which ends the timer.
	var no_results: Array[GhostlineResult] = []
	if was_in_race:
		emit("race_ended", [no_results])
	if had_seat:
		set_connection(_Session.Connection.OFFLINE)
	if rejoin_timer != null:
		set_connection(_Session.Connection.CONNECTING)

func on_rejoin_due() -> void:
	rejoin_due.emit()

func cancel_rejoin() -> void:
	if rejoin_timer != null:
		rejoin_timer.timeout.disconnect(on_rejoin_due)
	rejoin_timer = null

func before_step() -> void:
	scene.refresh()
	var stay: _Stay = self.stay
	if stay == null or scene.course == null:
		return
	var delta: float = client.get_physics_process_delta_time()
	var race: _Race = stay.session.race
	if not race.is_under_way:
		if race.phase == _Race.Phase.COUNTDOWN:
			stay.steps.keep_at_start()
		race.await_start(_Link.local_time(), delta)
		emit_events(stay)
		if scene.course == null:
			return
	if not stay.steps.before_step(delta):
		return
	open_steps = stay.steps
	# Deferred calls run when the last node has had its step.
	after_step.call_deferred()

func after_step() -> void:
	scene.refresh()
	if open_steps != null:
		open_steps.after_step()

## A client that has only been given a new parent, or whose racer has, carries on as if nothing had happened.
func on_entered() -> void:
	var stay: _Stay = left_behind
	var is_at_once: bool = Engine.get_process_frames() - left_in_frame <= 1
	if stay == null or not is_at_once or handover == null or not handover.take_back(stay):
		return
	left_behind = null
	drive(stay)

func on_exiting() -> void:
	left_in_frame = Engine.get_process_frames()
	hand_over()
	scene.unbind()

## Stops running the stay. The handover keeps its seat for the next scene, or sees its leaving through.
func hand_over() -> void:
	if stay == null or handover == null:
		return
	var tree: SceneTree = client.get_tree()
	tree.process_frame.disconnect(on_frame)
	tree.physics_frame.disconnect(before_step)
	stay.withdraw()
	handover.keep(stay, client.get_path())
	left_behind = stay
	stay = null
	open_steps = null

func report_connection(stay: _Stay) -> void:
	var next: _Session.Connection = stay.session.connection()
	# A closed link is reported last, by `fail`.
	if next != _Session.Connection.OFFLINE:
		set_connection(next)
	if self.stay == null:
		return
	stay.session.announce_seat()
	emit_events(stay)

func set_connection(next: _Session.Connection) -> void:
	if next == connection:
		return
	connection = next
	emit("connection_changed", [next])

## The events that one cause has queued go out together, whatever the first one's handler does.
func emit_events(stay: _Stay) -> void:
	for event: RefCounted in stay.session.events.take():
		scene.refresh()
		if event is _Events.__Announcement:
			emit(event.signal_name, event.signal_values)
		else:
			stay.act_on(event)

func on_ghost_added(id: int, ghost: Node) -> void:
	emit("ghost_added", [id, ghost])

func on_ghost_removed(id: int) -> void:
	emit("ghost_removed", [id])

func on_placement_requested(pose: Variant) -> void:
	emit("placement_requested", [pose])

func on_placed() -> void:
	emit("placed", [])

func emit(signal_name: String, values: Array) -> void:
	client.emit_signal("_logged", signal_name, values)
	var call_values: Array = [signal_name]
	call_values.append_array(values)
	client.callv("emit_signal", call_values)
	# The handler may have freed or replaced the racer.
	scene.refresh()
