# Generated from sdk/src/racer/sampling/path_follower.ts. Edit that file, not this one.
## Joins a racer's poses into a path for the picker: it measures their velocities, and finds where the path is cut.
extends RefCounted

const _PathFollower := preload("res://addons/ghostline/racer/sampling/path_follower.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StatePicker := preload("res://addons/ghostline/racer/sampling/state_picker.gd")

const JUMP_METERS: float = 1.25

const JUMP_FACTOR: float = 1.5

const STRIDE_MEMORY_SECONDS: float = 0.3

## Godot drops the time by which a frame is longer than about this.
const LONGEST_STEP_SECONDS: float = 0.27

var picker: _StatePicker = _StatePicker.new()
var _racer_id: int = 0
var _cuts: int = 0
var _placed: bool = false
## The speed of the fastest recent step.
var _stride_speed: float = 0.0
## A sample far from the one before. The next step tells whether the game moved the racer, or launched it.
var _jump: _State = null

## The caller sends `first` itself.
func begin(first: _State, racer_id: int) -> void:
	_racer_id = racer_id
	picker.restart(first)
	picker.picked.clear()

## The client has placed the racer: no path leads to where the next step finds it.
func cut() -> void:
	_placed = true

## The sim from which the next step may give states that should leave at once.
func due_sim() -> float:
	return 0.0 if _placed or _jump != null else picker.beat_sim

func follow(sample: _State, racer_id: int) -> void:
	var swapped: bool = racer_id != _racer_id
	_racer_id = racer_id
	if _placed:
		_placed = false
		_jump = null
		_cut_to(sample, Vector3.ZERO)
		return
	if _jump != null:
		_settle_jump(_jump, sample)
	var previous: _State = picker.last
	var meters: float = sample.position.distance_to(previous.position)
	if _is_jump(meters, sample.sim - previous.sim):
		_jump = sample
	else:
		_move_to(sample, swapped)

func _is_jump(meters: float, seconds: float) -> bool:
	var usual_meters: float = _stride_speed * minf(seconds, _PathFollower.LONGEST_STEP_SECONDS)
	return meters > usual_meters * _PathFollower.JUMP_FACTOR + _PathFollower.JUMP_METERS

func _settle_jump(jump: _State, next: _State) -> void:
	_jump = null
	var onward: Vector3 = (next.position - jump.position)
	var seconds: float = next.sim - jump.sim
	var leap: Vector3 = (jump.position - picker.last.position)
	var carried_on: Vector3 = (onward * (jump.sim - picker.last.sim) / seconds)
	if carried_on.distance_to(leap) < leap.length() / 2.0:
		_move_to(jump, false)
	elif _is_jump(onward.length(), seconds):
		_cut_to(jump, Vector3.ZERO)
	else:
		_cut_to(jump, (onward / seconds))

func _move_to(sample: _State, swapped: bool) -> void:
	var previous: _State = picker.last
	var seconds: float = sample.sim - previous.sim
	var movement: Vector3 = (sample.position - previous.position)
	var remembered: float = _stride_speed * (1.0 - seconds / _PathFollower.STRIDE_MEMORY_SECONDS)
	_stride_speed = maxf(movement.length() / seconds, remembered)
	# A new node in the old one's place has not moved there.
	sample.velocity = previous.velocity if swapped else (movement / seconds)
	sample.cuts = _cuts
	picker.add(sample, seconds)

func _cut_to(sample: _State, velocity: Vector3) -> void:
	_cuts += 1
	sample.cuts = _cuts
	sample.velocity = velocity
	picker.restart(sample)
