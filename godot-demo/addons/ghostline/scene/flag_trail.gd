# Generated from sdk/src/scene/flag_trail.ts. Edit that file, not this one.
## Where the racer has stood. It tells a new racer that the game has put on its own flag from one that has just spawned.
extends RefCounted

const _FlagTrail := preload("res://addons/ghostline/scene/flag_trail.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

const SPACING_METERS: float = 2.0

## A flag stands this near to the way.
const FLAG_METERS: float = 3.0

const MOST_PLACES: int = 4096

var places: PackedVector3Array = PackedVector3Array()

func follow(state: _State) -> void:
	if not state.grounded:
		return
	var count: int = places.size()
	if count > 0 and state.position.distance_to(places[count - 1]) < _FlagTrail.SPACING_METERS:
		return
	# The first place is the start.
	if count >= _FlagTrail.MOST_PLACES:
		places.remove_at(1)
	places.append(state.position)

## `last` is where the racer before it was, and `home` where the game spawns one by default.
func is_flag(place: Vector3, last: Vector3, home: Vector3) -> bool:
	if places.is_empty() or place.distance_to(last) < _FlagTrail.SPACING_METERS:
		return false
	if minf(place.distance_to(places[0]), place.distance_to(home)) <= _FlagTrail.FLAG_METERS:
		return false
	for earlier: Vector3 in places:
		if place.distance_to(earlier) <= _FlagTrail.FLAG_METERS:
			return true
	return false
