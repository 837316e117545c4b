# Generated from sdk/src/session/run.ts. Edit that file, not this one.
## The local racer's way through one race: its states, its gates, and its respawns and corrections.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _GateTracker := preload("res://addons/ghostline/racer/gate_tracker.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Rig := preload("res://addons/ghostline/session/rig.gd")
const _Run := preload("res://addons/ghostline/session/run.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")
const _StateSampler := preload("res://addons/ghostline/racer/sampling/state_sampler.gd")

## A racer node that takes another's place this near to it carries on. Any other counts as a respawn.
const SWAP_METERS: float = 0.5

## A racer that the game places is there when it is this near, or has jumped most of the way.
const ARRIVED_METERS: float = 0.2

const JUMP_METERS: float = 2.0

const LANDING_METERS: float = 4.0

const NO_PLACEMENT: int = -1

var gates: _GateTracker
## Where the racer was last sampled, in metres.
var position: Vector3 = Vector3.ZERO
## The gate count of the checkpoint on which the racer is yet to be sampled.
var destination: int = _Run.NO_PLACEMENT
var racer_instance: int = 0
var link: _Link
var sampler: _StateSampler = _StateSampler.new()
var has_begun: bool = false
## The last correction that the server ordered. The sampler has the last one carried out.
var correction: int = 0
var is_on_last_leg: bool = false
var last_sim_steps: int = -1

func _init(seat: _Link, outline: Dictionary) -> void:
	link = seat
	gates = _GateTracker.new(outline)

## Before a physics step. The step will move a racer that the game has just placed, so look for it now.
func prepare(rig: _Rig, sim: float) -> void:
	if rig.racer_instance != racer_instance:
		meet_racer(rig, sim)
	if destination != _Run.NO_PLACEMENT and not rig.auto_place:
		cut_if_arrived(rig)

## After a physics step that counts as sim.
func sample(rig: _Rig, sim: float, delta: float, lag: float) -> void:
	# The game may have replaced its racer in this very step.
	if rig.racer_instance != racer_instance:
		meet_racer(rig, sim)
	if destination != _Run.NO_PLACEMENT:
		# Once more after the game's step, so that the state after the cut is on the very point.
		rig.hold_at(destination)
		cut_if_arrived(rig)
	if rig.racer == null or rig.course == null:
		flush()
		return
	var states: Array = sampler.step(rig.racer, rig.course._model, sim, delta, lag, rig.racer_state, rig.synced_properties)
	var before: Vector3 = position
	position = sampler.position
	if not states.is_empty():
		observe(rig, states[states.size() - 1])
		send(states)
	# The wait for a beat would come out of the finish's stall credit.
	if is_on_last_leg and gates.meets_finish(before, position):
		flush()

## Sends the path up to the last step. A game that stops just past a gate must not wait for a beat.
func flush() -> void:
	var states: Array = sampler.flush()
	if not states.is_empty():
		send(states)

func respawn(rig: _Rig) -> void:
	if destination == _Run.NO_PLACEMENT or sampler.correction == correction:
		flush()
		destination = gates.passed
	rig.send_to(destination)

## Returns false for a correction that the server is only repeating.
func accept_correction(correction_number: int, passed: int) -> bool:
	if correction_number <= correction:
		return false
	correction = correction_number
	gates.restart_from(passed)
	destination = gates.passed
	return true

## The next racer counts as a respawn wherever it stands.
func forget_racer() -> void:
	racer_instance = 0

func meet_racer(rig: _Rig, sim: float) -> void:
	if rig.course == null:
		return
	var is_swap: bool = racer_instance != 0 and rig.position().distance_to(position) <= _Run.SWAP_METERS
	racer_instance = rig.racer_instance
	if rig.racer == null or is_swap:
		return
	var is_late: bool = has_begun or sim > 0.0
	if not has_begun:
		has_begun = true
		position = rig.position()
		var first: Array[_State] = [sampler.begin(rig.racer, rig.course._model, rig.racer_state, rig.synced_properties)]
		observe(rig, first[0])
		send(first)
	if is_late:
		respawn(rig)

func cut_if_arrived(rig: _Rig) -> void:
	if rig.racer == null or rig.course == null:
		return
	var meters: float = rig.position().distance_to(rig.placement.point_after(rig.racer, rig.course._model, destination))
	var moved: float = rig.position().distance_to(position)
	var has_landed: bool = moved > _Run.JUMP_METERS and meters < minf(moved / 2.0, _Run.LANDING_METERS)
	if meters > _Run.ARRIVED_METERS and not has_landed:
		return
	destination = _Run.NO_PLACEMENT
	sampler.cut()
	sampler.correction = correction

func observe(rig: _Rig, state: _State) -> void:
	if rig.racer is Node3D:
		rig.placement.facing.observe(rig.racer, state.velocity)
	rig.stage.observe_racer(state)

func send(states: Array[_State]) -> void:
	for state: _State in states:
		# At a tiny time scale two steps can round to one sim, and sim must rise.
		last_sim_steps = maxi(last_sim_steps + 1, roundi(state.sim * _StateCodec.TIME_STEPS_PER_SECOND))
		state.sim = maxf(state.sim, (last_sim_steps - 0.49) / _StateCodec.TIME_STEPS_PER_SECOND)
		# The server drops the states from before a correction.
		if state.correction == correction:
			gates.follow(state)
	is_on_last_leg = gates.is_on_last_leg()
	link.send(_ClientMessages.states(states))
