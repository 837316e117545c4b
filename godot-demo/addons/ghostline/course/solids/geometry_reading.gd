# Generated from sdk/src/course/solids/geometry_reading.ts. Edit that file, not this one.
## Reads a course's solids as one racer meets them, and its movers' paths. `geometry` is whole when `job` is done.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Geometry := preload("res://addons/ghostline/course/solids/geometry.gd")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _JobQueue := preload("res://addons/ghostline/work/job_queue.gd")
const _LooseShare := preload("res://addons/ghostline/course/solids/loose_share.gd")
const _Merger := preload("res://addons/ghostline/course/solids/merger.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _MoverPath := preload("res://addons/ghostline/course/movers/mover_path.gd")
const _Origin := preload("res://addons/ghostline/course/origin.gd")
const _Packing := preload("res://addons/ghostline/course/solids/packing.gd")
const _Survey := preload("res://addons/ghostline/course/solids/survey.gd")
const _Tally := preload("res://addons/ghostline/course/solids/tally.gd")

var job: _Job = _Job.new()
var geometry: _Geometry
var _group: _MoverGroup
var _origin: _Origin
var _loose_share: _LooseShare = _LooseShare.new()
var _is_posing: bool = false

func _init(course: Variant, group: _MoverGroup, origin: _Origin, loaded: _Tally, racer: Node, form: _Packing.Form) -> void:
	var began_usec: int = Time.get_ticks_usec()
	var job: _Job = self.job
	_group = group
	_origin = origin
	geometry = _Geometry.new(group.pixels_per_meter, job)
	job.after(loaded.job)
	var survey: _Survey = _Survey.new(course, group, racer, job)
	_Merger.new(loaded.solids, survey, group.shift != Vector3.ZERO, job)
	job.each(survey.solids, _loose_share.add)
	job.each(survey.solids, geometry.copy_shape)
	job.add(read_movers)
	job.add(stop_posing)
	job.add(geometry.write.bind(survey.solids, form))
	if form != _Packing.Form.FILE:
		job.add(geometry.keep_only_deflated)
	job.paused.connect(stop_posing)
	_JobQueue.of(course.get_tree()).start(job, began_usec)

## Tells the developer what the referee will miss.
func warn() -> void:
	if not geometry.excess.is_empty():
		push_warning("Ghostline: the level's collision " + str(geometry.excess) + ". The course is raced without surfaces, so jumps off thin air and paths through walls go unnoticed. Use simpler collision shapes, or turn off \"check_surfaces\" on the GhostlineCourse.")
		return
	var looseness: String = _loose_share.warning()
	if not looseness.is_empty():
		push_warning("Ghostline: " + str(looseness))

func read_movers() -> void:
	var count: int = _group.bodies.size()
	if geometry.has_room_for_movers(count):
		job.each(range(count), read_mover)

func read_mover(index: int) -> void:
	start_posing()
	var path: _MoverPath = _MoverPath.new(_group.bodies[index], _group)
	job.each(range(1, path.steps + 1), sample.bind(path))
	job.add(add_mover.bind(path, index))

func sample(step: int, path: _MoverPath) -> void:
	start_posing()
	path.sample(step)

func add_mover(path: _MoverPath, index: int) -> void:
	start_posing()
	var is_known: bool = path.conclude()
	geometry.add_mover(path.to_json(index), is_known)

func start_posing() -> void:
	if not _is_posing:
		_group.shift = _origin.follow()
	_is_posing = true

## The game never sees a mover out of its place.
func stop_posing() -> void:
	if _is_posing:
		_group.restore()
	_is_posing = false
