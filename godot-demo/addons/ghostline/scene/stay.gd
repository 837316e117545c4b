# Generated from sdk/src/scene/stay.ts. Edit that file, not this one.
## A session and what it does to a scene. All of it outlives a reload, and moves to the new scene's client.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _CourseVersions := preload("res://addons/ghostline/course/course_versions.gd")
const _Events := preload("res://addons/ghostline/session/events.gd")
const _GhostStage := preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _RaceSteps := preload("res://addons/ghostline/scene/race_steps.gd")
const _Roster := preload("res://addons/ghostline/session/roster.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _SplitScreen := preload("res://addons/ghostline/scene/split_screen.gd")
const _Spot := preload("res://addons/ghostline/course/spot.gd")

var request: _JoinRequest
var session: _Session
var steps: _RaceSteps
var split_screen: _SplitScreen
var is_geometry_wanted: bool = false
var scene: _SceneBinding
var tree: SceneTree

func _init(wanted: _JoinRequest, binding: _SceneBinding) -> void:
	request = wanted
	scene = binding
	tree = binding.client.get_tree()
	session = _Session.new(_Link.new(wanted.endpoint, wanted.hello), wanted.outline)
	steps = _RaceSteps.new(session.race, binding, tree)
	split_screen = _SplitScreen.new("" + str(wanted.endpoint.url) + " " + str(wanted.hello.room))

func move_to(binding: _SceneBinding) -> void:
	binding.placement.learn_from(scene.placement)
	session.forget_listener()
	binding.slot = session.race.slot
	scene = binding
	steps.move_to(binding)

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
	elif event is _Events.__RaceOver:
		scene.release_movers()
	elif event is _Events.__GeometryWanted:
		is_geometry_wanted = true

func tell_profile() -> void:
	var client: Variant = scene.client
	var is_between_races: bool = session.race.phase == _Race.Phase.LOBBY
	session.profile.tell(client.player_data, client.racer_class, request.outline, is_between_races)

## It stays wanted while the scene has no course.
func send_geometry() -> void:
	scene.refresh()
	if scene.course == null:
		return
	is_geometry_wanted = false
	var geometry: Dictionary = scene.course.geometry(scene.racer)
	var is_current: bool = session.link.agreement.has("course-2")
	session.send_geometry(geometry if is_current else _CourseVersions.geometry_for_protocol_2(geometry))

func respawn() -> void:
	if session.race.phase == _Race.Phase.RACING:
		steps.feed.respawn()
	else:
		scene.send_to(0)

## Its client is going, and no more steps may come.
func withdraw() -> void:
	flush()
	split_screen.withdraw()

## Gives the seat up.
func leave() -> void:
	flush()
	session.leave()
	scene.slot = 0
	scene.release_movers()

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
		scene.stage.set_racer_info(racer.id, racer.name, racer.away, racer.bot)
		if not racer.is_local:
			scene.stage.set_look(racer.id, racer.data, ghost_scene_for(racer))
	scene.stage.set_cast(roster.cast)
	show_grid()

func ghost_scene_for(racer: GhostlineRacer) -> PackedScene:
	var pick: Callable = scene.client.pick_ghost_scene
	if not pick.is_valid():
		return null
	var picked: Variant = pick.call(racer)
	if picked == null or picked is PackedScene:
		return picked
	push_warning("Ghostline: pick_ghost_scene must return a PackedScene or null. The ghost uses ghost_scene.")
	return null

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

func reset_race() -> void:
	steps = _RaceSteps.new(session.race, scene, tree)
	scene.slot = session.race.slot
	scene.stage.clear()
	show_roster()
