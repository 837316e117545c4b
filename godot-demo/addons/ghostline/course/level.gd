# Generated from sdk/src/course/level.ts. Edit that file, not this one.
## Finds the nodes that make up a course's level, wherever they stand in the tree.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Level := preload("res://addons/ghostline/course/level.gd")

const CLIENTS := "_ghostline_clients"

const COURSES := "_ghostline_courses"

const GATES := "_ghostline_gates"

const RESPAWN_POINTS := "_ghostline_respawn_points"

const ZONES := "_ghostline_zones"

const MOVERS := "_ghostline_movers"

## The metadata that marks ghosts and their stage, which are part of neither the level nor the racer.
const GHOST_KEY: String = "_ghostline_ghost"

## Whether `node` is `ancestor` or lies under it.
static func holds(ancestor: Node, node: Node) -> bool:
	return ancestor == node or ancestor.is_ancestor_of(node)

static func is_2d(course: Variant) -> bool:
	return is_instance_valid(course.get("start")) and course.get("start") is Node2D

static func course_around(node: Node) -> Node:
	var around: Node = node.get_parent()
	while around != null and not around.is_in_group(_Level.COURSES):
		around = around.get_parent()
	return around

## The nodes of a group that share a world with `course` and have no other course nearer, in tree order.
static func members(course: Node, group: String) -> Array[Node]:
	var found: Array[Node] = []
	if not course.is_inside_tree():
		return found
	var courses: Array = course.get_tree().get_nodes_in_group(_Level.COURSES)
	for node: Node in course.get_tree().get_nodes_in_group(group):
		if _Level.is_nearest(course, node, courses):
			found.append(node)
	return found

static func is_nearest(course: Node, node: Node, courses: Array[Node]) -> bool:
	if not _Level.share_world(course, node, false) and not _Level.share_world(course, node, true):
		return false
	var around: Node = node
	while around != null and not _Level.holds(around, course):
		for other: Node in courses:
			if _Level.holds(around, other):
				return false
		around = around.get_parent()
	return true

## Split screens are several viewports on one world.
static func share_world(a: Node, b: Node, is_2d: bool) -> bool:
	var first: Viewport = a.get_viewport()
	var second: Viewport = b.get_viewport()
	if first == second:
		return true
	if first == null or second == null:
		return false
	return first.find_world_2d() == second.find_world_2d() if is_2d else first.find_world_3d() == second.find_world_3d()

## `root` and all under it, in tree order.
static func subtree(root: Node) -> Array[Node]:
	var nodes: Array[Node] = [root]
	nodes.append_array(root.find_children("*", "", true, false))
	return nodes

## A joint in use listens for its bodies to leave the tree, which spares a search of the whole level.
static func joints_on(body: Node) -> Array[Node]:
	var joints: Array[Node] = []
	for connection: Dictionary in body.get_signal_connection_list("tree_exiting"):
		var listener: Object = ((connection).get("callable")).get_object()
		if listener is Joint3D or listener is Joint2D:
			joints.append(listener)
	return joints

## The other body of one of the `joints_on` this one.
static func other_end(joint: Node, body: Node) -> Node:
	var first: Node = joint.get_node_or_null(joint.get("node_a"))
	return joint.get_node_or_null(joint.get("node_b")) if first == body else first

## Whether the node itself gives the physics engine something to collide with.
static func is_body(node: Node) -> bool:
	if node is CSGShape3D:
		return node.use_collision and not (node.get_parent() is CSGShape3D)
	if _Level.is_tiled(node):
		return true
	return node is PhysicsBody3D or node is PhysicsBody2D

static func is_tiled(node: Node) -> bool:
	return node is GridMap or node is TileMapLayer

static func is_animatable(node: Node) -> bool:
	return node is AnimatableBody3D or node is AnimatableBody2D

static func is_character(node: Node) -> bool:
	return node is CharacterBody3D or node is CharacterBody2D

## A body that physics or a controller moves.
static func is_dynamic(node: Node) -> bool:
	if node is PhysicsBody3D:
		return not (node is StaticBody3D)
	return node is PhysicsBody2D and not (node is StaticBody2D)

## The node that an animation's track acts on.
static func track_target(mixer: AnimationMixer, animation: Animation, track: int) -> Node:
	var root: Node = mixer.get_node_or_null(mixer.root_node)
	if root == null or not animation.track_is_enabled(track):
		return null
	return root.get_node_or_null(animation.track_get_path(track)) as Node

## The node that a RemoteTransform moves.
static func remote_target(node: Node) -> Node:
	if node is RemoteTransform3D:
		return node.get_node_or_null(node.remote_path) as Node
	if node is RemoteTransform2D:
		return node.get_node_or_null(node.remote_path) as Node
	return null

## A node's name, unless Godot made it up: such a name differs from run to run.
static func stable_name(node: Node, fallback: String) -> String:
	var given: String = String(node.name)
	return fallback if given.is_empty() or given.begins_with("@") else given.left(100)
