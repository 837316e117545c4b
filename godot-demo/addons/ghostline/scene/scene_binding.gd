# Generated from sdk/src/scene/scene_binding.ts. Edit that file, not this one.
## One client's part of the scene as it is now: its racer, its course and its ghosts.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _GhostStage := preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const _Placement := preload("res://addons/ghostline/racer/placement/placement.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _Spot := preload("res://addons/ghostline/course/spot.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

## The game places its own racer, and must do so now.
signal placement_requested(pose: Variant)
signal placed
signal course_replaced
var client: Variant
var stage: _GhostStage = _GhostStage.new()
var placement: _Placement = _Placement.new()
## The racer's body. Null unless it is in the tree.
var racer: Node = null
## Valid while `racer` is.
var parts: _RacerParts = null
var course: _Course = null
## Changes whenever `racer` does.
var racer_instance: int = 0
var course_instance: int = 0
## The racer's place on the grid, from 1, or 0 for the start.
var slot: int = 0
## Where the game's first racer was before anything placed it, on the course.
var home: Vector3 = Vector3.INF
var synced_properties: Array[NodePath] = []
var ghost_scene: PackedScene = null
var course_node: Node = null
var opacity: float = -1.0
var met_parts: _RacerParts = null
## The client's `racer` and `model`, as `parts` was made from them.
var given_racer: Node = null
var given_model: Node = null
## The gate count of the checkpoint that the racer was last sent to.
var destination: int = 0
## How often it has been sent.
var sendings: int = 0
var alternative: int = 0
var respawn_point: int = -1

func _init(owner: Variant) -> void:
	client = owner
	stage.process_mode = Node.PROCESS_MODE_ALWAYS
	owner.add_child(stage, false, Node.INTERNAL_MODE_BACK)

## Reads the client's properties again. It is due whenever the game's code may have run.
func refresh() -> void:
	var client: Variant = self.client
	if client.ghost_opacity != opacity:
		take_opacity()
	var is_restyled: bool = ghost_scene != client.ghost_scene or not is_same(synced_properties, client.synced_properties)
	# This runs twice in each physics step, and nearly always nothing has changed.
	if not is_restyled and is_instance_valid(racer) and is_instance_valid(course_node):
		var is_bound: bool = client.racer == given_racer and client.model == given_model and client.course == course_node
		if is_bound and (racer).is_inside_tree() and (course_node).is_inside_tree():
			return
	if not client.is_inside_tree():
		return
	# A client that outlives its scene goes on with the next scene's course, or takes a new seat if that differs.
	var had_course: int = course_instance
	if had_course == 0:
		find_course()
	if not (bind(client.racer, client.course) or is_restyled) or course == null:
		return
	ghost_scene = client.ghost_scene
	synced_properties = client.synced_properties
	var parts: _RacerParts = null if racer == null else self.parts
	stage.parts = parts
	stage.configure(null if parts == null else parts.look(), course, ghost_scene, synced_properties)
	if course_instance != had_course:
		course_replaced.emit()

## Gives the client the nearest course, unless it has one.
func find_course() -> void:
	if not is_instance_valid(client.course):
		client.set("course", _Finder.course_for(client))

## The client is leaving the tree.
func unbind() -> void:
	bind(null, null)

## Sends the racer to the checkpoint after `passed` gates, or to a respawn point by its index, or asks the game to.
func send_to(passed: int, by_alternative: int = 0, point: int = -1) -> void:
	destination = passed
	alternative = by_alternative
	respawn_point = point
	sendings += 1
	look_for_model()
	if racer == null or parts == null or course == null:
		return
	var spot: _Spot = self.spot(course)
	if client.auto_place:
		placement.place(parts, course, spot)
		placed.emit()
	else:
		placement_requested.emit(placement.game_pose(parts, course, spot))

## Undoes what the game's step did to the racer since it was sent, unless the game has taken placement over.
func hold() -> void:
	if racer == null or parts == null or course == null or not client.auto_place:
		return
	placement.hold(parts, course, spot(course))

## The racer's on the course, in metres, or far from everything when there is none.
func position() -> Vector3:
	if racer == null or course == null:
		return Vector3.INF
	var place: Vector3 = racer.global_position if racer is Node3D else course.pose_of(racer).origin
	return (place - course.origin.follow())

## How far the racer is from where it was last sent.
func meters_from_destination() -> float:
	if racer == null or course == null:
		return INF
	var point: Vector3 = placement.point_at(racer, spot(course))
	return course.pose_of(racer).origin.distance_to(point)

## Learns from a state of the racer how to place it, and how its ghosts should look.
func observe(state: _State) -> void:
	if parts != null and parts.has_had_model:
		look_for_model()
	if parts == null or course == null:
		return
	placement.observe(parts, course, state.velocity)
	stage.lift_meters = placement.model_lift_meters()
	stage.observe_racer(state)

## The scene that the game picks for this racer's ghost, or null.
func ghost_scene_for(racer: GhostlineRacer) -> PackedScene:
	var pick: Callable = client.pick_ghost_scene
	if not pick.is_valid():
		return null
	var picked: Variant = pick.call(racer)
	if picked == null or picked is PackedScene:
		return picked
	push_warning("Ghostline: pick_ghost_scene must return a PackedScene or null. The ghost uses ghost_scene.")
	return null

## Lets the course's movers run freely again.
func release_movers() -> void:
	if course != null and is_instance_valid(course_node):
		course.movers.release(client.get_instance_id())

## Takes the client's nodes, which may have been freed. Returns whether either has changed.
func bind(new_racer: Variant, new_course: Variant) -> bool:
	var parts_before: _RacerParts = parts
	racer = body_of(new_racer) if is_instance_valid(new_racer) else null
	course_node = (new_course) if is_instance_valid(new_course) and (new_course).is_inside_tree() else null
	var racer_now: int = 0 if racer == null else racer.get_instance_id()
	var course_now: int = 0 if course_node == null else course_node.get_instance_id()
	if racer_now == racer_instance and course_now == course_instance and parts == parts_before:
		return false
	racer_instance = racer_now
	course_instance = course_now
	course = null if course_node == null else _Course.behind(course_node)
	if racer != null and parts != null and course != null and parts != met_parts:
		if met_parts == null:
			home = position()
		met_parts = parts
		placement.meet(parts, course)
		stage.lift_meters = placement.model_lift_meters()
	return true

func body_of(given: Node) -> Node:
	if not given.is_inside_tree():
		return null
	var model: Node = client.model if is_instance_valid(client.model) else null
	var is_same_racer: bool = is_same(given, given_racer) and is_same(model, given_model)
	if parts == null or not is_same_racer or not is_instance_valid(parts.body):
		given_racer = given
		given_model = model
		parts = _RacerParts.new(given, model)
	return parts.body if parts.body.is_inside_tree() else null

func look_for_model() -> void:
	if racer == null or parts == null or given_model != null or not parts.is_outdated():
		return
	given_racer = null
	refresh()

func spot(on: _Course) -> _Spot:
	var at_point: _Spot = null if respawn_point < 0 else on.spot_at_point(respawn_point, destination)
	return on.spot_after(destination, slot, alternative) if at_point == null else at_point

func take_opacity() -> void:
	opacity = client.ghost_opacity
	stage.set_opacity(opacity)
