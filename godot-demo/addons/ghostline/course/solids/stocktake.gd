# Generated from sdk/src/course/solids/stocktake.ts. Edit that file, not this one.
## Tells whether the game has built a level anew since an earlier stocktake. It knows when `job` is done.
@tool
extends RefCounted

const _Job := preload("res://addons/ghostline/work/job.gd")
const _JobQueue := preload("res://addons/ghostline/work/job_queue.gd")
const _Stocktake := preload("res://addons/ghostline/course/solids/stocktake.gd")
const _Tally := preload("res://addons/ghostline/course/solids/tally.gd")

const ROUNDING: float = 0.005

enum Change {
	NONE,
	## Solids have gone, or loose ones have come or moved. Play can do that too, and differently for each player.
	ALTERED,
	## A fixed solid is new, or has another place or shape.
	REBUILT,
}

var job: _Job = _Job.new()
var tally: _Tally
var change: _Stocktake.Change = _Stocktake.Change.NONE
## Bodies that are known to move. That they move again means nothing.
var restless_ids: Dictionary = {}

## It is not done before `loaded` is.
func _init(now: _Tally, loaded: _Tally, earlier: _Stocktake, queue: _JobQueue) -> void:
	tally = now
	if loaded != null:
		job.after(loaded.job)
	job.after(now.job)
	if earlier != null:
		job.after(earlier.job)
		job.add(compare.bind(earlier))
	var began_usec: int = Time.get_ticks_usec()
	if now.job.is_done() and now.solids.size() <= _Tally.SMALL_SIZE:
		job.finish()
	queue.start(job, began_usec)

## Takes every loose body for one that keeps moving, until a race shows which do. For one with no `earlier`.
func distrust_loose() -> void:
	restless_ids = tally.loose_ids

## Due when both are done.
func keep_restless_of(earlier: _Stocktake) -> void:
	restless_ids.merge(earlier.restless_ids)

func compare(earlier: _Stocktake) -> void:
	if earlier.tally.has_lost_body or tally.terms.size() != earlier.tally.terms.size():
		change = _Stocktake.Change.ALTERED
	job.each(tally.terms.keys(), compare_body.bind(earlier))

func compare_body(id: int, earlier: _Stocktake) -> void:
	var before: _Tally = earlier.tally
	if before.terms.has(id):
		if absf(tally.terms.get(id) - before.terms.get(id)) <= _Stocktake.ROUNDING:
			return
		restless_ids.set(id, true)
	if not tally.loose_ids.has(id) and not before.loose_ids.has(id):
		change = _Stocktake.Change.REBUILT
	elif change == _Stocktake.Change.NONE and not earlier.restless_ids.has(id):
		change = _Stocktake.Change.ALTERED
