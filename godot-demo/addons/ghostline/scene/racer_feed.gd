# Generated from sdk/src/scene/racer_feed.ts. Edit that file, not this one.
## Feeds one race with the local racer's states, and cuts their path where the racer was placed.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _FlagTrail := preload("res://addons/ghostline/scene/flag_trail.gd")
const _FramePace := preload("res://addons/ghostline/scene/frame_pace.gd")
const _GateTracker := preload("res://addons/ghostline/racer/gate_tracker.gd")
const _GoalWatch := preload("res://addons/ghostline/racer/goal_watch.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _RacerFeed := preload("res://addons/ghostline/scene/racer_feed.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateSampler := preload("res://addons/ghostline/racer/sampling/state_sampler.gd")

## A racer node that takes another's place this near to it carries on. Any other counts as a respawn.
const SWAP_METERS: float = 0.5

## A racer that the game places is there when it is this near, or has jumped most of the way.
const ARRIVED_METERS: float = 0.2

const JUMP_METERS: float = 2.0

const LANDING_METERS: float = 4.0

## A racer that is out of the tree for no longer than this has only been given a new parent.
const NEW_PARENT_SECONDS: float = 0.25

## Rounding leaves a placed racer nearer to its point than this.
const STILL_METERS: float = 0.001

const NO_PLACEMENT: int = -1

## Where the racer was last sampled, in metres.
var position: Vector3 = Vector3.ZERO
## The gate count of the checkpoint on which the racer is yet to be sampled.
var destination: int = _RacerFeed.NO_PLACEMENT
var pace: _FramePace = _FramePace.new()
var race: _Race
var scene: _SceneBinding
var sampler: _StateSampler = _StateSampler.new()
var goal: _GoalWatch = _GoalWatch.new()
var trail: _FlagTrail = _FlagTrail.new()
var racer_instance: int = 0
var parts: _RacerParts = null
## The racer that has left the tree, and the sim at which it did.
var absent_instance: int = 0
var absent_since: float = 0.0
## The client's `current_move` when it was last looked at.
var named_move: String = ""
var has_begun: bool = false
var is_on_last_leg: bool = false

func _init(fed: _Race, binding: _SceneBinding) -> void:
	race = fed
	scene = binding

## The new scene's racer counts as a respawn, unless the game has put it on a flag of its own.
func move_to(binding: _SceneBinding) -> void:
	scene = binding
	racer_instance = 0

## Before a physics step. The step will move a racer that the game has just placed, so look for it now.
func prepare() -> void:
	if scene.racer_instance != racer_instance:
		meet_racer()
	if destination != _RacerFeed.NO_PLACEMENT and not scene.client.auto_place:
		cut_if_arrived()
	if pace.moves_in_frames:
		pace.before_step(scene)

## After a physics step that counts as sim.
func sample(delta: float, lag: float) -> void:
	var scene: _SceneBinding = self.scene
	# The game may have replaced its racer in this very step.
	if scene.racer_instance != racer_instance:
		meet_racer()
	if scene.parts != parts:
		take_parts()
	var sim: float = pace.stamp(scene, race.sim, delta, position)
	if destination != _RacerFeed.NO_PLACEMENT:
		if sim == _FramePace.SKIP:
			sim = race.sim
		# Once more after the game's step, so that the state after the cut is on the very point.
		scene.hold()
		cut_if_arrived()
	var racer: Node = scene.racer
	var course: _Course = scene.course
	if racer == null or course == null:
		flush()
		return
	if sim == _FramePace.SKIP:
		return
	if goal.is_touched and _GoalWatch.ends_run(scene.position().distance_to(position), delta):
		flush()
	sampler.contact.reported = scene.client.grounded
	var racer_state: int = scene.client.racer_state
	if scene.client.current_move != named_move:
		name_move(scene.client.current_move)
	var states: Array = sampler.step(racer, course, sim, delta, lag, racer_state, scene.synced_properties)
	var before: Vector3 = position
	position = sampler.position
	if not states.is_empty():
		scene.observe(states[states.size() - 1])
		send(states)
	if not is_on_last_leg:
		return
	var gates: _GateTracker = race.gates
	goal.look(racer, course, gates.finish_ahead(position, _GoalWatch.WATCHED_METERS), position, sim)
	# The wait for a beat would come out of the finish's stall credit.
	if gates.meets_finish(before, position):
		flush()

## Sends the path up to the last step. A game that stops just past a gate must not wait for a beat.
func flush() -> void:
	var states: Array = sampler.flush()
	if goal.is_touched:
		goal.note_told()
		states.append(sampler.state_at_goal())
	if not states.is_empty():
		send(states)

## Since its last sample. To be placed is not to move.
func has_moved() -> bool:
	if scene.racer == null or scene.position() == position:
		return false
	return (destination == _RacerFeed.NO_PLACEMENT or scene.meters_from_destination() > _RacerFeed.STILL_METERS)

func respawn() -> void:
	# A correction that is yet to be carried out keeps its destination.
	if destination == _RacerFeed.NO_PLACEMENT or sampler.correction == race.correction:
		flush()
		destination = race.gates.passed
	send_racer()

## Sends the racer to its destination: by the alternative that it took, or the respawn point that it has touched since.
func send_racer() -> void:
	var gates: _GateTracker = race.gates
	if destination != gates.passed:
		scene.send_to(destination)
	else:
		scene.send_to(destination, gates.alternative(), gates.respawn_point())

func carry_out_correction() -> void:
	destination = race.gates.passed
	send_racer()

func meet_racer() -> void:
	var scene: _SceneBinding = self.scene
	if scene.course == null:
		return
	var is_swap: bool = racer_instance != 0 and scene.position().distance_to(position) <= _RacerFeed.SWAP_METERS
	var is_back: bool = scene.racer_instance == absent_instance and race.sim - absent_since <= _RacerFeed.NEW_PARENT_SECONDS
	absent_instance = racer_instance if scene.racer == null else 0
	absent_since = race.sim
	racer_instance = scene.racer_instance
	if scene.racer == null:
		return
	take_parts()
	if is_swap or (is_back and is_where_it_left()):
		return
	var is_late: bool = has_begun or race.sim > 0.0
	if not has_begun:
		has_begun = true
		position = scene.position()
		sampler.gates = race.gates
		var first: _State = sampler.begin(scene.racer, scene.course, scene.client.racer_state, scene.synced_properties)
		var states: Array[_State] = [first]
		scene.observe(first)
		send(states)
	if not is_late:
		return
	var is_free: bool = destination == _RacerFeed.NO_PLACEMENT and race.server_knows("routes")
	if is_free and trail.is_flag(scene.position(), position, scene.home):
		sampler.cut(race.correction)
	else:
		respawn()

func is_where_it_left() -> bool:
	return scene.position().distance_to(position) <= _RacerFeed.JUMP_METERS

## A name that is too long for the wire is cut short.
func name_move(title: String) -> void:
	named_move = title
	var sent: String = title.left(_Protocol.MAX_MOVE_NAME_BYTES)
	while sent.to_utf8_buffer().size() > _Protocol.MAX_MOVE_NAME_BYTES:
		sent = sent.left(-1)
	sampler.move_name = sent

func take_parts() -> void:
	parts = scene.parts
	sampler.take_parts(parts)

func cut_if_arrived() -> void:
	var scene: _SceneBinding = self.scene
	if scene.racer == null or scene.course == null:
		return
	var meters: float = scene.meters_from_destination()
	var moved: float = scene.position().distance_to(position)
	var has_landed: bool = moved > _RacerFeed.JUMP_METERS and meters < minf(moved / 2.0, _RacerFeed.LANDING_METERS)
	if meters > _RacerFeed.ARRIVED_METERS and not has_landed:
		return
	destination = _RacerFeed.NO_PLACEMENT
	sampler.cut(race.correction)

func send(states: Array[_State]) -> void:
	race.send_states(states)
	trail.follow(states[states.size() - 1])
	is_on_last_leg = race.gates.is_on_last_leg()
