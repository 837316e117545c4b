# Generated from sdk/src/racer/sampling/springs.ts. Edit that file, not this one.
## Finds that a racer rides above the ground, from its movement alone: it does not fall, and ground lies under it. So
## it does not matter whether rays, shape casts or a script's own arithmetic hold it up.
extends RefCounted

const _Springs := preload("res://addons/ghostline/racer/sampling/springs.gd")
const _WorldProbe := preload("res://addons/ghostline/racer/sampling/world_probe.gd")

const HIGHEST_METERS: float = 3.0

## In m/s². A racer that gains downward speed slower than this is borne by something.
const SAG: float = 0.5

## Faster than this, in m/s, a steady fall is at its cap.
const SINKING_SPEED: float = 3.0

const PROOF_STEPS: int = 3

## Springs still push when they are this much longer than at rest.
const STRETCH: float = 1.3

const GRAIN_METERS: float = 0.25

## A racer that goes this far with its shapes on the ground has none. It is asked once in so many steps.
const ROLLED_METERS: float = 2.0

const ROLL_STEPS: int = 10

const TOUCH_METERS: float = 0.03

## The farthest below its shapes that ground has borne the racer.
var longest_meters: float = 0.0
## The same since its shapes last touched something.
var _reach_meters: float = 0.0
var _height: float = INF
var _rise_speed: float = INF
var _borne_steps: int = 0
var _near_steps: int = 0
var _rolled_from: Vector3 = Vector3.INF

## The racer's own shapes touch something.
func rest() -> void:
	_reach_meters = 0.0
	_height = INF
	_rise_speed = INF
	_borne_steps = 0

## Ask in each step in which they do. Once it is true, a jet pack or a fan cannot pass for springs.
func are_absent(racer: Node, probe: _WorldProbe, meters: Vector3) -> bool:
	_near_steps += 1
	if longest_meters > 0.0 or _near_steps % _Springs.ROLL_STEPS != 0:
		return false
	if not probe.is_near_body(racer, _Springs.TOUCH_METERS):
		_rolled_from = Vector3.INF
	elif _rolled_from == Vector3.INF:
		_rolled_from = meters
	return _rolled_from != Vector3.INF and _rolled_from.distance_to(meters) >= _Springs.ROLLED_METERS

## Ask in each step in which the racer's shapes touch nothing.
func bear(racer: Node, probe: _WorldProbe, height: float, seconds: float) -> bool:
	_rolled_from = Vector3.INF
	var rise_speed: float = (height - _height) / seconds
	var gained: float = rise_speed - _rise_speed
	var is_sinking: bool = rise_speed < -_Springs.SINKING_SPEED and gained < _Springs.SAG * seconds
	var is_borne: bool = is_finite(gained) and gained > -_Springs.SAG * seconds and not is_sinking
	_height = height
	_rise_speed = rise_speed
	_borne_steps = _borne_steps + 1 if is_borne else 0
	if _borne_steps >= _Springs.PROOF_STEPS:
		return stretch_to_ground(racer, probe)
	return _reach_meters > 0.0 and probe.meters_to_ground(racer, _reach_meters) < INF

## For a racer that is known to be borne. False if there is no ground under it.
func stretch_to_ground(racer: Node, probe: _WorldProbe) -> bool:
	var meters: float = probe.meters_to_ground(racer, _Springs.HIGHEST_METERS)
	if meters == INF:
		return false
	var grains: float = ceilf((meters * _Springs.STRETCH) / _Springs.GRAIN_METERS)
	_reach_meters = maxf(_reach_meters, grains * _Springs.GRAIN_METERS)
	longest_meters = maxf(longest_meters, _reach_meters)
	return true
