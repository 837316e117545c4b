# Generated from sdk/src/motion/arc.ts. Edit that file, not this one.
## The way between two states: the parabola through both positions, with the acceleration that their velocities show.
## The sender picks states so that this arc follows its racer, and the viewer draws the ghost along it.
extends RefCounted

const _State := preload("res://addons/ghostline/motion/state.gd")

## Half way along, the arc lies a quarter of this away from the straight line.
var bend: Vector3 = Vector3.ZERO
var _from_sim: float = 0.0
var _seconds: float = 1.0
var _from: Vector3 = Vector3.ZERO
var _to: Vector3 = Vector3.ZERO
var _from_rotation: Quaternion = Quaternion.IDENTITY
var _to_rotation: Quaternion = Quaternion.IDENTITY
## A bounce on the way: the rising speed that it adds, or 0, and at which share of the arc.
var _bounce_speed: float = 0.0
var _bounce_share: float = 0.0

## Whether a respawn, correction or teleport lies between two states.
static func is_cut(from: _State, to: _State) -> bool:
	return ((from.cuts ^ to.cuts) & 3) != 0

## Becomes the arc between these two.
func join(from: _State, to: _State) -> void:
	_from_sim = from.sim
	_seconds = to.sim - _from_sim
	_from = from.position
	_to = to.position
	_from_rotation = from.rotation
	_to_rotation = to.rotation
	_bounce_speed = 0.0
	bend = Vector3.ZERO if from.resting else _bend_for(from.velocity, to.velocity, Vector3.ONE)

## Puts a bounce between the two joined states, if one that leaves the ground at `least_speed` or more explains their
## rising speeds. `gravity` is positive.
func restore_bounce(from: _State, to: _State, gravity: float, least_speed: float) -> void:
	var fall_speed: float = gravity * _seconds
	var bounce_speed: float = to.velocity.y - from.velocity.y + fall_speed
	if bounce_speed < least_speed:
		return
	# A state's velocity is that of half a step before it.
	var first_speed: float = from.velocity.y - (gravity * 0.5) / Engine.physics_ticks_per_second
	var gained_speed: float = (_to.y - _from.y) / _seconds - (first_speed - fall_speed / 2.0)
	var share: float = 1.0 - gained_speed / bounce_speed
	if share < -0.1 or share > 1.1 or to.velocity.y + fall_speed * (1.0 - share) < least_speed:
		return
	_bounce_speed = bounce_speed
	_bounce_share = clampf(share, 0.0, 1.0)
	var level: Vector3 = _bend_for(from.velocity, to.velocity, Vector3(1.0, 0.0, 1.0))
	bend = Vector3(level.x, (fall_speed * _seconds) / 2.0, level.z)

func has_bounce() -> bool:
	return _bounce_speed != 0.0

func position_at(sim: float) -> Vector3:
	var share: float = (sim - _from_sim) / _seconds
	var bulge: float = share * (1.0 - share)
	var position: Vector3 = (_from.lerp(_to, share) + (bend * bulge))
	if _bounce_speed == 0.0:
		return position
	var dip: float = minf(share, _bounce_share) - share * _bounce_share
	return Vector3(position.x, position.y - dip * _bounce_speed * _seconds, position.z)

func rotation_at(sim: float) -> Quaternion:
	return _from_rotation.slerp(_to_rotation, (sim - _from_sim) / _seconds)

## The bend along `axes`. Taking only the difference of the velocities cancels the half step by which each of them
## trails its position.
func _bend_for(from_velocity: Vector3, to_velocity: Vector3, axes: Vector3) -> Vector3:
	var change: Vector3 = ((from_velocity - to_velocity) * axes)
	var change_speed: float = change.length()
	if change_speed < 0.001:
		return Vector3.ZERO
	# Velocities that do not add up to the way covered hold a jolt at one end, which must not swing the whole arc.
	var mean_velocity: Vector3 = ((_to - _from) / _seconds)
	var mismatch: Vector3 = ((mean_velocity - from_velocity.lerp(to_velocity, 0.5)) * axes)
	var trust: float = clampf(2.0 - (4.0 * mismatch.length()) / change_speed, 0.0, 1.0)
	var scale: float = (trust * _seconds) / 2.0
	return (change * scale)
