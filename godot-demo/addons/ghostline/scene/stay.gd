# Generated from sdk/src/scene/stay.ts. Edit that file, not this one.
## A session and what it does to a scene. All of it outlives a reload, and moves to the new scene's client.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _CourseReporter := preload("res://addons/ghostline/scene/course_reporter.gd")
const _Events := preload("res://addons/ghostline/session/events.gd")
const _GeometrySender := preload("res://addons/ghostline/scene/geometry_sender.gd")
const _GhostStage := preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _RaceSteps := preload("res://addons/ghostline/scene/race_steps.gd")
const _Roster := preload("res://addons/ghostline/session/roster.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _SplitScreen := preload("res://addons/ghostline/scene/split_screen.gd")
const _Spot := preload("res://addons/ghostline/course/spot.gd")
const _Stay := preload("res://addons/ghostline/scene/stay.gd")
const _StepTap := preload("res://addons/ghostline/scene/step_tap.gd")
const _Stocktake := preload("res://addons/ghostline/course/solids/stocktake.gd")

## A reload takes less. After so long with no level, the server is told.
const LEVELLESS_SECONDS: float = 3.0

## What the seat was asked for with. Its course may have been left since.
var request: _JoinRequest
var reporter: _CourseReporter
var session: _Session
var steps: _RaceSteps
var split_screen: _SplitScreen
## Null unless inputs are recorded or played.
var tap: _StepTap = null
var geometry: _GeometrySender
## Whether the game may well be loading a level when it has none.
var expects_levels: bool = false
## When the scene last had a course, on the link's own clock.
var had_course_at: float = 0.0
var scene: _SceneBinding
var tree: SceneTree

func _init(wanted: _JoinRequest, binding: _SceneBinding, stock: _Stocktake) -> void:
	request = wanted
	scene = binding
	tree = binding.client.get_tree()
	session = _Session.new(_Stay.link_for(wanted), wanted.outline)
	tap = _StepTap.for_seat(binding, session)
	reporter = _CourseReporter.new(wanted, session, binding, stock)
	geometry = _GeometrySender.new(session.link, reporter)
	steps = _RaceSteps.new(session.race, binding, tree)
	split_screen = _SplitScreen.new("" + str(wanted.endpoint.url) + " " + str(wanted.hello.queue) + "/" + str(wanted.hello.room))

func move_to(binding: _SceneBinding) -> void:
	binding.placement.learn_from(scene.placement)
	binding.home = scene.home
	session.forget_listener()
	binding.slot = session.race.slot
	scene = binding
	steps.move_to(binding)
	reporter.look(binding, true)

## Whether a client that has this stay can keep it for what it wants now.
func can_serve(wanted: _JoinRequest) -> bool:
	return wanted.hello.name == request.hello.name and wanted.is_same_seat(request) and can_race(wanted)

func can_race(wanted: _JoinRequest) -> bool:
	return reporter.is_heard() or wanted.is_same_course(reporter.told)

## Due after each poll, outside a run. It may queue events.
func request_course() -> void:
	if not session.request_course() or not request.hello.follows_course:
		return
	expects_levels = true
	reporter.is_look_due = true

## Due after each poll outside a run, before the client says whether it is ready.
func tend_level() -> void:
	var awake: float = session.link.awake
	scene.refresh()
	if scene.course != null:
		had_course_at = awake
		reporter.tend(scene, session.readiness.is_due(scene.client.auto_ready))
	elif awake - had_course_at > _Stay.LEVELLESS_SECONDS:
		wait_for_level()

## The game has no level. Returns for how many seconds more its seat is worth keeping, as it may be loading one.
func wait_for_level() -> float:
	var room: _ServerMessages.__Room = session.room.latest
	if room == null or not expects_levels or not reporter.is_heard():
		return 0.0
	reporter.note_unloaded()
	return room.load_wait

## Handles the oldest message in the inbox, unless it is a countdown that must wait for a look at the level.
func handle_next() -> bool:
	var message: _ServerMessage = session.link.inbox[0]
	var verdict: _CourseReporter.Verdict = _CourseReporter.Verdict.GO
	if message.type == _ServerMessages.Type.COUNTDOWN and session.race.phase == _Race.Phase.LOBBY:
		if (message).racing:
			verdict = reporter.judge_countdown(scene)
	if verdict == _CourseReporter.Verdict.GO:
		session.handle_next(_Link.local_time())
	elif verdict == _CourseReporter.Verdict.OUTDATED:
		session.link.inbox.remove_at(0)
	else:
		session.idle()
	return verdict != _CourseReporter.Verdict.WAIT

## Carries out one of the session's events that is no signal.
func act_on(event: RefCounted) -> void:
	if event is _Events.__GhostsMoved:
		move_ghosts(event)
	elif event is _Events.__RosterChanged:
		show_roster()
	elif event is _Events.__RaceReset:
		reset_race()
	elif event is _Events.__SentBack:
		steps.feed.carry_out_correction()
	elif event is _Events.__RunOver:
		end_run()
	elif event is _Events.__RaceOver:
		end_race()
	elif event is _Events.__GeometryWanted:
		geometry.is_wanted = true
	elif event is _Events.__InputNews and tap != null:
		tap.hear(event.message)

## Due after each poll.
func tell_news() -> void:
	if tap != null:
		tap.tend(scene)
	var client: Variant = scene.client
	var is_between_races: bool = session.race.phase == _Race.Phase.LOBBY
	session.profile.tell(client.player_data, client.racer_class, session.race.outline, is_between_races)

## Due after each poll. A client is not ready before the server has its level.
func tell_level_and_readiness() -> void:
	if reporter.is_looking:
		reporter.go_on(scene)
	if geometry.is_wanted:
		geometry.go_on(scene)
	var by_default: bool = scene.client.auto_ready and not scene.client.spectator
	var is_busy: bool = reporter.is_looking or geometry.is_under_way
	if not (is_busy and session.readiness.is_due(by_default)):
		session.readiness.tell(by_default)

func respawn() -> void:
	if session.race.phase == _Race.Phase.RACING:
		steps.feed.respawn()
	else:
		scene.send_to(0)

## Its client is going, and no more steps may come.
func withdraw() -> void:
	flush()
	split_screen.withdraw()
	steps.speed.restore_smoothing()

## Gives the seat up.
func leave() -> void:
	flush()
	if tap != null:
		tap.before_leave()
	session.leave()
	scene.slot = 0
	scene.release_movers()

static func link_for(wanted: _JoinRequest) -> _Link:
	var verifier: RefCounted = _StepTap.verifier()
	return _Link.new(wanted.endpoint, wanted.hello) if verifier == null else (verifier.call("link_for", wanted.hello))

func end_run() -> void:
	expects_levels = true
	had_course_at = session.link.awake
	reporter.note_run_over(scene)

func flush() -> void:
	if session.race.phase == _Race.Phase.RACING:
		steps.feed.flush()

func move_ghosts(moved: _Events.__GhostsMoved) -> void:
	var stage: _GhostStage = scene.stage
	for ghost: _ServerMessages.__GhostState in moved.ghosts:
		stage.add_state(ghost.id, ghost.state, moved.arrival_race_time)

func show_roster() -> void:
	var roster: _Roster = session.roster
	for racer: GhostlineRacer in roster.racers(session.link.seat_id):
		scene.stage.set_racer_info(racer.id, racer.name, racer.away, roster.is_lookless(racer.id))
		if not racer.is_local:
			scene.stage.set_look(racer.id, racer.data, scene.ghost_scene_for(racer))
	scene.stage.set_cast(roster.cast)
	show_grid()

func show_grid() -> void:
	var scene: _SceneBinding = self.scene
	var slots: Dictionary = session.roster.slots
	if scene.course == null or session.race.sim > 0.0:
		return
	for id: Variant in slots.keys():
		var spot: _Spot = scene.course.spot_after(0, slots.get(id))
		var pose: Transform3D = Transform3D(Basis.IDENTITY, spot.pose.origin) if scene.course.is_2d() else spot.pose
		if scene.parts != null and scene.racer is Node3D:
			pose = scene.placement.game_pose(scene.parts, scene.course, spot)
		scene.stage.set_waiting_pose(id, pose.translated(-scene.course.origin.follow()))

func end_race() -> void:
	scene.release_movers()
	steps.speed.restore_smoothing()

func reset_race() -> void:
	steps.speed.restore_smoothing()
	steps = _RaceSteps.new(session.race, scene, tree)
	scene.slot = session.race.slot
	scene.stage.clear()
	show_roster()
	if tap == null:
		tap = _StepTap.for_seat(scene, session)
	steps.tap = tap
	if tap != null:
		tap.begin_race(scene)
