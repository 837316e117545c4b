# Generated from sdk/src/course/solids/merger.ts. Edit that file, not this one.
## Makes loose the solids of a survey that have changed since the level was loaded, and adds them where they were.
@tool
extends RefCounted

const _Job := preload("res://addons/ghostline/work/job.gd")
const _Merger := preload("res://addons/ghostline/course/solids/merger.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Survey := preload("res://addons/ghostline/course/solids/survey.gd")

const ROUNDING_METERS: float = 0.1

## A small part of what the referee allows a loose solid to have moved.
const SETTLING_METERS: float = 2.0

var _now: _Survey
var _job: _Job
var _has_shifted: bool
var _known: Dictionary = {}
var _matched: Dictionary = {}
## By body, its solids of before, and how many of them have been paired with one of now.
var _before_by_body: Dictionary = {}
var _paired_by_body: Dictionary = {}

func _init(before: Array[_Solid], now: _Survey, has_shifted: bool, job: _Job) -> void:
	_now = now
	_job = job
	_has_shifted = has_shifted
	job.each(before, sort_by_body)
	job.each(now.solids, undo_drift)
	job.each(before, know)
	job.each(now.solids, compare)
	job.add(add_traces)

func sort_by_body(solid: _Solid) -> void:
	if not _has_shifted and not solid.is_dynamic:
		return
	(_before_by_body.get_or_add(solid.body_id, [])).append(solid)

## A floating origin leaves every solid a hair from where it was, and a crate settles for a while after loading.
## Either would make the course another revision in every session, with a leaderboard of its own.
func undo_drift(solid: _Solid) -> void:
	if not _has_shifted and not solid.is_dynamic:
		return
	var before: Array = _before_by_body.get(solid.body_id, [])
	var index: int = _paired_by_body.get(solid.body_id, 0)
	_paired_by_body.set(solid.body_id, index + 1)
	if index >= before.size():
		return
	var earlier: Transform3D = (before[index]).transform
	var meters: float = earlier.origin.distance_to(solid.transform.origin)
	var is_rounding: bool = meters < _Merger.ROUNDING_METERS and earlier.basis.is_equal_approx(solid.transform.basis)
	if is_rounding or (solid.is_dynamic and meters < _Merger.SETTLING_METERS):
		solid.transform = earlier

func know(solid: _Solid) -> void:
	_known.set(_Merger.key_of(solid), solid)

func compare(solid: _Solid) -> void:
	var earlier: _Solid = _known.get(_Merger.key_of(solid))
	if earlier == null or earlier.kind == _Solid.Kind.LOOSE:
		solid.kind = _Solid.Kind.LOOSE
	elif earlier.is_open and solid.kind == _Solid.Kind.FIXED:
		solid.kind = _Solid.Kind.PASSABLE
	if earlier != null:
		_matched.set(earlier, true)

func add_traces() -> void:
	_job.each(_known.values(), add_trace)

func add_trace(gone: _Solid) -> void:
	if _matched.has(gone) or not is_instance_valid(gone.source) or gone.mover >= 0 or gone.is_dynamic:
		return
	if _now.racers.hold(gone.body_id):
		return
	var trace: _Solid = _Solid.new(gone.source, gone.transform, false)
	trace.kind = _Solid.Kind.LOOSE
	_now.solids.append(trace)

## A solid on a mover is the same wherever the mover is.
static func key_of(solid: _Solid) -> Array:
	if solid.mover >= 0:
		return [solid.body_id]
	return [solid.body_id, solid.transform]
