# Generated from sdk/src/racer/sampling/state_sampler.ts. Edit that file, not this one.
## Reads the racer after each physics step of a race, and gives the states to send. Most steps are only noted, and are
## worked through together on the beat: code that runs once a frame finds the processor's cache cold every time.
extends RefCounted

const _Contact := preload("res://addons/ghostline/racer/sampling/contact.gd")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _GateTracker := preload("res://addons/ghostline/racer/gate_tracker.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _PathFollower := preload("res://addons/ghostline/racer/sampling/path_follower.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StatePicker := preload("res://addons/ghostline/racer/sampling/state_picker.gd")
const _StateSampler := preload("res://addons/ghostline/racer/sampling/state_sampler.gd")
const _SyncedValues := preload("res://addons/ghostline/racer/sampling/synced_values.gd")

## A body that has changed by less is not reported again.
const BODY_GRAIN_METERS: float = 0.05

## The places in a noted step. The last two are there only on a mover.
enum Noted { SIM, LAG, RACER_STATE, MOVE_NAME, RACER_ID, TRANSFORM, TOUCHES, MOVER_INDEX, MOVER_POSE }

## The number of the last correction, stamped on each state.
var correction: int = 0
## The game's name for the move in use, stamped likewise.
var move_name: String = ""
## Where the last step found the racer on the course, in metres.
var position: Vector3 = Vector3.ZERO
## With these, the steps on both sides of a close pass are sent.
var gates: _GateTracker = null
var contact: _Contact = _Contact.new()
var _path: _PathFollower = _PathFollower.new()
var _values: _SyncedValues = _SyncedValues.new()
var _told_body: Vector3 = Vector3.ZERO
var _noted: Array = []
var _noted_sim: float = 0.0
var _due_sim: float = 0.0
## Null unless the racer has a model.
var _parts: _RacerParts = null
var _is_3d: bool = true
var _no_states: Array[_State] = []

## A racer with a model is sampled at its body's position, and with its model's rotation and looks.
func take_parts(parts: _RacerParts) -> void:
	_parts = parts if parts != null and parts.has_model() else null
	_values.parts = _parts

## Starts a race, and gives its first state.
func begin(racer: Node, course: _Course, racer_state: int = 0, synced_properties: Variant = []) -> _State:
	_path = _PathFollower.new()
	_values = _SyncedValues.new()
	_values.parts = _parts
	_is_3d = racer is Node3D
	_noted_sim = 0.0
	_noted.clear()
	var state: _State = _state_of(_note(racer, course, 0.0, 0.0, racer_state))
	state.game_values = _values.collect(_look_of(racer), synced_properties, 0.0)
	_told_body = Vector3.ZERO
	_tell_body(state, racer, course)
	_path.begin(state, racer.get_instance_id())
	_due_sim = _path.due_sim()
	return state

## The states to send now, mostly none.
func step(racer: Node, course: _Course, sim: float, delta: float, lag: float, racer_state: int, synced_properties: Array) -> Array[_State]:
	if delta <= 0.0 or sim <= _noted_sim:
		return _no_states
	_noted.append(_note(racer, course, sim, lag, racer_state))
	_noted_sim = sim
	if sim < _due_sim:
		return _no_states
	var picker: _StatePicker = _path.picker
	var look: Node = _look_of(racer)
	if picker.last.resting and _values.have_changed(look, synced_properties, sim):
		picker.stir(sim)
	_catch_up()
	var states: Array[_State] = _take_picked()
	if states.is_empty():
		return states
	states[states.size() - 1].game_values = _values.collect(look, synced_properties, sim)
	_tell_body(states[0], racer, course)
	return states

## The states that tell the path up to the last step, for when the next beat may be long in coming.
func flush() -> Array[_State]:
	_catch_up()
	_path.picker.send_last()
	return _take_picked()

## The client has placed the racer: no path leads to where the next step finds it.
func cut(last_correction: int = 0) -> void:
	_catch_up()
	# The server drops the states from before a correction, and what they said of the body.
	if last_correction != correction:
		_told_body = Vector3.ZERO
	correction = last_correction
	_path.cut()
	_due_sim = 0.0

## The last state again, a moment later and at rest, to say that the game's goal has stopped the racer there.
func state_at_goal() -> _State:
	var last: _State = _path.picker.last
	var state: _State = _State.new()
	for property: String in ["sim", "lag", "position", "rotation", "grounded", "cuts", "correction", "racer_state"]:
		state.set(property, last.get(property))
	state.resting = true
	state.at_goal = true
	return state

func _tell_body(state: _State, racer: Node, course: _Course) -> void:
	var body: Vector3 = contact.measure(racer, course.node)
	if body == Vector3.ZERO or body.distance_to(_told_body) < _StateSampler.BODY_GRAIN_METERS:
		return
	_told_body = body
	state.body = body

func _look_of(racer: Node) -> Node:
	return racer if _parts == null else _parts.look()

func _note(racer: Node, course: _Course, sim: float, lag: float, racer_state: int) -> Array:
	var transform: Transform3D = _Space.transform_of(racer, course.node.get("pixels_per_meter"))
	position = (transform.origin - course.origin.follow())
	if _parts != null:
		transform = _Space.transform_of(_parts.look(), course.node.get("pixels_per_meter"))
	transform.origin = position
	var seconds: float = maxf(sim - _noted_sim, 0.0001)
	var touches: bool = contact.touches(racer, course.node, position, seconds)
	var noted: Array = [sim, lag, racer_state, move_name, racer.get_instance_id(), transform, touches]
	if not touches or not racer.is_inside_tree() or not racer.get_tree().has_group(_Level.MOVERS):
		return noted
	var support: Node = contact.floor_node(racer)
	# A game may also carry its racer by making it a child of the moving part.
	var mover_index: int = course.mover_index_of(racer.get_parent() if support == null else support)
	if mover_index >= 0:
		noted.append_array([mover_index, course.mover_pose(mover_index)])
	return noted

func _catch_up() -> void:
	var picker: _StatePicker = _path.picker
	var near: _GateTracker = gates if gates != null and gates.grazes_gate(picker.last.position, position) else null
	for entry: Variant in _noted:
		var noted: Array = entry
		if not (noted[_StateSampler.Noted.TRANSFORM]).is_finite():
			continue
		var state: _State = _state_of(noted)
		# The server sweeps gates along straight lines, and the one between two beats cuts a bend.
		var is_close: bool = near != null and near.grazes_gate(picker.last.position, state.position)
		if is_close:
			picker.send_last()
		_path.follow(state, noted[_StateSampler.Noted.RACER_ID])
		if is_close:
			picker.send_last()
	_noted.clear()
	_due_sim = _path.due_sim()

func _take_picked() -> Array[_State]:
	var states: Array[_State] = _path.picker.picked
	_path.picker.picked = []
	return states

func _state_of(noted: Array) -> _State:
	var state: _State = _State.new()
	var pose: Transform3D = _Space.pose_in(noted[_StateSampler.Noted.TRANSFORM], _is_3d)
	state.sim = noted[_StateSampler.Noted.SIM]
	state.lag = noted[_StateSampler.Noted.LAG]
	state.racer_state = noted[_StateSampler.Noted.RACER_STATE]
	state.move_name = noted[_StateSampler.Noted.MOVE_NAME]
	state.position = pose.origin
	state.rotation = pose.basis.get_rotation_quaternion()
	state.correction = correction
	state.grounded = noted[_StateSampler.Noted.TOUCHES]
	if noted.size() <= _StateSampler.Noted.MOVER_INDEX:
		return state
	var relative: Transform3D = ((noted[_StateSampler.Noted.MOVER_POSE]).affine_inverse() * pose)
	state.mover_index = noted[_StateSampler.Noted.MOVER_INDEX]
	state.mover_position = relative.origin
	state.mover_rotation = relative.basis.get_rotation_quaternion()
	return state
