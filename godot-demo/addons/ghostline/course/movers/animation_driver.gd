# Generated from sdk/src/course/movers/animation_driver.ts. Edit that file, not this one.
## Seeks an AnimationPlayer.
@tool
extends "res://addons/ghostline/course/movers/driver.gd"

const _Level := preload("res://addons/ghostline/course/level.gd")
const _Tracks := preload("res://addons/ghostline/course/tracks.gd")

var player: AnimationPlayer
var animation: Animation
var _name: String
var _speed: float
var _has_events: bool
var _own_mode: int

func _init(driven: AnimationPlayer, animation_name: String) -> void:
	player = driven
	_name = animation_name
	animation = driven.get_animation(animation_name)
	_speed = driven.speed_scale
	_has_events = _Tracks.has_events(animation)
	_own_mode = driven.callback_mode_process
	loops = animation.loop_mode != Animation.LOOP_NONE
	var trips: float = 2.0 if animation.loop_mode == Animation.LOOP_PINGPONG else 1.0
	seconds = (trips * animation.length) / maxf(absf(_speed), 0.001)

## The animation that a mover plays: the one asked for, else the one that would play anyway, else the only one.
static func choose(driven: AnimationPlayer, wanted: String) -> String:
	if not wanted.is_empty():
		return wanted if driven.has_animation(wanted) else ""
	if driven.has_animation(driven.autoplay):
		return driven.autoplay
	if not Engine.is_editor_hint() and driven.has_animation(driven.assigned_animation):
		return driven.assigned_animation
	var names: PackedStringArray = driven.get_animation_list()
	names.erase("RESET")
	return names.get(0) if names.size() == 1 else ""

func take() -> void:
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	player.play(_name, 0.0)

func release() -> void:
	if is_instance_valid(player):
		player.set("callback_mode_process", _own_mode)

func pose(at: float) -> void:
	if not is_instance_valid(player) or not player.is_inside_tree():
		return
	if player.assigned_animation != _name:
		player.play(_name, 0.0)
	player.seek(position_at(at), true, true)

func play(from: float, to: float) -> void:
	if _has_events and to > from and is_instance_valid(player):
		var step: float = position_at(to) - position_at(from)
		var is_returning: bool = animation.loop_mode == Animation.LOOP_PINGPONG and step * _speed < 0.0
		if step != 0.0:
			player.play(_name, 0.0, -1.0 if is_returning else 1.0)
			pose(from)
			player.advance(to - from)
	pose(to)

func targets() -> Array[Node]:
	var nodes: Array[Node] = []
	if not is_instance_valid(player):
		return nodes
	for track in range(animation.get_track_count()):
		var node: Node = _Level.track_target(player, animation, track)
		if node != null and _Tracks.effect_of(animation, track) == _Tracks.Effect.MOVES:
			nodes.append(node)
	return nodes

func position_at(at: float) -> float:
	var played: float = at * _speed
	if not loops:
		return clampf(played, 0.0, animation.length)
	if animation.loop_mode == Animation.LOOP_PINGPONG:
		return pingpong(played, animation.length)
	return fposmod(played, animation.length)
