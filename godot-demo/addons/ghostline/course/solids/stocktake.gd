# Generated from sdk/src/course/solids/stocktake.ts. Edit that file, not this one.
## A level's scenery at one moment, to tell later whether the game has built it anew.
@tool
extends RefCounted

const _Layout := preload("res://addons/ghostline/course/solids/layout.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Stocktake := preload("res://addons/ghostline/course/solids/stocktake.gd")
const _Survey := preload("res://addons/ghostline/course/solids/survey.gd")

const ROUNDING: float = 0.005

enum Change {
	NONE,
	## Solids have gone, or loose ones have come or moved. Play can do that too, and differently for each player.
	ALTERED,
	## A fixed solid is new, or has another place or shape.
	REBUILT,
}

## By body, the sum of its solids' terms in the layout.
var terms: Dictionary = {}
var loose_ids: Dictionary = {}
var restless_ids: Dictionary = {}

func _init(course: Variant, group: _MoverGroup) -> void:
	var shapes: Dictionary = {}
	group.pose(0.0)
	for solid: _Solid in _Survey.new(course, group, null).solids:
		if solid.is_dynamic:
			continue
		terms.set(solid.body_id, terms.get(solid.body_id, 0.0) + _Layout.term_of(solid, group, shapes))
		if solid.kind == _Solid.Kind.LOOSE:
			loose_ids.set(solid.body_id, true)
	group.restore()

## Takes every loose body for one that keeps moving, until a race shows which do.
func distrust_loose() -> void:
	restless_ids = loose_ids.duplicate()

## Notes the bodies that have moved since `earlier`. That they move again then means nothing.
func note_restless(earlier: _Stocktake) -> void:
	for id: Variant in terms.keys():
		if has_moved(id, earlier):
			restless_ids.set(id, true)

func change_since(earlier: _Stocktake) -> _Stocktake.Change:
	restless_ids = earlier.restless_ids.duplicate()
	note_restless(earlier)
	var is_altered: bool = terms.size() != earlier.terms.size()
	for id: Variant in terms.keys():
		if earlier.terms.has(id) and not has_moved(id, earlier):
			continue
		if not loose_ids.has(id) and not earlier.loose_ids.has(id):
			return _Stocktake.Change.REBUILT
		is_altered = is_altered or not earlier.restless_ids.has(id)
	return _Stocktake.Change.ALTERED if is_altered else _Stocktake.Change.NONE

func has_moved(id: int, earlier: _Stocktake) -> bool:
	return earlier.terms.has(id) and absf(terms.get(id) - earlier.terms.get(id)) > _Stocktake.ROUNDING
