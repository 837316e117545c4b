# Generated from sdk/src/course/solids/loose_share.ts. Edit that file, not this one.
## Tells the developer when the referee cannot rely on much of a course.
@tool
extends RefCounted

const _LooseShare := preload("res://addons/ghostline/course/solids/loose_share.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")

## Of the size of a course's static solids.
const MUCH_SHARE: float = 0.33

## Less than this is a few props, however small the course.
const MUCH_METERS: float = 30.0

const CAUSES_TOLD: int = 3

var _meters_by_cause: Dictionary = {}
var _total: float = 0.0
var _loose: float = 0.0

func add(solid: _Solid) -> void:
	_total += solid.meters
	if solid.kind != _Solid.Kind.LOOSE or solid.is_dynamic:
		return
	_loose += solid.meters
	var before: float = _meters_by_cause.get(solid.why_loose, 0.0)
	_meters_by_cause.set(solid.why_loose, before + solid.meters)

## Empty if little is loose. It names the causes of the most, and so uses them up.
func warning() -> String:
	var meters_by_cause: Dictionary = _meters_by_cause
	var loose: float = _loose
	var total: float = _total
	if loose < _LooseShare.MUCH_METERS or loose < total * _LooseShare.MUCH_SHARE:
		return ""
	var causes: PackedStringArray = PackedStringArray()
	while causes.size() < _LooseShare.CAUSES_TOLD and not meters_by_cause.is_empty():
		var cause: String = meters_by_cause.find_key(meters_by_cause.values().max())
		causes.append(cause)
		meters_by_cause.erase(cause)
	var percent: int = roundi((100.0 * loose) / total)
	return "" + str(percent) + "% of the course is loose, because " + str("; ".join(causes)) + ". Loose solids stop no cheat, and may add the tuning's max_carry_speed. Put what never changes in the group \"ghostline_fixed\", and what can only vanish in \"ghostline_passable\"."
