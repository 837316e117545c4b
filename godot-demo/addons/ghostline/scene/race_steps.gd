# Generated from sdk/src/scene/race_steps.ts. Edit that file, not this one.
## What one race does around each of the game's physics steps: it holds the racer, or counts sim and samples it.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _GameSpeed := preload("res://addons/ghostline/scene/game_speed.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _PlacementFloor := preload("res://addons/ghostline/racer/placement/placement_floor.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _RaceSteps := preload("res://addons/ghostline/scene/race_steps.gd")
const _RacerFeed := preload("res://addons/ghostline/scene/racer_feed.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _StepTap := preload("res://addons/ghostline/scene/step_tap.gd")

## Less lag than this is the jitter of the engine's frames, and is not worth its bytes.
const LEAST_LAG_SECONDS: float = 0.01

## A racer held in mid-air learns of it this long before the start, so that its coyote time has run out.
const LET_GO_SECONDS: float = 0.3

var feed: _RacerFeed
var speed: _GameSpeed = _GameSpeed.new()
var tap: _StepTap = null
var race: _Race
var scene: _SceneBinding
var tree: SceneTree
## The racer that was last sent to the start.
var placed_instance: int = 0
## A course's movers are fixed once a race is under way, so one that has none needs no more steps.
var moverless_course: int = 0
var movers_sim: float = 0.0
var step_seconds: float = 0.0
var began_paused: bool = false

func _init(stepped: _Race, binding: _SceneBinding, scene_tree: SceneTree) -> void:
	race = stepped
	scene = binding
	tree = scene_tree
	feed = _RacerFeed.new(stepped, binding)

func move_to(binding: _SceneBinding) -> void:
	scene = binding
	feed.move_to(binding)

func keep_at_start() -> void:
	if scene.racer_instance == placed_instance:
		scene.hold()
	else:
		placed_instance = scene.racer_instance
		scene.send_to(0)

## Runs ahead of the game's physics step. Returns whether `after_step` must follow it.
func before_step(delta: float) -> bool:
	var race: _Race = self.race
	var scene: _SceneBinding = self.scene
	if speed.is_watching:
		speed.count_step(_Link.local_time())
	var counts_as_sim: bool = race.phase == _Race.Phase.RACING
	if counts_as_sim:
		# A game may spawn its racer only now.
		if placed_instance == 0 and scene.racer != null:
			keep_at_start()
		counts_as_sim = race.held_until == 0.0 or release_if_due()
	if tap != null and (counts_as_sim or race.phase == _Race.Phase.COUNTDOWN):
		tap.before_step(scene, feed)
		if tap.is_resting():
			return false
	if counts_as_sim:
		feed.prepare()
	# A handler of `placement_requested` may have left the room or the scene.
	if race.phase == _Race.Phase.LOBBY or scene.course == null:
		return false
	step_seconds = delta
	if counts_as_sim:
		began_paused = tree.paused
		race.advance_sim(0.0 if began_paused else delta)
	# Movers that were told of a pause would stand for a step after it, and slip under their rider.
	var is_frozen: bool = counts_as_sim and began_paused and race.sim == movers_sim
	if scene.course_instance != moverless_course and not is_frozen:
		movers_sim = race.sim
		var has_movers: bool = scene.course.movers.set_sim(race.sim, scene.client.get_instance_id())
		if not has_movers and race.sim > 0.0:
			moverless_course = scene.course_instance
	return race.phase != _Race.Phase.WATCHING

func after_step() -> void:
	if race.phase == _Race.Phase.COUNTDOWN:
		hold_for_start()
	if race.phase == _Race.Phase.RACING and step_seconds > 0.0:
		follow_racer()
	if tap != null:
		tap.after_step(scene, feed)

func follow_racer() -> void:
	var race: _Race = self.race
	if race.held_until > 0.0:
		scene.hold()
	elif (began_paused or tree.paused) and not moved_in_pause():
		feed.flush()
	else:
		var lag: float = _Link.local_time() + race.clock_offset - race.sim
		if lag < -_GameSpeed.MOST_LEAD_SECONDS:
			speed.stop_gaining()
		feed.sample(step_seconds, 0.0 if lag < _RaceSteps.LEAST_LAG_SECONDS else lag)

func release_if_due() -> bool:
	if not race.release_if_due(_Link.local_time()):
		return false
	feed.send_racer()
	return true

func hold_for_start() -> void:
	var scene: _SceneBinding = self.scene
	scene.hold()
	if not scene.client.auto_place or scene.racer == null or scene.course == null:
		return
	if race.time_at(_Link.local_time()) > -_RaceSteps.LET_GO_SECONDS:
		return
	_PlacementFloor.feign_standing(scene.racer, scene.course.node.get("pixels_per_meter"))

## A pause can begin or end within a step, and a racer can be exempt from it. The step is sim if the racer moved.
func moved_in_pause() -> bool:
	var has_moved: bool = feed.has_moved()
	race.advance_sim(step_seconds * (int(has_moved) - int(not began_paused)))
	return has_moved
