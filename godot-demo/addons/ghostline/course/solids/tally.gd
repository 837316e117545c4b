# Generated from sdk/src/course/solids/tally.ts. Edit that file, not this one.
## A level's solids at one moment, and the sums that tell it from other levels. They are there when `job` is done.
@tool
extends RefCounted

const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _JobQueue := preload("res://addons/ghostline/work/job_queue.gd")
const _Layout := preload("res://addons/ghostline/course/solids/layout.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Summary := preload("res://addons/ghostline/course/solids/summary.gd")
const _Survey := preload("res://addons/ghostline/course/solids/survey.gd")
const _Tally := preload("res://addons/ghostline/course/solids/tally.gd")

## A level of no more nodes and cells than this is read at once.
const SMALL_SIZE: int = 120

var job: _Job = _Job.new()
var solids: Array[_Solid]
## Whether anything but rigid and character bodies was found.
var has_scenery: bool = false
var summary: _Summary
var layout: float = 0.0
var loose_layout: float = 0.0
## By body, the sum of its solids' terms in the layout.
var terms: Dictionary = {}
var loose_ids: Dictionary = {}
## A static body left before it was read, and may be missing.
var has_lost_body: bool = false
## The process frame that it is of.
var frame: int = Engine.get_process_frames()
var _gates_hash: int
var _is_exact: bool
var _queue: _JobQueue

## One that `is_exact` loses no body: it holds the game up if it has to.
func _init(course: Variant, group: _MoverGroup, is_exact: bool) -> void:
	var began_usec: int = Time.get_ticks_usec()
	_is_exact = is_exact
	_queue = _JobQueue.of(course.get_tree())
	_gates_hash = _Tally.gates_hash_of(course)
	group.pixels_per_meter = course.get("pixels_per_meter")
	var survey: _Survey = _Survey.new(course, group, null, job)
	survey.losing_body.connect(on_losing_body)
	solids = survey.solids
	summary = _Summary.new(group)
	job.each(solids, add.bind(survey))
	if survey.size <= _Tally.SMALL_SIZE:
		job.finish()
	_queue.start(job, began_usec)

func _notification(what: int) -> void:
	if what == Object.NOTIFICATION_PREDELETE:
		_queue.discard(solids)

## New gates mean that the game has put another level under the same course node.
func has_gates_of(course: Node) -> bool:
	return _gates_hash == _Tally.gates_hash_of(course)

static func gates_hash_of(course: Node) -> int:
	var ids: Array[int] = []
	for gate: Node in _Gates.of(course):
		ids.append(gate.get_instance_id())
	return ids.hash()

func add(solid: _Solid, survey: _Survey) -> void:
	if solid.is_dynamic:
		return
	has_scenery = true
	var carrier: Transform3D = survey.pose_of(solid.mover)
	if solid.is_summed:
		summary.add(solid, carrier)
	var term: float = _Layout.term_of(solid, carrier)
	terms.set(solid.body_id, terms.get(solid.body_id, 0.0) + term)
	if solid.kind == _Solid.Kind.LOOSE:
		loose_layout += term
		loose_ids.set(solid.body_id, true)
	else:
		layout += term

func on_losing_body() -> void:
	if _is_exact:
		job.finish()
	else:
		has_lost_body = true
