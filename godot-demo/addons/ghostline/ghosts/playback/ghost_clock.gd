# Generated from sdk/src/ghosts/playback/ghost_clock.ts. Edit that file, not this one.
## The race clock as ghosts follow it. Half of a dropped frame is made up over the next ones, so that no ghost leaps.
extends RefCounted

const _GhostClock := preload("res://addons/ghostline/ghosts/playback/ghost_clock.gd")

## A longer frame is a freeze, after which ghosts belong in the present.
const LONGEST_EASED_SECONDS: float = 0.15

const REPAY_SHARE: float = 0.1

const LEARNING_SHARE: float = 0.2

var _race_time: float = -INF
var _usual_seconds: float = _GhostClock.LONGEST_EASED_SECONDS
var _owed_seconds: float = 0.0

## Call it once a frame.
func follow(race_time: float) -> float:
	var elapsed: float = race_time - _race_time
	_race_time = race_time
	if elapsed < 0.0 or elapsed > _GhostClock.LONGEST_EASED_SECONDS:
		_owed_seconds = 0.0
		return race_time
	var excess: float = elapsed - _usual_seconds
	_usual_seconds += excess * _GhostClock.LEARNING_SHARE
	if excess > _usual_seconds:
		_owed_seconds += excess / 2.0
	elif _owed_seconds > 0.0:
		_owed_seconds = maxf(0.0, _owed_seconds - elapsed * _GhostClock.REPAY_SHARE)
	return race_time - _owed_seconds
