# Generated from sdk/src/course/solids/survey.ts. Edit that file, not this one.
## The solids of a course's world as they stand now, without racers and ghosts.
@tool
extends RefCounted

const _BodyShapes := preload("res://addons/ghostline/course/solids/body_shapes.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Levels := preload("res://addons/ghostline/course/solids/levels.gd")
const _Looseness := preload("res://addons/ghostline/course/solids/looseness.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Survey := preload("res://addons/ghostline/course/solids/survey.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

var solids: Array[_Solid] = []
## Whether anything but rigid and character bodies was found.
var has_scenery: bool = false
var _skipped: Array[Node] = []
var _racer_body: Node = null

func _init(course: Variant, group: _MoverGroup, racer: Node) -> void:
	var nodes: Array = level_nodes(course, racer)
	# Until a racer says otherwise, it has Godot's default mask.
	var mask: int = 1 if _racer_body == null else (_racer_body.get("collision_mask"))
	var shapes: _BodyShapes = _BodyShapes.new(mask, course.get("pixels_per_meter"))
	var exceptions: Array = ([] if _racer_body == null else _racer_body.call("get_collision_exceptions"))
	var is_2d: bool = _Level.is_2d(course)
	var zones: Array = _Level.members(course, _Level.ZONES)
	var levels: _Levels = _Levels.new(course)
	var solids_by_body: Dictionary = {}
	for node: Node in nodes:
		if not _Level.is_body(node) or is_2d != node is Node2D:
			continue
		if not _Level.share_world(course, node, is_2d):
			continue
		var found: Array[_Solid] = shapes.of(node).duplicate()
		solids_by_body.set(node, found)
		if not _Level.is_dynamic(node):
			levels.add(node, found)
	var looseness: _Looseness = _Looseness.new(course, nodes, group, levels)
	for body: Node in solids_by_body.keys():
		var is_summed: bool = not looseness.may_change(body)
		var why_loose: String = "" if is_summed else looseness.why_loose(body)
		var may_vanish: bool = not is_summed and looseness.may_vanish(body)
		var is_excepted: bool = (body is PhysicsBody3D or body is PhysicsBody2D) and _Survey.lists(exceptions, body)
		var is_dynamic: bool = _Level.is_dynamic(body)
		var mover: int = group.index_of(body)
		var to_mover: Transform3D = group.pose_of(mover).inverse()
		var openers: Array = _Zones.openers_of(body, zones)
		for solid: _Solid in solids_by_body.get(body):
			if solid.kind == _Solid.Kind.FIXED and not is_excepted and mover < 0:
				solid.opened_by = openers
			if not why_loose.is_empty():
				solid.kind = _Solid.Kind.LOOSE
				solid.why_loose = why_loose
			elif is_excepted or may_vanish or not openers.is_empty():
				solid.kind = _Solid.Kind.PASSABLE
			solid.is_summed = is_summed
			solid.mover = mover
			solid.body_id = body.get_instance_id()
			solid.transform = (to_mover * solid.transform.translated(-group.shift))
			solid.is_dynamic = is_dynamic
			solids.append(solid)
			has_scenery = has_scenery or not is_dynamic

## Whether the body with this id belongs to a racer.
func is_racers(body_id: int) -> bool:
	var body: Node = instance_from_id(body_id)
	if body == null:
		return false
	for racer: Node in _skipped:
		if _Level.holds(racer, body):
			return true
	return false

## `has` refuses an object of another class than a typed array's.
static func lists(items: Array, body: Node) -> bool:
	for item: Variant in items:
		if item == body:
			return true
	return false

## The racers of the scene's clients.
static func racers_in(nodes: Array[Node]) -> Array[Node]:
	var racers: Array[Node] = []
	for node: Node in nodes:
		if _Survey.is_client(node) and is_instance_valid(node.get("racer")):
			racers.append(node.get("racer"))
	return racers

## By name, so that a course loads without the networking.
static func is_client(node: Node) -> bool:
	var script: Script = node.get_script()
	while script != null and script.get_global_name() != "GhostlineClient":
		script = script.get_base_script()
	return script != null

func level_nodes(course: Node, racer: Node) -> Array[Node]:
	var all: Array = _Level.subtree(course.get_tree().root)
	var racers: Array = _Survey.racers_in(all)
	if racer != null:
		racers.push_front(racer)
	for each: Node in racers:
		skip_racer(each, course)
	var nodes: Array[Node] = []
	var skipping: Node = null
	for node: Node in all:
		if skipping != null and skipping.is_ancestor_of(node):
			continue
		if _skipped.has(node) or node.is_queued_for_deletion() or node.has_meta(_Level.GHOST_KEY):
			skipping = node
		else:
			nodes.append(node)
	return nodes

## The racer may be a body, a part of one, or a node that holds some.
func skip_racer(racer: Node, course: Node) -> void:
	var whole: Node = racer
	while whole != null and not _Level.is_dynamic(whole):
		whole = whole.get_parent()
	if whole == null:
		whole = racer
	if _Level.holds(whole, course):
		return
	_skipped.append(whole)
	for part: Node in _Level.subtree(whole):
		if _racer_body == null and (part is PhysicsBody3D or part is PhysicsBody2D):
			_racer_body = part
