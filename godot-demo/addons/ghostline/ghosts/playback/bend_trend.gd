# Generated from sdk/src/ghosts/playback/bend_trend.ts. Edit that file, not this one.
## How a ghost's acceleration goes on changing. On a bend it turns with the heading. Where the last arcs show a smooth
## change of their own, as in a slalom, that change is carried on instead.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _BendTrend := preload("res://addons/ghostline/ghosts/playback/bend_trend.gd")

const ARCS_KEPT: int = 4

## Of the acceleration. A trend that missed the last arcs by less than this is followed, and by twice this not at all.
const SMOOTH_SHARE: float = 0.15

const FASTEST_TURN_RADIANS_PER_SECOND: float = 4.0

const LEVEL := Vector3(1.0, 0.0, 1.0)

## The acceleration at the sim given to `fit`, and its first and second derivative.
var acceleration: Vector3 = Vector3.ZERO
var jerk: Vector3 = Vector3.ZERO
var snap: Vector3 = Vector3.ZERO
## How many of the newest arcs have no jolt after them, across and up.
var level_arcs: int = 0
var upright_arcs: int = 0
## Of each arc, newest last: the sim of its middle, and its acceleration.
var _sims: Array[float] = [0.0, 0.0, 0.0, 0.0]
var _accelerations: Array[Vector3] = [Vector3.ZERO, Vector3.ZERO, Vector3.ZERO, Vector3.ZERO]

func add(sim: float, of_arc: Vector3) -> void:
	_sims.remove_at(0)
	_sims.append(sim)
	_accelerations.remove_at(0)
	_accelerations.append(of_arc)
	level_arcs += 1
	upright_arcs += 1

## For a ghost that has this velocity at `sim`.
func fit(sim: float, velocity: Vector3) -> void:
	var axes: Vector3 = Vector3(signf(level_arcs), signf(upright_arcs), signf(level_arcs))
	var last: Vector3 = (_accelerations[-1] * axes)
	var across: Vector3 = (last * _BendTrend.LEVEL)
	var travel: Vector3 = (velocity * _BendTrend.LEVEL)
	var speed_squared: float = travel.length_squared() + 1.0
	var turn: Vector3 = (travel.cross(across) / speed_squared).limit_length(_BendTrend.FASTEST_TURN_RADIANS_PER_SECOND)
	jerk = turn.cross(across)
	# A racer that weaves is not on a bend.
	if level_arcs > 1:
		var borne_out: float = clampf(_jerk_up_to(3).dot(jerk) / (jerk.length_squared() + 0.001), 0.0, 1.0)
		jerk = (jerk * borne_out)
	snap = turn.cross(jerk)
	if level_arcs >= _BendTrend.ARCS_KEPT:
		_follow(Vector3.ONE if upright_arcs >= _BendTrend.ARCS_KEPT else _BendTrend.LEVEL)
	var since: float = sim - _sims[-1]
	var mean_jerk: Vector3 = (jerk + ((snap * since) * 0.5))
	acceleration = (last + (mean_jerk * since))
	jerk = (jerk + (snap * since))

func _follow(axes: Vector3) -> void:
	var newest_snap: Vector3 = (_snap_up_to(3) * axes)
	var roughness: float = maxf(newest_snap.length(), (_snap_up_to(2) * axes).length())
	var spacing: float = (_sims[3] - _sims[0]) / 3.0
	var size: float = 0.001
	for each: Vector3 in _accelerations:
		size = maxf(size, (each * axes).length())
	var trust: float = clampf(2.0 - (roughness * spacing * spacing) / (size * _BendTrend.SMOOTH_SHARE), 0.0, 1.0)
	var half_gap: float = (_sims[3] - _sims[2]) / 2.0
	var newest_jerk: Vector3 = ((_jerk_up_to(3) * axes) + (newest_snap * half_gap))
	jerk = jerk.lerp(newest_jerk, trust)
	snap = snap.lerp(newest_snap, trust)

func _jerk_up_to(arc: int) -> Vector3:
	var seconds: float = _sims[arc] - _sims[arc - 1]
	return ((_accelerations[arc] - _accelerations[arc - 1]) / seconds)

func _snap_up_to(arc: int) -> Vector3:
	var seconds: float = (_sims[arc] - _sims[arc - 2]) / 2.0
	return ((_jerk_up_to(arc) - _jerk_up_to(arc - 1)) / seconds)
