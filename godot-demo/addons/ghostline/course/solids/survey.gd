# Generated from sdk/src/course/solids/survey.ts. Edit that file, not this one.
## The solids of a course's world as they stand now, without racers and ghosts. They are there when `job` is done.
@tool
extends RefCounted

const _BodyShapes := preload("res://addons/ghostline/course/solids/body_shapes.gd")
const _Cells := preload("res://addons/ghostline/course/solids/cells.gd")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _JobQueue := preload("res://addons/ghostline/work/job_queue.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Levels := preload("res://addons/ghostline/course/solids/levels.gd")
const _Looseness := preload("res://addons/ghostline/course/solids/looseness.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _Racers := preload("res://addons/ghostline/course/solids/racers.gd")
const _Snapshot := preload("res://addons/ghostline/course/solids/snapshot.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

## A static body is leaving the tree before it has been read. It can still be, by finishing the job at once.
signal losing_body
var solids: Array[_Solid] = []
var racers: _Racers
## The poses of the moving bodies at sim 0.
var mover_poses: Array[Transform3D] = []
## In nodes and cells, as far as that is known at once.
var size: int
var _queue: _JobQueue
var _group: _MoverGroup
var _shift: Vector3
var _viewport: Node
var _is_2d: bool
var _doors: Dictionary
var _snapshot: _Snapshot
var _shapes: _BodyShapes
var _levels: _Levels
var _looseness: _Looseness
var _movers_solids: Dictionary = {}
## Each body's solids.
var _lists: Array = []
## A solid of the body that is being judged, which holds the verdict for all of them.
var _judged: _Solid = _Solid.new(null, Transform3D.IDENTITY, true)

func _init(course: Variant, group: _MoverGroup, racer: Node, job: _Job) -> void:
	var tree: SceneTree = course.get_tree()
	_queue = _JobQueue.of(tree)
	_group = group
	_shift = group.shift
	_viewport = course.get_viewport()
	_is_2d = _Level.is_2d(course)
	_doors = _Zones.doors_of(course)
	racers = _Racers.new(course, racer)
	_shapes = _BodyShapes.new(racers.mask, course.get("pixels_per_meter"), job)
	group.pose(0.0)
	_snapshot = _Snapshot.new(tree.root, racers.wholes)
	_levels = _Levels.new(course)
	_looseness = _Looseness.new(course, group, _levels, _snapshot.variables, job)
	for index in range(group.bodies.size()):
		read_mover(index)
	group.restore()
	size = _snapshot.size()
	tree.node_removed.connect(on_node_removed)
	job.each(range(_snapshot.nodes.size()), read_with_parts)
	job.each(_lists, gather)
	job.each(solids, _levels.add)
	job.add(_levels.end_body)
	job.each(_snapshot.nodes, _looseness.inspect)
	job.each(solids, classify)
	job.add(stop_watching.bind(tree))

func _notification(what: int) -> void:
	if what == Object.NOTIFICATION_PREDELETE:
		_queue.discard(solids)

## A mover may also shift or switch the shapes in a body, so these are read at sim 0 too.
func read_mover(index: int) -> void:
	mover_poses.append(_group.pose_of(index))
	if not _group.bodies[index].is_present():
		return
	var body: Node = _group.bodies[index].node
	var cells: _Cells = _Cells.new(body) if _Level.is_tiled(body) else null
	_movers_solids.set(body, _shapes.of(body, body.get("global_transform"), cells))

func read_with_parts(index: int) -> void:
	var first: int = _snapshot.nodes.size()
	if not _snapshot.open(index):
		return
	read(index)
	for inner in range(first, _snapshot.nodes.size()):
		if _snapshot.poses[inner] != null:
			read(inner)

func read(index: int) -> void:
	var body: Node = _snapshot.nodes[index]
	if not _Level.is_dynamic(body):
		_looseness.count(body)
	if _is_2d != body is Node2D or not is_instance_valid(_viewport):
		return
	if not _Level.share_world(_viewport, body, _is_2d):
		return
	if _movers_solids.has(body):
		_lists.append(_movers_solids.get(body))
	else:
		_lists.append(_shapes.of(body, _snapshot.poses[index], _snapshot.cells.get(body)))

func gather(found: Array[_Solid]) -> void:
	solids.append_array(found)

func classify(solid: _Solid) -> void:
	if solid.body_id != _judged.body_id:
		judge(solid.body_id)
	var judged: _Solid = _judged
	if solid.kind == _Solid.Kind.FIXED:
		solid.opened_by = judged.opened_by
	if judged.kind != _Solid.Kind.FIXED:
		solid.kind = judged.kind
	if judged.kind == _Solid.Kind.LOOSE:
		solid.why_loose = judged.why_loose
	solid.is_summed = judged.is_summed
	solid.mover = judged.mover
	solid.transform = (judged.transform * solid.transform.translated(-_shift))

func judge(body_id: int) -> void:
	var judged: _Solid = _Solid.new(null, Transform3D.IDENTITY, true)
	_judged = judged
	judged.body_id = body_id
	var body: Node = instance_from_id(body_id)
	judged.is_summed = body != null and not _looseness.may_change(body)
	if body == null:
		judged.kind = _Solid.Kind.LOOSE
		return
	judged.mover = _group.index_of(body)
	judged.transform = pose_of(judged.mover).inverse()
	var is_excepted: bool = racers.passes_through(body_id)
	var openers: Array = _Zones.openers_of(body, _doors)
	if not is_excepted and judged.mover < 0:
		judged.opened_by = openers
	judged.why_loose = "" if judged.is_summed else _looseness.why_loose(body)
	var may_vanish: bool = not judged.is_summed and _looseness.may_vanish(body)
	if not judged.why_loose.is_empty():
		judged.kind = _Solid.Kind.LOOSE
	elif is_excepted or may_vanish or not openers.is_empty():
		judged.kind = _Solid.Kind.PASSABLE

## Of the moving body with this index at sim 0, or of the world for -1.
func pose_of(mover: int) -> Transform3D:
	return Transform3D.IDENTITY if mover < 0 else mover_poses[mover]

## Children leave first, so a body is still whole when the first of them does.
func on_node_removed(node: Node) -> void:
	var parent: Node = node.get_parent()
	var is_shape: bool = parent != null and _Looseness.is_shape_of(node, parent)
	var body: Node = (parent if is_shape else node)
	if not _Level.is_body(body) or _Level.is_dynamic(body) or _snapshot.leaves_out(body):
		return
	stop_watching(node.get_tree())
	losing_body.emit()

func stop_watching(tree: SceneTree) -> void:
	if tree.node_removed.is_connected(on_node_removed):
		tree.node_removed.disconnect(on_node_removed)
