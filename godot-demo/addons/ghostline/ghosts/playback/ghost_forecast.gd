# Generated from sdk/src/ghosts/playback/ghost_forecast.ts. Edit that file, not this one.
## Guesses where a ghost goes when its states run out, from the motion that it has shown.
extends RefCounted

const _Arc := preload("res://addons/ghostline/motion/arc.gd")
const _BendTrend := preload("res://addons/ghostline/ghosts/playback/bend_trend.gd")
const _GhostForecast := preload("res://addons/ghostline/ghosts/playback/ghost_forecast.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

const JOLT_SECONDS: float = 0.04

const JOLT_SPEED: float = 1.0

const PUSH_OFF_SPEED: float = 2.0

const FLOOR_MARGIN_METERS: float = 0.05

const LEAST_REBOUND_SHARE: float = 0.75

const MAX_ACCELERATION: float = 100.0

var _trend: _BendTrend = _BendTrend.new()
## The state that the trend was last fitted for.
var _fitted: _State = null
## Upward, from a jolt until the next arc.
var _acceleration_after_jolt: float = 0.0
var _gravity: float = 0.0
## Where the racer last landed or pushed off, so that a guess does not sink through level ground.
var _floor_height: float = -INF
var _rebound_speed: float = 0.0
var _falling: bool = false

## A path begins at the start or at a respawn point, which stand on the ground.
func start_at(state: _State) -> void:
	_trend.level_arcs = 0
	_trend.upright_arcs = 0
	_acceleration_after_jolt = 0.0
	_floor_height = state.position.y if state.grounded else -INF
	_rebound_speed = 0.0

## Takes each pair of states that a path joins, in order, with the bend of that path.
func learn(from: _State, to: _State, bend: Vector3) -> void:
	var seconds: float = to.sim - from.sim
	if seconds > _GhostForecast.JOLT_SECONDS:
		var per_bend: float = -2.0 / (seconds * seconds)
		var acceleration: Vector3 = (bend * per_bend).limit_length(_GhostForecast.MAX_ACCELERATION)
		_trend.add(to.sim - seconds / 2.0, acceleration)
		if not to.grounded or acceleration.y < -1.0:
			_gravity = minf(acceleration.y, 0.0)
		if from.velocity.y == 0.0 and to.velocity.y == 0.0:
			_rebound_speed = 0.0
		_falling = to.velocity.y < -_GhostForecast.PUSH_OFF_SPEED
		return
	var change: Vector3 = (to.velocity - from.velocity)
	# A bounce does not end a bend.
	if Vector2(change.x, change.z).length() > _GhostForecast.JOLT_SPEED:
		_trend.level_arcs = 0
	_trend.upright_arcs = 0
	var airborne: bool = not to.grounded or _falling or to.velocity.y > _GhostForecast.PUSH_OFF_SPEED
	_acceleration_after_jolt = _gravity if airborne and to.velocity.y != 0.0 else 0.0
	if change.y < _GhostForecast.PUSH_OFF_SPEED:
		return
	_floor_height = minf(from.position.y, to.position.y)
	# A step that holds part of the fall does not show yet whether the racer bounces as it did before.
	if to.velocity.y >= 0.0:
		_rebound_speed = to.velocity.y if _falling else 0.0

## The states between the two that `arc` joins were lost. A racer that bounced before may have done so again.
func fill_gap(arc: _Arc, from: _State, to: _State) -> void:
	if _rebound_speed == 0.0 or _gravity == 0.0 or from.velocity.y == 0.0 or to.velocity.y == 0.0:
		return
	arc.restore_bounce(from, to, -_gravity, _rebound_speed * _GhostForecast.LEAST_REBOUND_SHARE)

## The position `seconds` after the newest state.
func position_after(newest: _State, seconds: float) -> Vector3:
	# A state's velocity is that of half a step before it.
	var half_step: float = 0.5 / Engine.physics_ticks_per_second
	if newest != _fitted:
		_fit(newest, half_step)
	var acceleration: Vector3 = _trend.acceleration
	var velocity: Vector3 = (newest.velocity + (acceleration * half_step))
	var position: Vector3 = _coast(newest.position, velocity, seconds)
	var height: float = newest.position.y - _floor_height
	var lands: bool = position.y < _floor_height and height > -_GhostForecast.FLOOR_MARGIN_METERS
	if not lands or acceleration.y > -1.0:
		return position
	var impact_speed: float = sqrt(velocity.y * velocity.y - 2.0 * acceleration.y * maxf(height, 0.0))
	var since: float = seconds + (velocity.y + impact_speed) / acceleration.y
	var mean_speed: float = _rebound_speed + acceleration.y * (since / 2.0 - half_step)
	position.y = _floor_height + (maxf(mean_speed * since, 0.0) if _rebound_speed > 0.0 else 0.0)
	return position

func _fit(newest: _State, half_step: float) -> void:
	_fitted = newest
	_trend.fit(newest.sim + half_step, newest.velocity)
	if _trend.upright_arcs == 0:
		_trend.acceleration.y = _acceleration_after_jolt

## Moves on with the known acceleration, except that braking ends in a stop and not in reverse.
func _coast(start: Vector3, velocity: Vector3, seconds: float) -> Vector3:
	var acceleration: Vector3 = _trend.acceleration
	var braking: float = -(velocity.x * acceleration.x + velocity.z * acceleration.z)
	var speed_squared: float = velocity.x * velocity.x + velocity.z * velocity.z
	var level_seconds: float = seconds
	if speed_squared == 0.0:
		level_seconds = 0.0
	elif braking > 0.0:
		level_seconds = minf(seconds, speed_squared / braking)
	var times: Vector3 = Vector3(level_seconds, seconds, level_seconds)
	var jerk: Vector3 = (_trend.jerk + ((_trend.snap * times) / 4.0))
	var push: Vector3 = (acceleration + ((jerk * times) / 3.0))
	var mean_velocity: Vector3 = (velocity + ((push * times) / 2.0))
	return (start + (mean_velocity * times))
