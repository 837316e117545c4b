# Generated from sdk/src/scene/split_screen.ts. Edit that file, not this one.
## Keeps clients that share a room and a world out of each other's way. Their racers leave from one spot, so they must
## not collide, and each ghost is drawn once: not for a racer who is there in person, and not by two clients.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _PlacementJoints := preload("res://addons/ghostline/racer/placement/placement_joints.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _SplitScreen := preload("res://addons/ghostline/scene/split_screen.gd")

## The instance ids of all sessions' objects, oldest first.
static var everyone: Array[int] = []
## False while this is the only session, and has nothing to undo.
var is_needed: bool = false
var address: String
var seat_id: int = -1
var scene_id: int = 0
## What the exceptions below were made for.
var parted_ids: Array[int] = []
## In pairs: the instance id of one of this racer's bodies, and the RID of a body that it passes through.
var exceptions: Array = []

## `room_address` is equal for the clients of one room.
func _init(room_address: String) -> void:
	address = room_address
	_SplitScreen.everyone.append(get_instance_id())
	for id in _SplitScreen.everyone:
		var each: _SplitScreen = instance_from_id(id) as _SplitScreen
		if each != null:
			each.is_needed = true

## Once a frame while `is_needed`, after the ghosts are drawn.
func update(scene: _SceneBinding, seat: int, is_racing: bool) -> void:
	scene_id = scene.get_instance_id()
	seat_id = seat
	var racer_ids: Array[int] = []
	var shown_ids: Array[int] = []
	var is_older: bool = true
	var ids: Array[int] = _SplitScreen.everyone.duplicate()
	for id in ids:
		var other: _SplitScreen = instance_from_id(id) as _SplitScreen
		if other == null:
			_SplitScreen.everyone.erase(id)
		elif other == self:
			is_older = false
		elif is_beside(other):
			var beside: _SceneBinding = instance_from_id(other.scene_id)
			if is_racing:
				racer_ids.append(beside.racer_instance)
			shown_ids.append(other.seat_id)
			if is_older:
				shown_ids.append_array(beside.stage.cast_ids())
	scene.stage.veil(shown_ids)
	if not racer_ids.is_empty():
		racer_ids.push_front(scene.racer_instance)
	if racer_ids.hash() != parted_ids.hash():
		part(racer_ids)
	is_needed = _SplitScreen.everyone.size() > 1

## The client has left the room, or its scene has gone.
func withdraw() -> void:
	var nobody: Array[int] = []
	scene_id = 0
	part(nobody)

func is_beside(other: _SplitScreen) -> bool:
	var racer: Node = self.racer()
	var partner: Node = other.racer()
	if racer == null or partner == null or racer == partner or other.address != address:
		return false
	return _Level.share_world(racer, partner, racer is Node2D)

func racer() -> Node:
	var scene: _SceneBinding = instance_from_id(scene_id) as _SceneBinding
	var node: Node = null if scene == null else (instance_from_id(scene.racer_instance) as Node)
	return node if node != null and node.is_inside_tree() else null

## Lets the first of these racers pass through the others, and nothing else that it did not before.
func part(racer_ids: Array[int]) -> void:
	for index in range(0, exceptions.size(), 2):
		var body: Object = instance_from_id(exceptions[index])
		var passed: RID = exceptions[index + 1]
		if body is PhysicsBody3D:
			PhysicsServer3D.body_remove_collision_exception(body.get_rid(), passed)
		elif body is PhysicsBody2D:
			PhysicsServer2D.body_remove_collision_exception(body.get_rid(), passed)
	exceptions.clear()
	parted_ids = racer_ids
	for index in range(1, racer_ids.size()):
		for own: Node in _SplitScreen.bodies_of(racer_ids[0]):
			for theirs: Node in _SplitScreen.bodies_of(racer_ids[index]):
				except(own, theirs)

func except(own: Node, theirs: Node) -> void:
	if (own.call("get_collision_exceptions")).has(theirs):
		return
	own.call("add_collision_exception_with", theirs)
	exceptions.append_array([own.get_instance_id(), theirs.call("get_rid")])

static func bodies_of(racer_id: int) -> Array[Node]:
	var racer: Object = instance_from_id(racer_id)
	var bodies: Array[Node] = []
	if not (racer is PhysicsBody3D or racer is PhysicsBody2D):
		return bodies
	bodies.append(racer)
	bodies.append_array(_PlacementJoints.bodies_tied_to(racer))
	return bodies
