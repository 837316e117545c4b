# Generated from sdk/src/ghosts/playback/ghost_ride.ts. Edit that file, not this one.
## Keeps a ghost on the mover that its racer rode. The ghost is late and the mover is not, so the path is shifted by
## the way that the mover has gone since. The shift grows before a landing and dies away after a take-off.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Arc := preload("res://addons/ghostline/motion/arc.gd")
const _GhostRide := preload("res://addons/ghostline/ghosts/playback/ghost_ride.gd")
const _GhostTimeline := preload("res://addons/ghostline/ghosts/playback/ghost_timeline.gd")
const _MoverPoses := preload("res://addons/ghostline/ghosts/playback/mover_poses.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

const LOOK_AHEAD_SECONDS: float = 0.4

const QUICKEST_LANDING_SECONDS: float = 0.06

const TAKE_OFF_SECONDS: float = 0.5

var shift: Vector3 = Vector3.ZERO
var turn: Quaternion = Quaternion.IDENTITY
## The shift or the turn is in use.
var active: bool = false
## What a landing that was seen too late still has to cover.
var _shortfall: Vector3 = Vector3.ZERO
var _mover_index: int = -1
var _take_off_speed: float = 0.0
var _breaks: int = 0

func follow(timeline: _GhostTimeline, movers: _MoverPoses, elapsed: float) -> void:
	var is_break: bool = timeline.breaks != _breaks
	_breaks = timeline.breaks
	if is_break:
		shift = Vector3.ZERO
		turn = Quaternion.IDENTITY
		_shortfall = Vector3.ZERO
	var index: int = timeline.from.mover_index
	if index >= 0 and timeline.to.mover_index == index:
		_ride(timeline, movers.pose_of(index), index != _mover_index and not is_break, elapsed)
		_mover_index = index
	else:
		_mover_index = -1
		var landing: _State = _next_landing(timeline)
		if landing == null:
			_take_off(elapsed)
		else:
			_approach(landing, movers.pose_of(landing.mover_index), landing.sim - timeline.playhead, elapsed)
	active = shift != Vector3.ZERO or turn != Quaternion.IDENTITY

func _ride(timeline: _GhostTimeline, mover: Transform3D, boarded: bool, elapsed: float) -> void:
	var share: float = timeline.share()
	var place: Vector3 = timeline.from.mover_position.lerp(timeline.to.mover_position, share)
	var facing: Quaternion = timeline.from.mover_rotation.slerp(timeline.to.mover_rotation, share)
	var wanted: Vector3 = ((mover * place) - timeline.position)
	if boarded:
		_shortfall = (shift - wanted)
	var kept: float = maxf(1.0 - elapsed / _GhostRide.QUICKEST_LANDING_SECONDS, 0.0)
	_shortfall = (_shortfall * kept).move_toward(Vector3.ZERO, elapsed)
	shift = (wanted + _shortfall)
	var turn: Quaternion = _turn_onto(mover, facing, timeline.rotation)
	self.turn = turn if _shortfall == Vector3.ZERO else turn.slerp(self.turn, kept)
	_take_off_speed = 0.0

func _approach(landing: _State, mover: Transform3D, seconds_left: float, elapsed: float) -> void:
	var share: float = minf(elapsed / maxf(seconds_left + elapsed, _GhostRide.QUICKEST_LANDING_SECONDS), 1.0)
	shift = shift.lerp(((mover * landing.mover_position) - landing.position), share)
	turn = turn.slerp(_turn_onto(mover, landing.mover_rotation, landing.rotation), share).normalized()
	_take_off_speed = 0.0

func _take_off(elapsed: float) -> void:
	if not active:
		return
	var meters: float = shift.length()
	if _take_off_speed == 0.0:
		_take_off_speed = maxf(meters, 0.01) / _GhostRide.TAKE_OFF_SECONDS
	shift = shift.move_toward(Vector3.ZERO, _take_off_speed * elapsed)
	var kept: float = shift.length() / meters if meters > 0.0 else 1.0 - minf(elapsed * 8.0, 1.0)
	turn = Quaternion.IDENTITY.slerp(turn, kept).normalized()
	if absf(turn.w) > 0.999999:
		turn = Quaternion.IDENTITY

func _turn_onto(mover: Transform3D, facing: Quaternion, drawn: Quaternion) -> Quaternion:
	return ((mover.basis.get_rotation_quaternion() * facing) * drawn.inverse()).normalized()

func _next_landing(timeline: _GhostTimeline) -> _State:
	for state: _State in timeline.states:
		if state.sim > timeline.playhead + _GhostRide.LOOK_AHEAD_SECONDS or _Arc.is_cut(timeline.from, state):
			break
		if state.mover_index >= 0 and state.sim > timeline.playhead:
			return state
	return null
