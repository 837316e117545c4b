# Generated from sdk/src/course/movers/path_driver.ts. Edit that file, not this one.
## Moves a PathFollow round a closed path, or to the end of an open one and back, so that it never jumps.
@tool
extends "res://addons/ghostline/course/movers/driver.gd"

const _PathDriver := preload("res://addons/ghostline/course/movers/path_driver.gd")

const DEFAULT_SECONDS: float = 10.0

## Ends that are nearer than this share of the length make a closed path.
const CLOSED_GAP: float = 0.001

var _follower: Node
var _length: float = 0.0
var _is_closed: bool = false
var _first_progress: float

func _init(follower: Node, period_seconds: float) -> void:
	_follower = follower
	_first_progress = follower.get("progress")
	seconds = period_seconds if period_seconds > 0.0 else _PathDriver.DEFAULT_SECONDS
	_length = _PathDriver.length_of(follower)
	if _length > 0.0:
		_is_closed = gap() < _length * _PathDriver.CLOSED_GAP

static func length_of(follower: Node) -> float:
	var path: Node = follower.get_parent()
	if path is Path3D and path.curve != null:
		return path.curve.get_baked_length()
	if path is Path2D and path.curve != null:
		return path.curve.get_baked_length()
	return 0.0

func release() -> void:
	if is_instance_valid(_follower):
		_follower.set("progress", _first_progress)

func pose(at: float) -> void:
	if _length == 0.0 or not is_instance_valid(_follower):
		return
	var covered: float = (_length * at) / seconds
	if _is_closed:
		_follower.set("progress", fposmod(_first_progress + covered, _length))
	else:
		_follower.set("progress", pingpong(_first_progress + 2.0 * covered, _length))

func targets() -> Array[Node]:
	var nodes: Array[Node] = []
	if is_instance_valid(_follower):
		nodes.append(_follower)
	return nodes

func gap() -> float:
	var path: Node = _follower.get_parent()
	if path is Path3D and path.curve != null:
		return path.curve.sample_baked(0.0).distance_to(path.curve.sample_baked(_length))
	if path is Path2D and path.curve != null:
		return path.curve.sample_baked(0.0).distance_to(path.curve.sample_baked(_length))
	return INF
