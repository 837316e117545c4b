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

const BODIES_OPENED: int = 200

## A body with more children holds other things than its own shapes and meshes.
const MOST_OWN_PARTS: int = 8

## In tree order, but for those that `open` has added. Racers and ghosts are left out.
var nodes: Array = []
## For each of `nodes` that is a body, its global transform. Otherwise null.
var poses: Array = []
var cells: Dictionary = {}
var variables: _ScriptVariables = _ScriptVariables.new()
var _left_out: Array[Node] = []
var _opened: Dictionary = {}
var _opens_left: float = _Snapshot.BODIES_OPENED

func _init(root: Node, racers: Array[Node]) -> void:
	_left_out.assign(racers)
	add([root])
	_opens_left = INF

## In nodes and cells.
func size() -> int:
	var count: int = nodes.size()
	for each: _Cells in cells.values():
		count += each.count()
	return count

## Appends what lies inside the body at `index`, unless that is here already.
func open(index: int) -> void:
	var before: Variant = poses[index]
	if before == null or _opened.has(index):
		return
	var body: Node = nodes[index]
	var first: int = nodes.size()
	add(body.get_children(true))
	# The body may have moved since, with all in it.
	for inner in range(first, nodes.size()):
		var pose: Variant = poses[inner]
		if pose != null:
			poses[inner] = _Snapshot.carried(pose, body, before)

## Whether a node is part of a racer, of a ghost, or of something that was on its way out.
func leaves_out(node: Node) -> bool:
	for index in range(_left_out.size()):
		if is_instance_valid(_left_out[index]) and _Level.holds(_left_out[index], node):
			return true
	return false

func add(siblings: Array[Node]) -> void:
	for node: Node in siblings:
		if _left_out.has(node):
			continue
		if node.is_queued_for_deletion() or node.has_meta(_Level.GHOST_KEY):
			_left_out.append(node)
			continue
		nodes.append(node)
		var children: int = node.get_child_count(true)
		# This loop is the longest step of all, and these are most of what it meets.
		if node is PhysicsBody3D:
			poses.append(node.get_global_transform())
		elif node is PhysicsBody2D:
			poses.append(node.get_global_transform())
		elif not add_other(node):
			if children > 0:
				add(node.get_children(true))
			continue
		if _opens_left > 0.0 or children > _Snapshot.MOST_OWN_PARTS:
			open_now(node)

## Returns whether it is a body all the same.
func add_other(node: Node) -> bool:
	if node.get_script() != null:
		variables.note(node)
	var is_body: bool = not (node is MeshInstance3D) and _Level.is_body(node)
	poses.append(node.get("global_transform") if is_body else null)
	if is_body and _Level.is_tiled(node):
		cells.set(node, _Cells.new(node))
	return is_body

func open_now(body: Node) -> void:
	_opens_left -= 1.0
	_opened.set(nodes.size() - 1, true)
	if body.get_script() != null:
		variables.note(body)
	add(body.get_children(true))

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
