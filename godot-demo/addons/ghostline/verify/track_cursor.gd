# Generated from sdk/src/verify/track_cursor.ts. Edit that file, not this one.
## Reads a track of the verifier's job, whose steps are asked for in order.
extends RefCounted

var steps: PackedInt32Array
var levels: PackedFloat64Array
var passed: int = 0

func _init(track: Dictionary) -> void:
	steps = PackedInt32Array(track.get("steps"))
	levels = PackedFloat64Array(track.get("values"))

func at(step: int) -> float:
	while passed < steps.size() and steps[passed] <= step:
		passed += 1
	return 0.0 if passed == 0 else levels[passed - 1]
