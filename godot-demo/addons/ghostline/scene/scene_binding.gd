# Generated from sdk/src/scene/scene_binding.ts. Edit that file, not this one.
## One client's part of the scene as it is now: its racer, its course and its ghosts.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _GhostStage := preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const _Placement := preload("res://addons/ghostline/racer/placement/placement.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")

## The game places its own racer, and must do so now.
signal placement_requested(pose: Variant)
signal course_replaced
var client: Variant
var stage: _GhostStage = _GhostStage.new()
var placement: _Placement = _Placement.new()
## Null unless it is in the tree.
var racer: Node = null
var course: _Course = null
## Changes whenever `racer` does.
var racer_instance: int = 0
var course_instance: int = 0
var synced_properties: Array[NodePath] = []
var ghost_scene: PackedScene = null
var course_node: Node = null
var met_instance: int = 0
var given_instance: int = 0
var body: Node = null

func _init(owner: Variant) -> void:
	client = owner
	stage.process_mode = Node.PROCESS_MODE_ALWAYS
	owner.add_child(stage, false, Node.INTERNAL_MODE_BACK)

## Reads the client's properties again. It is due whenever the game's code may have run.
func refresh() -> void:
	var client: Variant = self.client
	var is_restyled: bool = ghost_scene != client.ghost_scene or not is_same(synced_properties, client.synced_properties)
	# This runs twice in each physics step, and nearly always nothing has changed.
	if not is_restyled and is_instance_valid(racer) and is_instance_valid(course_node):
		var is_bound: bool = client.racer == racer and client.course == course_node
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
	stage.configure(racer, course, ghost_scene, synced_properties)
	if course_instance != had_course:
		course_replaced.emit()

## Gives the client the nearest course, unless it has one.
func find_course() -> void:
	if not is_instance_valid(client.course):
		client.set("course", _Finder.course_for(client))

## The client is leaving the tree.
func unbind() -> void:
	bind(null, null)

## Sends the racer to the checkpoint after `passed` gates, or asks the game to.
func send_to(passed: int) -> void:
	if racer == null or course == null:
		return
	if client.auto_place:
		placement.place(racer, course, passed)
	else:
		placement_requested.emit(placement.game_pose(racer, course, passed))

## Undoes what the game's step did to the racer, unless the game has taken placement over.
func hold_at(passed: int) -> void:
	if racer != null and course != null and client.auto_place:
		placement.hold(racer, course, passed)

## The racer's, in metres, or far from everything when there is none.
func position() -> Vector3:
	if racer is Node3D:
		return racer.global_position
	return Vector3.INF if racer == null or course == null else course.pose_of(racer).origin

## Lets the course's movers run freely again.
func release_movers() -> void:
	if course != null and is_instance_valid(course_node):
		course.movers.release(client.get_instance_id())

## Takes the client's nodes, which may have been freed. Returns whether either has changed.
func bind(new_racer: Variant, new_course: Variant) -> bool:
	racer = body_of(new_racer) if is_instance_valid(new_racer) else null
	course_node = (new_course) if is_instance_valid(new_course) and (new_course).is_inside_tree() else null
	var racer_now: int = 0 if racer == null else racer.get_instance_id()
	var course_now: int = 0 if course_node == null else course_node.get_instance_id()
	if racer_now == racer_instance and course_now == course_instance:
		return false
	racer_instance = racer_now
	course_instance = course_now
	course = null if course_node == null else _Course.behind(course_node)
	if racer != null and course != null and racer_now != met_instance:
		met_instance = racer_now
		placement.meet(racer, course)
	return true

## The root of a car's scene may never move. Then the racer is the body in it.
func body_of(given: Node) -> Node:
	if given.get_instance_id() != given_instance or not is_instance_valid(body):
		given_instance = given.get_instance_id()
		body = _SceneBinding.moving_body_in(given)
	return body if body != null and body.is_inside_tree() else null

static func moving_body_in(root: Node) -> Node:
	if root is CollisionObject3D or root is CollisionObject2D:
		return root
	for kind: String in ["VehicleBody3D", "CharacterBody3D", "CharacterBody2D", "RigidBody3D", "RigidBody2D"]:
		for body: Node in root.find_children("*", kind, true, false):
			if body.get("freeze") != true:
				return body
	return root
