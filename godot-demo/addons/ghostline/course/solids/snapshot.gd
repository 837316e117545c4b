# Generated from sdk/src/course/solids/snapshot.ts. Edit that file, not this one.
## What must be read of a level in one go, because games change it from their first frame on: which nodes there are,
## where the bodies stand, their cells, and what scripts keep in variables. Most nodes of a large level are the shapes
## and meshes inside its bodies, so past the first bodies those are left for `open`.
@tool
extends RefCounted

const _Cells := preload("res://addons/ghostline/course/solids/cells.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _ScriptVariables := preload("res://addons/ghostline/course/solids/script_variables.gd")
const _Snapshot := preload("res://addons/ghostline/course/solids/snapshot.gd")

const BODIES_OPENED: int = 64

## A body with more children holds other things than its own shapes and meshes.
const MOST_OWN_PARTS: int = 8

## In tree order, but for those that `open` has added. Racers and ghosts are left out.
var nodes: Array = []
## For each of `nodes` that is a body, its global transform. Otherwise null.
var poses: Array = []
var cells: Dictionary = {}
var variables: _ScriptVariables = _ScriptVariables.new()
var _left_out: Array[Node] = []
var _racers: Dictionary = {}
var _opened: Dictionary = {}
var _opens_left: float = _Snapshot.BODIES_OPENED

func _init(root: Node, racers: Array[Node]) -> void:
	for racer: Node in racers:
		_racers.set(racer, true)
	add([root])
	_opens_left = INF

## In nodes and cells.
func size() -> int:
	var count: int = nodes.size()
	for each: _Cells in cells.values():
		count += each.count()
	return count

## Appends what lies inside the body at `index`, unless that is here already. False if it is no body of the level.
func open(index: int) -> bool:
	var before: Variant = poses[index]
	if before == null or not is_instance_valid(nodes[index]):
		return false
	if _opened.has(index):
		return true
	var body: Node = nodes[index]
	if is_racer_or_ghost(body):
		nodes[index] = null
		return false
	var first: int = nodes.size()
	add(body.get_children(true))
	# The body may have moved since, with all in it.
	for inner in range(first, nodes.size()):
		var pose: Variant = poses[inner]
		if pose != null:
			poses[inner] = _Snapshot.carried(pose, body, before)
	return true

## Whether a node is part of a racer, of a ghost, or of something that was on its way out.
func leaves_out(node: Node) -> bool:
	if is_racer_or_ghost(node):
		return true
	for index in range(_left_out.size()):
		if is_instance_valid(_left_out[index]) and _Level.holds(_left_out[index], node):
			return true
	return false

func add(siblings: Array[Node]) -> void:
	for node: Node in siblings:
		if node.is_queued_for_deletion():
			_left_out.append(node)
		elif _opens_left > 0.0 or node.get_child_count(true) > _Snapshot.MOST_OWN_PARTS:
			add_opened(node)
		elif node is PhysicsBody3D:
			nodes.append(node)
			poses.append(node.get_global_transform())
		elif node is PhysicsBody2D:
			nodes.append(node)
			poses.append(node.get_global_transform())
		else:
			add_opened(node)

func add_opened(node: Node) -> void:
	if is_racer_or_ghost(node):
		_left_out.append(node)
		return
	if node.get_script() != null:
		variables.note(node)
	var is_body: bool = _Level.is_body(node)
	if is_body:
		_opens_left -= 1.0
		_opened.set(nodes.size(), true)
		if _Level.is_tiled(node):
			cells.set(node, _Cells.new(node))
	nodes.append(node)
	poses.append(node.get("global_transform") if is_body else null)
	if node.get_child_count(true) > 0:
		add(node.get_children(true))

func is_racer_or_ghost(node: Node) -> bool:
	return _racers.has(node) or node.has_meta(_Level.GHOST_KEY)

## A pose inside `body`, as it was when `body` had the pose `before`.
static func carried(pose: Variant, body: Node, before: Variant) -> Variant:
	var now: Variant = body.get("global_transform")
	if now == before or typeof(pose) != typeof(before):
		return pose
	if body is Node2D:
		var flat_back: Transform2D = (before * (now).affine_inverse())
		return (flat_back * pose)
	var back: Transform3D = (before * (now).affine_inverse())
	return (back * pose)
