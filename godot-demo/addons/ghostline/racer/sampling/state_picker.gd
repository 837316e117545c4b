# Generated from sdk/src/racer/sampling/state_picker.ts. Edit that file, not this one.
## Chooses which physics steps to send, so that arcs between them follow the racer's path. A budget keeps a jittery
## racer from flooding the link.
extends RefCounted

const _Arc := preload("res://addons/ghostline/motion/arc.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StatePicker := preload("res://addons/ghostline/racer/sampling/state_picker.gd")

## Every racer sends at the same race times, so that the server can pass a whole room's states on in one message.
const BEAT_SECONDS: float = 4.0 / 30.0

## Keeps rounding from putting a beat off by a step.
const HAIR_SECONDS: float = 0.001

## A state this recent stands in for the one on the beat.
const FRESH_SECONDS: float = 0.018

## The referee takes a longer move for several.
const LONGEST_GAP_SECONDS: float = 0.155

const RESTING_PERIOD_SECONDS: float = 0.9

const STATES_PER_SECOND: float = 11.5

const BURST_STATES: float = 12.0

const JOLT_SPEED: float = 1.0

const PUSH_OFF_SPEED: float = 2.0

const PUSH_OFF_PROOF_SECONDS: float = 0.06

const STRAY_METERS: float = 0.012

const STILL_SPEED: float = 0.02

const STILL_SECONDS: float = 0.2

const SAME_ROTATION: float = 0.9999995

const SHARP_TURN: float = 0.96

## The states to send, in order. The caller empties it.
var picked: Array[_State] = []
## The newest sample.
var last: _State = _State.new()
## The first step from this sim on is the next beat.
var beat_sim: float = _StatePicker.BEAT_SECONDS - _StatePicker.HAIR_SECONDS
var _sent: _State = last
## The samples since the sent state.
var _trail: Array[_State] = []
var _arc: _Arc = _Arc.new()
var _touched_sim: float = -1.0
var _budget: float = _StatePicker.BURST_STATES
## The velocity that a step adds when nothing hits the racer.
var _steady_change: Vector3 = Vector3.ZERO
var _stirred_sim: float = 0.0
## Both sides of an upward jolt past the budget. They go out if it proves to be a push-off and not a shake.
var _before_push: _State = null
var _after_push: _State = null

## Picks the newest sample, unless it is picked already.
func send_last() -> void:
	if _after_push != null:
		_send_push()
	if last != _sent:
		_send(last)

## Ends a rest, for a change that the pose does not show.
func stir(sim: float) -> void:
	_stirred_sim = sim

## Starts a new path at `sample`, and sends the end of the old one.
func restart(sample: _State) -> void:
	send_last()
	sample.resting = false
	last = sample
	_stirred_sim = sample.sim
	_steady_change = Vector3.ZERO
	_send(sample)

## Takes the next step. Its `grounded` says whether the racer touches something now.
func add(sample: _State, delta: float) -> void:
	var previous: _State = last
	var sim: float = sample.sim
	var velocity: Vector3 = sample.velocity
	_budget = minf(_budget + delta * _StatePicker.STATES_PER_SECOND, _StatePicker.BURST_STATES)
	var turn: float = absf(sample.rotation.dot(previous.rotation))
	if velocity.length() > _StatePicker.STILL_SPEED or turn < _StatePicker.SAME_ROTATION:
		_stirred_sim = maxf(_stirred_sim, sim)
	sample.resting = sim - _stirred_sim >= _StatePicker.STILL_SECONDS
	var change: Vector3 = (velocity - previous.velocity)
	var jolted: bool = minf(change.length(), change.distance_to(_steady_change)) > _StatePicker.JOLT_SPEED
	_steady_change = _steady_change.move_toward(change, _StatePicker.JOLT_SPEED / 2.0)
	var sudden: bool = jolted or turn < _StatePicker.SHARP_TURN or sample.racer_state != previous.racer_state or sample.move_name != previous.move_name or sample.mover_index != previous.mover_index
	var both_sides: bool = (_sent.resting and not sample.resting) or (sudden and _budget >= 2.0)
	var pushed: bool = jolted and change.y > _StatePicker.PUSH_OFF_SPEED and velocity.y > 0.0
	if _after_push != null:
		_judge_push(sample)
	if both_sides or (_budget >= 2.0 and _strays(sample)):
		send_last()
	if sample.grounded:
		_touched_sim = sim
	else:
		sample.grounded = _touched_sim > _sent.sim
	last = sample
	_trail.append(sample)
	var is_beat: bool = sim >= beat_sim
	if is_beat:
		beat_sim = _StatePicker.beat_after(sample)
	if both_sides or _is_due(sample, delta, is_beat):
		if not both_sides:
			_forget_push()
		send_last()
	elif pushed:
		_before_push = previous
		_after_push = sample

func _is_due(sample: _State, delta: float, is_beat: bool) -> bool:
	var waited: float = sample.sim - _sent.sim
	if _sent.resting:
		var outdated: bool = sample.racer_state != _sent.racer_state
		return is_beat and (outdated or waited >= _StatePicker.RESTING_PERIOD_SECONDS)
	return (is_beat and waited > _StatePicker.FRESH_SECONDS) or waited + delta > _StatePicker.LONGEST_GAP_SECONDS

## Whether the arc from the sent state to `sample` would miss the path.
func _strays(sample: _State) -> bool:
	var sent: _State = _sent
	var steps: int = _trail.size() + 1
	if steps < 3 or sent.resting:
		return false
	if absf(sample.rotation.dot(sent.rotation)) < _StatePicker.SHARP_TURN:
		return true
	_arc.join(sent, sample)
	var third: int = roundi(steps / 3.0)
	var early: _State = _trail[third - 1]
	var late: _State = _trail[steps - third - 1]
	var miss: float = maxf(_arc.position_at(early.sim).distance_to(early.position), _arc.position_at(late.sim).distance_to(late.position))
	return miss > _StatePicker.STRAY_METERS

func _judge_push(sample: _State) -> void:
	var after: _State = _after_push
	if after == null:
		return
	var wobble: float = absf(sample.velocity.y - last.velocity.y)
	if wobble > _StatePicker.PUSH_OFF_SPEED or sample.velocity.y <= 0.0:
		_forget_push()
	elif sample.sim - after.sim >= _StatePicker.PUSH_OFF_PROOF_SECONDS:
		_send_push()

func _send_push() -> void:
	var before: _State = _before_push
	var after: _State = _after_push
	_forget_push()
	if before == null or after == null:
		return
	if before != _sent:
		_send(before)
	_send(after)
	if last != after:
		last.grounded = _touched_sim > after.sim

func _forget_push() -> void:
	_before_push = null
	_after_push = null

func _send(state: _State) -> void:
	picked.append(state)
	_sent = state
	_budget = maxf(_budget - 1.0, -_StatePicker.BURST_STATES)
	if state == last:
		_trail.clear()
	else:
		_trail = _trail.slice(_trail.find(state) + 1)

## The beat keeps to the race clock, so that a hitch does not put this racer out of step with the room.
static func beat_after(sample: _State) -> float:
	# A lag that has shrunk brings this beat a little early, and it still counts as this one.
	var beats: float = floorf((sample.sim + sample.lag) / _StatePicker.BEAT_SECONDS + 0.2) + 1.0
	return beats * _StatePicker.BEAT_SECONDS - sample.lag - _StatePicker.HAIR_SECONDS
