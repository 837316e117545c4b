# Generated from sdk/src/ghosts/playback/ghost_delay.ts. Edit that file, not this one.
## Decides how far behind the race clock one ghost is drawn, from how its states have been arriving.
extends RefCounted

const _GhostDelay := preload("res://addons/ghostline/ghosts/playback/ghost_delay.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

const LEAST_SECONDS: float = 0.32

const MOST_SECONDS: float = 0.58

const FIRST_SECONDS: float = 0.45

const FIRST_HOLD_SECONDS: float = 4.0

const STALL_SECONDS: float = 0.36

const STALL_HOLD_SECONDS: float = 14.0

const RELAXING_RATE: float = 0.03

const SPACING_SECONDS: float = 0.23

const WINDOW_SECONDS: float = 1.0

## The delay, without the sender's lag.
var seconds: float = _GhostDelay.FIRST_SECONDS
var _peak_seconds: float = _GhostDelay.FIRST_SECONDS
var _hold_until: float = INF
## The least arrival minus sim, in this window and the one before.
var _quickest_seconds: float = INF
var _quickest_before_seconds: float = INF
var _window_ends: float = -INF

## `state` is the newest so far. Until it came, `waited_seconds` had passed since the sim of the one before.
func note_arrival(state: _State, race_time: float, waited_seconds: float) -> void:
	if _hold_until == INF:
		_hold_until = race_time + _GhostDelay.FIRST_HOLD_SECONDS
	if race_time >= _window_ends:
		_window_ends = race_time + _GhostDelay.WINDOW_SECONDS
		_quickest_before_seconds = _quickest_seconds
		_quickest_seconds = INF
	_quickest_seconds = minf(_quickest_seconds, race_time - state.sim)
	var relaxed: float = maxf(race_time - _hold_until, 0.0) * _GhostDelay.RELAXING_RATE
	var delay: float = maxf(_peak_seconds - relaxed, _GhostDelay.LEAST_SECONDS)
	var needed: float = waited_seconds - state.lag
	if needed > _GhostDelay.STALL_SECONDS:
		# The next stall may well be longer than this one.
		delay = clampf(2.0 * needed - _GhostDelay.LEAST_SECONDS, delay, _GhostDelay.MOST_SECONDS)
		if needed > (delay + _GhostDelay.LEAST_SECONDS) / 2.0 - 0.05:
			_peak_seconds = delay
			_hold_until = race_time + _GhostDelay.STALL_HOLD_SECONDS
	# On a path too slow for the usual range, a later ghost beats one that is always starved.
	var quickest: float = minf(_quickest_seconds, _quickest_before_seconds)
	seconds = maxf(delay, quickest - state.lag + _GhostDelay.SPACING_SECONDS)
