# Generated from sdk/src/racer/state_sampler.ts. Edit that file, not this one.
## Reads the racer after each physics step of a race, and gives the states to send.
extends RefCounted

const _Contact := preload("res://addons/ghostline/racer/contact.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _State := preload("res://addons/ghostline/wire/state.gd")
const _StatePicker := preload("res://addons/ghostline/racer/state_picker.gd")
const _StateSampler := preload("res://addons/ghostline/racer/state_sampler.gd")
const _SyncedValues := preload("res://addons/ghostline/racer/synced_values.gd")

const JUMP_METERS: float = 1.25

const JUMP_FACTOR: float = 1.5

const STRIDE_MEMORY_SECONDS: float = 0.3

## The number of the last correction, stamped on each state as it is sampled.
var correction: int = 0
var _picker: _StatePicker = _StatePicker.new()
var _values: _SyncedValues = _SyncedValues.new()
var _contact: _Contact = _Contact.new()
var _racer_id: int = 0
var _cuts: int = 0
var _placed: bool = false
## The longest recent step.
var _stride_meters: float = 0.0
## A sample far from the one before. The next step tells whether the game moved the racer, or launched it.
var _jump: _State = null

## Starts a race, and gives its first state.
func begin(racer: Node, course: GhostlineCourse, racer_state: int = 0, synced_properties: Variant = []) -> _State:
	_picker = _StatePicker.new()
	_values = _SyncedValues.new()
	_racer_id = racer.get_instance_id()
	_cuts = 0
	_placed = false
	_stride_meters = 0.0
	_jump = null
	var state: _State = _read(racer, course)
	state.racer_state = racer_state
	state.game_values = _values.collect(racer, synced_properties, 0.0)
	_picker.restart(state)
	_picker.picked.clear()
	return state

## The states to send now, often none.
func step(racer: Node, course: GhostlineCourse, sim: float, delta: float, lag: float, racer_state: int, synced_properties: Array) -> Array[_State]:
	if delta <= 0.0 or sim <= _picker.last.sim:
		return []
	var sample: _State = _read(racer, course)
	if not sample.position.is_finite() or not sample.rotation.is_finite():
		return []
	sample.sim = sim
	sample.lag = lag
	sample.racer_state = racer_state
	if _picker.last.resting and _values.have_changed(racer, synced_properties, sim):
		_picker.stir()
	_follow(sample, racer.get_instance_id())
	var states: Array[_State] = _picker.picked
	if states.is_empty():
		return []
	_picker.picked = []
	states[states.size() - 1].game_values = _values.collect(racer, synced_properties, sim)
	return states

## The client has placed the racer: no path leads to where the next step finds it.
func cut() -> void:
	_placed = true

## The last sampled state if it has not been handed out. It is good until the next step.
func unsent() -> _State:
	return _picker.last if _picker.has_unsent() else null

func _follow(sample: _State, racer_id: int) -> void:
	var swapped: bool = racer_id != _racer_id
	_racer_id = racer_id
	if _placed:
		_placed = false
		_jump = null
		_cut_to(sample, Vector3.ZERO)
		return
	if _jump != null:
		_settle_jump(_jump, sample)
	var previous: _State = _picker.last
	var meters: float = sample.position.distance_to(previous.position)
	var usual_meters: float = _stride_meters * _StateSampler.JUMP_FACTOR
	if meters > usual_meters + _StateSampler.JUMP_METERS:
		_jump = sample
	else:
		_move_to(sample, swapped)

func _settle_jump(jump: _State, next: _State) -> void:
	_jump = null
	var onward: Vector3 = (next.position - jump.position)
	var seconds: float = next.sim - jump.sim
	var leap: Vector3 = (jump.position - _picker.last.position)
	if onward.distance_to(leap) < leap.length() / 2.0:
		_move_to(jump, false)
	elif onward.length() > _stride_meters * _StateSampler.JUMP_FACTOR + _StateSampler.JUMP_METERS:
		_cut_to(jump, Vector3.ZERO)
	else:
		_cut_to(jump, (onward / seconds))

func _move_to(sample: _State, swapped: bool) -> void:
	var previous: _State = _picker.last
	var seconds: float = sample.sim - previous.sim
	var movement: Vector3 = (sample.position - previous.position)
	var remembered: float = _stride_meters * (1.0 - seconds / _StateSampler.STRIDE_MEMORY_SECONDS)
	_stride_meters = maxf(movement.length(), remembered)
	# A new node in the old one's place has not moved there.
	sample.velocity = previous.velocity if swapped else (movement / seconds)
	sample.cuts = _cuts
	_picker.add(sample, seconds)

func _cut_to(sample: _State, velocity: Vector3) -> void:
	_cuts += 1
	sample.cuts = _cuts
	sample.velocity = velocity
	_picker.restart(sample)

func _mover_under(racer: Node, course: GhostlineCourse) -> int:
	if not racer.is_inside_tree() or not racer.get_tree().has_group(_Level.MOVERS):
		return -1
	var support: Node = _contact.floor_node(racer)
	# A game may also carry its racer by making it a child of the moving part.
	return course._mover_index_of(racer.get_parent() if support == null else support)

func _read(racer: Node, course: GhostlineCourse) -> _State:
	var sample: _State = _picker.blank()
	var pose: Transform3D = course._pose_of(racer)
	sample.position = pose.origin
	sample.rotation = pose.basis.get_rotation_quaternion()
	sample.correction = correction
	sample.grounded = _contact.touches(racer, course)
	sample.mover_index = _mover_under(racer, course) if sample.grounded else -1
	if sample.mover_index >= 0:
		var relative: Transform3D = (course._mover_pose(sample.mover_index).affine_inverse() * pose)
		sample.mover_position = relative.origin
		sample.mover_rotation = relative.basis.get_rotation_quaternion()
	return sample
