# Generated from sdk/src/ghosts/playback/ghost_glide.ts. Edit that file, not this one.
## Moves a 3D ghost along the rest of its arc, for the frames in which its timeline would only coast: most of them. It
## has its own copy of the arc, because GDScript looks each call and each field of another object up by name.
extends RefCounted

const _GhostTimeline := preload("res://addons/ghostline/ghosts/playback/ghost_timeline.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

var _timeline: _GhostTimeline = null
var _node: Node3D = null
## Race times: of the last frame drawn, and at which the ghost reaches the arc's end.
var _drawn_time: float = -INF
var _ends_at: float = -INF
var _shares_per_second: float = 0.0
var _from: Vector3 = Vector3.ZERO
var _to: Vector3 = Vector3.ZERO
var _bend: Vector3 = Vector3.ZERO
var _from_rotation: Quaternion = Quaternion.IDENTITY
var _to_rotation: Quaternion = Quaternion.IDENTITY

## Goes on from a frame that `line` has just drawn, if it coasts from there. `turn` follows the racer's rotation.
func start(line: _GhostTimeline, race_time: float, node: Node3D, turn: Quaternion) -> void:
	var seconds: float = line.seconds_of_plain_coasting()
	if seconds <= 0.0:
		return
	var from: _State = line.from
	var to: _State = line.to
	_timeline = line
	_node = node
	_drawn_time = race_time
	_ends_at = race_time + seconds
	_shares_per_second = (1.0 - line.share()) / seconds
	_from = from.position
	_to = to.position
	_bend = line.bend()
	_from_rotation = (from.rotation * turn)
	_to_rotation = (to.rotation * turn)

## False for a frame that is no part of the glide.
func draw(race_time: float, offset: Vector3) -> bool:
	if race_time >= _ends_at or race_time < _drawn_time or not is_instance_valid(_node):
		return false
	var share: float = 1.0 - (_ends_at - race_time) * _shares_per_second
	var bulge: float = share * (1.0 - share)
	var position: Vector3 = (_from.lerp(_to, share) + (_bend * bulge))
	(_node).set_position((position + offset))
	if _from_rotation != _to_rotation:
		(_node).set_quaternion(_from_rotation.slerp(_to_rotation, share))
	_drawn_time = race_time
	return true

## Brings the timeline up to the last frame drawn. Due before anything else uses it.
func catch_up() -> void:
	if _timeline != null:
		_timeline.coast_to(_drawn_time)

func stop() -> void:
	catch_up()
	_timeline = null
	_ends_at = -INF
