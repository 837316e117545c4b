# Generated from sdk/src/ghosts/playback/ghost_glide.ts. Edit that file, not this one.
## A ghost's way to its next state, at a steady pace. Most frames need nothing else, so this keeps its own copy
## of the arc: GDScript looks up another object's fields by name.
extends RefCounted

const _GhostFigure := preload("res://addons/ghostline/ghosts/look/ghost_figure.gd")
const _GhostTimeline := preload("res://addons/ghostline/ghosts/playback/ghost_timeline.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

## The race time of the glide's latest frame, or -INF while there is no glide.
var drawn_time: float = -INF
var _ends_at: float = -INF
var _shares_per_second: float = 0.0
var _from: Vector3 = Vector3.ZERO
var _to: Vector3 = Vector3.ZERO
var _bend: Vector3 = Vector3.ZERO
var _from_rotation: Quaternion = Quaternion.IDENTITY
var _to_rotation: Quaternion = Quaternion.IDENTITY
var _figure: _GhostFigure = null
var _spatial: Node3D = null
var _pixels_per_meter: float = 1.0

func carry(figure: _GhostFigure) -> void:
	_figure = figure
	_spatial = figure.node as Node3D

## Goes on from where a steady timeline has just been drawn. `turn` is added to the racer's rotation.
func start(line: _GhostTimeline, race_time: float, turn: Quaternion, pixels_per_meter: float) -> void:
	var from: _State = line.from
	var to: _State = line.to
	_shares_per_second = line.pace / (to.sim - from.sim)
	drawn_time = race_time
	_ends_at = race_time + (to.sim - line.playhead) / line.pace
	_from = from.position
	_to = to.position
	_bend = line.bend
	_from_rotation = (from.rotation * turn)
	_to_rotation = (to.rotation * turn)
	_pixels_per_meter = pixels_per_meter

## Brings the timeline up to the last frame drawn, so that it can take over.
func stop(line: _GhostTimeline) -> void:
	line.coast_to(drawn_time)
	drawn_time = -INF
	_ends_at = -INF

## Poses the figure. False, and does nothing, when this frame is not part of the glide.
func draw(race_time: float) -> bool:
	if race_time >= _ends_at or race_time < drawn_time:
		return false
	var along: float = 1.0 - (_ends_at - race_time) * _shares_per_second
	var bulge: float = along * (1.0 - along)
	var position: Vector3 = (_from.lerp(_to, along) + (_bend * bulge))
	if _spatial != null and is_instance_valid(_spatial):
		_spatial.position = position
		if _from_rotation != _to_rotation:
			_spatial.quaternion = _from_rotation.slerp(_to_rotation, along)
	elif _figure != null and is_instance_valid(_figure.node):
		_figure.place(position, _from_rotation.slerp(_to_rotation, along), _pixels_per_meter)
	else:
		return false
	drawn_time = race_time
	return true
