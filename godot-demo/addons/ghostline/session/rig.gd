# Generated from sdk/src/session/rig.ts. Edit that file, not this one.
## The scene's side of a session: one client's racer, course and ghosts, and the way to its signals. A session
## outlives a scene reload by taking the new client's rig.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _GhostStage := preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const _Placement := preload("res://addons/ghostline/racer/placement/placement.gd")
const _Rig := preload("res://addons/ghostline/session/rig.gd")

## Asks the client to emit one of its signals. The game's handlers run at once, and may leave or change the scene.
signal announced(signal_name: String, values: Array)
## Has the client bring the fields below up to date. It is due whenever the game's code may have run.
var refresh: Callable
## Null unless it is in the tree.
var racer: Node = null
var course: GhostlineCourse = null
## Changes whenever `racer` does.
var racer_instance: int = 0
var course_instance: int = 0
var racer_state: int = 0
var synced_properties: Array[NodePath] = []
var ghost_scene: PackedScene = null
var auto_place: bool = true
var auto_ready: bool = true
var client: Node
var stage: _GhostStage
var placement: _Placement = _Placement.new()
var met_instance: int = 0
var given_instance: int = 0
var body: Node = null

func _init(owner: Node, ghost_stage: _GhostStage, update: Callable) -> void:
	refresh = update
	client = owner
	stage = ghost_stage

## Takes the client's nodes, which may have been freed. Returns whether either has changed.
func bind(new_racer: Variant, new_course: Variant) -> bool:
	racer = body_of(new_racer) if is_instance_valid(new_racer) else null
	course = (new_course) if is_instance_valid(new_course) and (new_course).is_inside_tree() else null
	var racer_now: int = 0 if racer == null else racer.get_instance_id()
	var course_now: int = 0 if course == null else course.get_instance_id()
	if racer_now == racer_instance and course_now == course_instance:
		return false
	racer_instance = racer_now
	course_instance = course_now
	if racer != null and course != null and racer_now != met_instance:
		met_instance = racer_now
		placement.meet(racer, course._model)
	return true

func announce(signal_name: String, values: Variant = []) -> void:
	announced.emit(signal_name, values)

## Sends the racer to the checkpoint after `passed` gates, or asks the game to.
func send_to(passed: int) -> void:
	if racer == null or course == null:
		return
	if auto_place:
		placement.place(racer, course._model, passed)
	else:
		announce("placement_requested", [placement.game_pose(racer, course._model, passed)])

## Undoes what the game's step did to the racer, unless the game has taken placement over.
func hold_at(passed: int) -> void:
	if auto_place and racer != null and course != null:
		placement.hold(racer, course._model, passed)

## The racer's, in metres, or far from everything when there is none.
func position() -> Vector3:
	if racer is Node3D:
		return racer.global_position
	return Vector3.INF if racer == null or course == null else course._model.pose_of(racer).origin

## The root of a car's scene may never move. Then the racer is the body in it.
func body_of(given: Node) -> Node:
	if given.get_instance_id() != given_instance or not is_instance_valid(body):
		given_instance = given.get_instance_id()
		body = _Rig.moving_body_in(given)
	return body if body != null and body.is_inside_tree() else null

static func moving_body_in(root: Node) -> Node:
	if root is CollisionObject3D or root is CollisionObject2D:
		return root
	for kind: String in ["VehicleBody3D", "CharacterBody3D", "CharacterBody2D", "RigidBody3D", "RigidBody2D"]:
		for body: Node in root.find_children("*", kind, true, false):
			if body.get("freeze") != true:
				return body
	return root
