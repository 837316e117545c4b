# Generated from sdk/src/work/job_queue.ts. Edit that file, not this one.
## Gives the addon's jobs a slice of each frame, oldest first. One that no longer needs the scene goes on in a thread,
## where the platform has them. It lives in the tree's metadata, which spares an autoload.
@tool
extends RefCounted

const _Job := preload("res://addons/ghostline/work/job.gd")
const _JobQueue := preload("res://addons/ghostline/work/job_queue.gd")

const META: String = "_ghostline_jobs"

const SLICE_USEC: int = 3000

const FREED_A_STEP: int = 128

var has_threads: bool = OS.has_feature("threads")
var _tree: SceneTree
var _jobs: Array[_Job] = []
var _threads: Dictionary = {}
var _frame: int = -1
var _spent_usec: int = 0
var _is_quitting: bool = false

func _init(tree: SceneTree) -> void:
	_tree = tree
	tree.root.tree_exiting.connect(_abandon_all)

static func of(tree: SceneTree) -> _JobQueue:
	if not tree.has_meta(_JobQueue.META):
		tree.set_meta(_JobQueue.META, _JobQueue.new(tree))
	return tree.get_meta(_JobQueue.META)

## Setting the job up began at `began_usec`, and comes out of this frame's slice.
func start(job: _Job, began_usec: int) -> void:
	_spend_since(began_usec)
	if job.is_done():
		return
	# Deferred, so that the frame's other work has had its turn.
	if _jobs.is_empty():
		_tree.connect("process_frame", _work, Object.CONNECT_DEFERRED)
	_jobs.append(job)

## Keeps the items of a list that is about to be freed, and lets them go a few at a time.
func discard(items: Array) -> void:
	if items.size() <= _JobQueue.FREED_A_STEP or _is_quitting:
		return
	var job: _Job = _Job.new()
	job.each(range(0, items.size(), _JobQueue.FREED_A_STEP), _shorten.bind(items.duplicate()))
	start(job, Time.get_ticks_usec())

func _shorten(_step: int, items: Array) -> void:
	items.resize(maxi(0, items.size() - _JobQueue.FREED_A_STEP))

func _work() -> void:
	for job: _Job in _jobs.duplicate():
		if job.is_away:
			_collect(job)
		elif job.needs_no_scene and has_threads:
			_send_away(job)
		if job.is_away:
			continue
		var now: int = Time.get_ticks_usec()
		_spend_since(now)
		job.run_until(now + _JobQueue.SLICE_USEC - _spent_usec)
		_spend_since(now)
		if job.is_done():
			_remove(job)

func _spend_since(usec: int) -> void:
	if Engine.get_process_frames() != _frame:
		_spent_usec = 0
	_frame = Engine.get_process_frames()
	_spent_usec += Time.get_ticks_usec() - usec

func _send_away(job: _Job) -> void:
	var thread: Thread = Thread.new()
	job.is_away = true
	if thread.start(job.finish, Thread.PRIORITY_LOW) == Error.OK:
		_threads.set(job, thread)
	else:
		job.is_away = false

func _collect(job: _Job) -> void:
	var thread: Thread = _threads.get(job)
	if thread.is_alive() and not job.is_cancelled:
		return
	thread.wait_to_finish()
	_threads.erase(job)
	job.is_away = false

func _remove(job: _Job) -> void:
	_jobs.erase(job)
	if _jobs.is_empty():
		_tree.process_frame.disconnect(_work)

## The game is quitting.
func _abandon_all() -> void:
	_is_quitting = true
	for job: _Job in _jobs.duplicate():
		job.is_cancelled = true
		if job.is_away:
			_collect(job)
		job.abandon()
		_remove(job)
