# Generated from sdk/src/runs/course_mark.ts. Edit that file, not this one.
## The measures by which a run knows its course. The server takes the same, in `run/course-mark.ts`.
@tool
extends RefCounted

const _CourseMark := preload("res://addons/ghostline/runs/course_mark.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

var measures: Dictionary = {}
var terms: int = 0

## `movers` are as in the course's geometry.
func _init(outline: Dictionary, movers: Array[Dictionary], racer_class: String) -> void:
	if not movers.is_empty():
		measure_movers(movers)
	measure_list("gates", outline.get("gates"))
	measure_list("zones", outline.get("zones"))
	measures.set("laps.count", outline.get("laps"))
	measures.set("start.sum", sum_of(outline.get("start")))
	measures.set("physics.rate", outline.get("tickRate"))
	if outline.get("geometrySummary") != null:
		measure_solids(outline.get("geometrySummary"))
	var tuning: Variant = outline.get("tuning")
	for each: Dictionary in outline.get("classes", []):
		if each.get("name") == racer_class:
			tuning = each.get("tuning")
	if tuning == null:
		measures.set("tuning.count", 0.0)
	else:
		measure_tuning(tuning)

## A measure that only one side has is from another release, and does not count.
func matches(mark: Dictionary) -> bool:
	for name: String in measures.keys():
		var own: float = measures.get(name)
		var slack: float = _Protocol.MARK_TOLERANCE + _Protocol.MARK_PRECISION * absf(own)
		if absf(own - mark.get(name, own)) > slack:
			return false
	return true

func measure_list(part: String, items: Array) -> void:
	measures.set("" + str(part) + ".count", float(items.size()))
	measures.set("" + str(part) + ".sum", sum_of(items))

func measure_solids(summary: Dictionary) -> void:
	measures.set("solids.count", summary.get("solids"))
	measures.set("solids.places", sum_of(summary.get("originSum")))
	measures.set("solids.sizes", summary.get("sizeSum"))
	measures.set("movers.count", summary.get("movers"))

func measure_movers(movers: Array[Dictionary]) -> void:
	var marked: Array = []
	for mover: Dictionary in movers:
		var poses: Array = mover.get("poses")
		for at in range(_Protocol.MARKED_POSES):
			marked.append(poses[floori(float(at * poses.size()) / _Protocol.MARKED_POSES)])
	measures.set("movers.paths", sum_of(marked))

func measure_tuning(tuning: Dictionary) -> void:
	measures.set("tuning.count", 1.0 + (tuning.get("moves", [])).size())
	for key: Variant in tuning.keys():
		if _CourseMark.is_number(tuning.get(key)):
			measures.set("tuning." + str(str(key)), tuning.get(key))

func sum_of(whole: Variant) -> float:
	terms = 0
	return add(whole)

func add(value: Variant) -> float:
	if _CourseMark.is_number(value):
		terms += 1
		return (value) * (1.0 + fmod(terms * _Protocol.MARK_WEIGHT_STEP, 1.0))
	var sum: float = 0.0
	if typeof(value) == Variant.Type.TYPE_ARRAY:
		for item: Variant in value:
			sum += add(item)
	elif typeof(value) == Variant.Type.TYPE_DICTIONARY:
		for key: String in _Protocol.MARKED_KEYS:
			sum += add((value).get(key))
	return sum

static func is_number(value: Variant) -> bool:
	return typeof(value) == Variant.Type.TYPE_FLOAT or typeof(value) == Variant.Type.TYPE_INT
