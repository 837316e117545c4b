# Generated from sdk/src/course/solids/surfaces.ts. Edit that file, not this one.
## A course's solids. It remembers the level as it was loaded: that is what every client has in common, whatever has
## fallen, opened or appeared since.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Geometry := preload("res://addons/ghostline/course/solids/geometry.gd")
const _Layout := preload("res://addons/ghostline/course/solids/layout.gd")
const _LooseShare := preload("res://addons/ghostline/course/solids/loose_share.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Summary := preload("res://addons/ghostline/course/solids/summary.gd")
const _Surfaces := preload("res://addons/ghostline/course/solids/surfaces.gd")
const _Survey := preload("res://addons/ghostline/course/solids/survey.gd")

const ROUNDING_METERS: float = 0.1

## Of the level as it was loaded. They are known once `summary` has been asked for.
var layout: float = 0.0
var loose_layout: float = 0.0
var _course: Variant
var _loaded: _Survey = null
var _summary: Dictionary = {}
var _gates: int = 0

func _init(course: Variant) -> void:
	_course = course

func note_level(group: _MoverGroup) -> void:
	group.pixels_per_meter = _course.get("pixels_per_meter")
	group.pose(0.0)
	var survey: _Survey = _Survey.new(_course, group, null)
	_summary = _Summary.of(survey.solids, group)
	layout = _Layout.of(survey.solids, group, false)
	loose_layout = _Layout.of(survey.solids, group, true)
	group.restore()
	_loaded = survey
	_gates = gates_hash()

## Null for a level with no collision.
func summary(group: _MoverGroup) -> Variant:
	if not loaded(group).has_scenery:
		return null
	return _summary.duplicate(true)

func geometry(group: _MoverGroup, racer: Node) -> Dictionary:
	var loaded: _Survey = self.loaded(group)
	group.pose(0.0)
	var survey: _Survey = _Survey.new(_course, group, racer)
	if group.shift != Vector3.ZERO:
		_Surfaces.undo_rounding(loaded.solids, survey.solids)
	var solids: Array = _Surfaces.merged(loaded.solids, survey)
	var geometry: _Geometry = _Geometry.new(solids, group)
	group.restore()
	if not geometry.excess.is_empty():
		push_warning("Ghostline: the level's collision " + str(geometry.excess) + ". The course is raced without surfaces, so jumps off thin air and paths through walls go unnoticed. Use simpler collision shapes, or turn off \"check_surfaces\" on the GhostlineCourse.")
	var looseness: String = _LooseShare.warning(solids)
	if geometry.excess.is_empty() and not looseness.is_empty():
		push_warning("Ghostline: " + str(looseness))
	return geometry.to_json()

## New gates mean that the game has put another level under the same course node.
func loaded(group: _MoverGroup) -> _Survey:
	if _loaded == null or not _loaded.has_scenery or _gates != gates_hash():
		note_level(group)
	return _loaded

func gates_hash() -> int:
	var ids: Array[int] = []
	for gate: Node in _Gates.of(_course):
		ids.append(gate.get_instance_id())
	return ids.hash()

## A floating origin leaves every solid a hair from where it was, which must not count as a change.
static func undo_rounding(before: Array[_Solid], now: Array[_Solid]) -> void:
	var by_body: Dictionary = {}
	for index in range(before.size() - 1, -1, -1):
		(by_body.get_or_add(before[index].body_id, [])).append(before[index])
	for solid: _Solid in now:
		var earlier: _Solid = (by_body.get(solid.body_id, [])).pop_back()
		if earlier == null or not earlier.transform.basis.is_equal_approx(solid.transform.basis):
			continue
		var meters: float = earlier.transform.origin.distance_to(solid.transform.origin)
		if meters < _Surfaces.ROUNDING_METERS:
			solid.transform = earlier.transform

## The solids of now. Those that changed since the level was loaded are loose, and also stand where they were.
static func merged(before: Array[_Solid], now: _Survey) -> Array[_Solid]:
	var unmatched: Dictionary = {}
	for solid: _Solid in before:
		unmatched.set(_Surfaces.key_of(solid), solid)
	var known: Dictionary = unmatched.duplicate()
	var solids: Array = now.solids.duplicate()
	for solid: _Solid in now.solids:
		var key: Array = _Surfaces.key_of(solid)
		var earlier: _Solid = known.get(key)
		if earlier == null or earlier.kind == _Solid.Kind.LOOSE:
			solid.kind = _Solid.Kind.LOOSE
		elif earlier.is_open and solid.kind == _Solid.Kind.FIXED:
			solid.kind = _Solid.Kind.PASSABLE
		unmatched.erase(key)
	for gone: _Solid in unmatched.values():
		if not is_instance_valid(gone.source) or gone.mover >= 0 or gone.is_dynamic or now.is_racers(gone.body_id):
			continue
		var trace: _Solid = _Solid.new(gone.source, gone.transform, false)
		trace.kind = _Solid.Kind.LOOSE
		solids.append(trace)
	return solids

## A solid on a mover is the same wherever the mover is.
static func key_of(solid: _Solid) -> Array:
	if solid.mover >= 0:
		return [solid.body_id]
	return [solid.body_id, solid.transform]
