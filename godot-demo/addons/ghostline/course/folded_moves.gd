# Generated from sdk/src/course/folded_moves.ts. Edit that file, not this one.
## Version 1 of a course has no budgets, so there each move's limits hold all the time.
@tool
extends RefCounted

const _FoldedMoves := preload("res://addons/ghostline/course/folded_moves.gd")

## The largest values that version 1 of a tuning takes.
const MOST_SPEED: float = 10000.0

const MOST_AIR_JUMPS: int = 100

const MOST_TOKENS: int = 1000

## Makes `old`, which is `outline` without what version 1 lacks, pass the play that `outline` does.
static func widen(old: Dictionary, outline: Dictionary) -> void:
	for zone: Dictionary in outline.get("zones"):
		if zone.get("kind") == "water" or zone.get("kind") == "ladder":
			(old.get("zones")).append(_FoldedMoves.as_boost(zone))
	if outline.get("tuning") == null:
		return
	var tuning: Dictionary = outline.get("tuning")
	for move: Dictionary in tuning.get("moves", []):
		_FoldedMoves.add(old.get("tuning"), move, outline.get("tickRate"))

## In a boost zone, even one that adds no speed, a racer is held up.
static func as_boost(zone: Dictionary) -> Dictionary:
	var boost: Dictionary = zone.duplicate()
	var still: Dictionary = {
		"x": 0.0,
		"y": 0.0,
		"z": 0.0,
	}
	boost.set("kind", "boost")
	boost.set("velocity", still)
	boost.set("seconds", 0.0)
	return boost

static func add(tuning: Dictionary, move: Dictionary, tick_rate: float) -> void:
	var snap_speed: float = (move.get("snapDistance")) * tick_rate
	for key: String in ["maxHorizontalSpeed", "maxRiseSpeed"]:
		var speed: float = maxf(snap_speed, move.get(key))
		tuning.set(key, clampf(speed, tuning.get(key), _FoldedMoves.MOST_SPEED))
	tuning.set("maxFallSpeed", clampf(snap_speed, tuning.get("maxFallSpeed"), _FoldedMoves.MOST_SPEED))
	tuning.set("gravity", (tuning.get("gravity")) * (move.get("gravityScale")))
	tuning.set("airControl", _FoldedMoves.MOST_SPEED)
	if (move.get("maxRiseSpeed")) <= 0.0 and snap_speed <= 0.0:
		return
	tuning.set("airJumps", _FoldedMoves.MOST_AIR_JUMPS)
	tuning.set("impulseTokens", _FoldedMoves.MOST_TOKENS)
