# Generated from sdk/src/ghosts/playback/ghost_timeline.ts. Edit that file, not this one.
## Plays one racer's states back at a steady pace, however they arrive. Its playhead is in the sender's sim.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Arc := preload("res://addons/ghostline/motion/arc.gd")
const _GhostDelay := preload("res://addons/ghostline/ghosts/playback/ghost_delay.gd")
const _GhostForecast := preload("res://addons/ghostline/ghosts/playback/ghost_forecast.gd")
const _GhostTimeline := preload("res://addons/ghostline/ghosts/playback/ghost_timeline.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

const EXTRAPOLATION_SECONDS: float = 0.25

const LONG_GAP_SECONDS: float = 1.0

## A moving racer's states lie closer than this, unless some were lost.
const LOSS_SECONDS: float = 0.16

const MAX_STATES: int = 256

const GENTLE_SLOWING: float = 0.05

const GENTLE_SPEEDING: float = 0.03

const GENTLE_ERROR_SECONDS: float = 0.08

const RESERVE_SECONDS: float = 0.15

const SLOWEST_PACE: float = 0.6

const FASTEST_PACE: float = 1.5

const PACE_CHANGE_PER_SECOND: float = 3.0

const MENDING_SHARE: float = 0.3

const MENDING_SPEED: float = 1.5

const MAX_MENDING_SECONDS: float = 1.5

var delay: _GhostDelay = _GhostDelay.new()
## The last state at or before the playhead, and all later ones.
var states: Array[_State] = []
## The values of the states that the playhead has come up to. The caller empties it.
var due_values: Array[PackedByteArray] = []
## What to draw, once `advance` has returned true.
var position: Vector3 = Vector3.ZERO
var rotation: Quaternion = Quaternion.IDENTITY
var playhead: float = -INF
## The states on both sides of the playhead. They are the same one when no path leads on.
var from: _State = _State.new()
var to: _State = from
## In this frame the playhead only went on along its arc: nothing but the pose has changed.
var is_coasting: bool = false
## The playhead is held for want of states.
var starved: bool = false
## How many times the ghost has been moved with no path between, and how many of those skipped a gap.
var breaks: int = 0
var skips: int = 0
var _arc: _Arc = _Arc.new()
## Seconds of sim for each second of the race clock.
var _pace: float = 1.0
## The playhead keeps its pace up to this sim. Steering a ghost that is on time once a state is enough.
var _coasts_until: float = -INF
var _forecast: _GhostForecast = _GhostForecast.new()
var _drawn_time: float = -INF
var _newest_sim: float = -INF
var _valued_sim: float = -INF
## The playhead at which `from` and `to` move on.
var _reseat_at: float = -INF
## The playhead can go this far on what is known.
var _reach: float = -INF
var _path_changed: bool = false
## What is left of a wrong guess.
var _error: Vector3 = Vector3.ZERO
## By how much the sim that is drawn should trail the race clock.
var _behind_seconds: float = _GhostDelay.FIRST_SECONDS

## Takes a state, which may be doubled, late or out of order. Returns whether the present arc has changed.
func add_state(state: _State, race_time: float) -> bool:
	var index: int = states.size()
	while index > 0 and states[index - 1].sim > state.sim:
		index -= 1
	if states[index - 1].sim == state.sim if index > 0 else playhead > -INF:
		return false
	if state.sim > _newest_sim:
		# Up to the last frame only: a freeze on this side is no fault of the link.
		var awaited: bool = index > 0 and not states[index - 1].resting
		delay.note_arrival(state, race_time, _drawn_time - _newest_sim if awaited else 0.0)
		_newest_sim = state.sim
		_behind_seconds = state.lag + delay.seconds
	states.insert(index, state)
	if index <= 1:
		_path_changed = true
	if states.size() > _GhostTimeline.MAX_STATES:
		_collect_values(states[1])
		states.remove_at(1)
		_path_changed = true
	if _path_changed:
		_coasts_until = -INF
	return _path_changed

## Moves the playhead on to a new frame. False while there is nothing to draw yet.
func advance(race_time: float) -> bool:
	var elapsed: float = maxf(race_time - _drawn_time, 0.0)
	var coasted: float = playhead + elapsed * _pace
	_drawn_time = race_time
	is_coasting = coasted < _coasts_until
	if is_coasting:
		playhead = coasted
	elif not _steer(race_time - _behind_seconds, elapsed):
		return false
	if to != from:
		position = _arc.position_at(playhead)
		rotation = _arc.rotation_at(playhead)
	else:
		position = _guessed_position()
		rotation = from.rotation
	if _error != Vector3.ZERO:
		_error = _error.move_toward(Vector3.ZERO, _mending_speed() * elapsed)
		position = (position + _error)
	return true

## For how much race time the playhead will only go on along an arc with no bounce in it. Negative if it will not.
func seconds_of_plain_coasting() -> float:
	return -1.0 if _arc.has_bounce() else (_coasts_until - playhead) / _pace

## Takes the frames of such coasting that were drawn without it.
func coast_to(race_time: float) -> void:
	playhead += (race_time - _drawn_time) * _pace
	_drawn_time = race_time

func bend() -> Vector3:
	return _arc.bend

## How far the playhead is from `from` to `to`.
func share() -> float:
	return 0.0 if to == from else (playhead - from.sim) / (to.sim - from.sim)

## Moves the playhead towards the `wanted` sim. False while that is before the first state.
func _steer(wanted: float, elapsed: float) -> bool:
	if playhead == -INF:
		if states.is_empty() or wanted < states[0].sim:
			return false
		_forecast.start_at(states[0])
		_skip_to(minf(wanted, _newest_sim))
	else:
		if _path_changed:
			_mend()
		_play(wanted, elapsed)
	var is_on_time: bool = absf(wanted - playhead) <= _GhostTimeline.GENTLE_ERROR_SECONDS
	var is_gentle: bool = absf(_pace - 1.0) <= _GhostTimeline.GENTLE_SLOWING + 0.001
	var is_on_arc: bool = to != from and not from.resting and _error == Vector3.ZERO
	_coasts_until = _reseat_at if is_on_time and is_gentle and is_on_arc else -INF
	return true

func _play(wanted: float, elapsed: float) -> void:
	if from.resting:
		_pass_rest(wanted - elapsed)
	var present: float = minf(wanted, _newest_sim)
	if present - playhead - elapsed > _GhostTimeline.LONG_GAP_SECONDS or _reach < _reseat_at:
		if _skip_gap(present):
			return
	var error: float = wanted - elapsed - playhead
	var ahead: float = _newest_sim - playhead
	var pace: float = 1.0 + clampf(error, -_GhostTimeline.GENTLE_SLOWING, _GhostTimeline.GENTLE_SPEEDING)
	if ahead < 0.0:
		pace = minf(pace, 1.1 + 2.0 * ahead)
	elif error > _GhostTimeline.GENTLE_ERROR_SECONDS:
		var spare: float = minf(error - _GhostTimeline.GENTLE_ERROR_SECONDS, ahead - _GhostTimeline.RESERVE_SECONDS)
		pace += 2.0 * maxf(spare, 0.0)
	if error < -0.5:
		pace = minf(pace, 1.45 + error)
	pace = clampf(pace, _GhostTimeline.SLOWEST_PACE, _GhostTimeline.FASTEST_PACE)
	_pace = move_toward(_pace, pace, elapsed * _GhostTimeline.PACE_CHANGE_PER_SECOND)
	# Over a long frame, the pace must not carry the playhead past where it is wanted.
	var gain: float = (_pace - 1.0) * minf(elapsed, 0.2)
	var target: float = playhead + elapsed + gain
	while target >= _reseat_at and _reach >= _reseat_at:
		playhead = _reseat_at
		_reseat()
	playhead = maxf(minf(target, _reach), playhead)
	starved = target > _reach and not from.resting

## Time at rest can be skipped unseen.
func _pass_rest(wanted: float) -> void:
	while from.resting and states.size() > 1 and states[1].resting and playhead < wanted:
		playhead = minf(wanted, states[1].sim)
		if playhead >= _reseat_at:
			_reseat()

## Goes to the present, unless that lies in a stretch whose states never came.
func _skip_gap(present: float) -> bool:
	if states.size() < 2 or present < states[1].sim:
		return false
	_skip_to(present)
	return true

func _skip_to(sim: float) -> void:
	playhead = sim
	_reseat()
	_error = Vector3.ZERO
	_pace = 1.0
	starved = false
	breaks += 1
	skips += 1

## A state has changed the path under the playhead. The ghost stays where it is, and drifts onto the new one.
func _mend() -> void:
	var breaks: int = self.breaks
	var shown: Vector3 = (_path_position() + _error)
	_reseat()
	if self.breaks != breaks:
		return
	_error = (shown - _path_position())
	if _error.length() > _mending_speed() * _GhostTimeline.MAX_MENDING_SECONDS:
		_skip_to(playhead)

func _mending_speed() -> float:
	var speed: float = Vector2(to.velocity.x, to.velocity.z).length()
	var level_speed: float = speed * _GhostTimeline.MENDING_SHARE if speed > 0.1 else _GhostTimeline.MENDING_SPEED
	return maxf(level_speed, absf(_error.y) * 12.0)

## Finds the states on both sides of the playhead.
func _reseat() -> void:
	_path_changed = false
	while states.size() > 1 and states[1].sim <= playhead:
		var passed: _State = states.pop_front()
		var reached: _State = states[0]
		if passed == self.from and reached == to:
			_forecast.learn(passed, reached, _arc.bend)
			continue
		_collect_values(passed)
		if not _Arc.is_cut(passed, reached):
			_arc.join(passed, reached)
			_forecast.learn(passed, reached, _arc.bend)
			continue
		_forecast.start_at(reached)
		_error = Vector3.ZERO
		breaks += 1
	var from: _State = states[0]
	if from != to:
		_collect_values(from)
	self.from = from
	to = from
	_reseat_at = INF
	_reach = from.sim if from.resting else from.sim + _GhostTimeline.EXTRAPOLATION_SECONDS
	if states.size() == 1:
		return
	var next: _State = states[1]
	_reseat_at = next.sim
	var gap_seconds: float = 0.0 if from.resting else _reseat_at - from.sim
	if gap_seconds > _GhostTimeline.LONG_GAP_SECONDS:
		return
	_reach = INF
	if _Arc.is_cut(from, next):
		return
	to = next
	_arc.join(from, next)
	if gap_seconds > _GhostTimeline.LOSS_SECONDS:
		_forecast.fill_gap(_arc, from, next)
	if not next.game_values.is_empty():
		_collect_values(next)

func _collect_values(state: _State) -> void:
	if state.sim <= _valued_sim or state.game_values.is_empty():
		return
	_valued_sim = state.sim
	if due_values.size() < _GhostTimeline.MAX_STATES:
		due_values.append(state.game_values)

func _path_position() -> Vector3:
	return _arc.position_at(playhead) if to != from else _guessed_position()

## Where the ghost is while no arc leads on from `from`.
func _guessed_position() -> Vector3:
	var seconds: float = minf(playhead - from.sim, _GhostTimeline.EXTRAPOLATION_SECONDS)
	return from.position if from.resting else _forecast.position_after(from, seconds)
