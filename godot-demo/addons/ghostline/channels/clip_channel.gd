# Generated from sdk/src/channels/clip_channel.ts. Edit that file, not this one.
## The clip of an AnimationPlayer or an animated sprite: a hash of its name, and how it plays.
extends "res://addons/ghostline/channels/channel.gd"

const _ClipChannel := preload("res://addons/ghostline/channels/clip_channel.gd")

const PAUSED: int = 1

const BACKWARDS: int = 2

const REPLAY: int = 4

## `SpriteFrames.LOOP_PINGPONG`, which came with Godot 4.7.
const PING_PONG: int = 2

var _clip: String = ""
var _progress: float = 0.0
var _replays: int = 0

func twin() -> _Channel:
	return _ClipChannel.new()

func read() -> PackedByteArray:
	var player: Node = node
	if player == null:
		return PackedByteArray()
	var clip: String = str(player.get("assigned_animation" if player is AnimationPlayer else "animation"))
	if not _has_clip(clip):
		return PackedByteArray()
	# A sprite that bounces turns its own speed round, and so does its ghost.
	var bounces: bool = _bounces(clip)
	var backwards: bool = not bounces and (player.call("get_playing_speed")) < 0.0
	var looping: bool = bounces or _loops(clip)
	var playing: bool = player.call("is_playing") == true
	var progress: float = _position() * (-1.0 if backwards else 1.0)
	if not looping and playing and clip == _clip and progress < _progress:
		_replays += 1
	_clip = clip
	_progress = progress if playing else INF
	var flags: int = (_replays * _ClipChannel.REPLAY) & 255
	if looping and not playing:
		flags += _ClipChannel.PAUSED
	if backwards:
		flags += _ClipChannel.BACKWARDS
	var name_hash: int = clip.hash()
	return PackedByteArray([name_hash & 255, (name_hash >> 8) & 255, flags])

func write(written: PackedByteArray) -> bool:
	var player: Node = node
	if player == null or written.size() != 3:
		return false
	var flags: int = written[2]
	for clip: String in _clips():
		if (clip.hash() & 0xffff) != written.decode_u16(0):
			continue
		if clip == _clip and flags >> 2 != _replays:
			player.call("stop")
		_clip = clip
		_replays = flags >> 2
		player.call("play" if (flags & _ClipChannel.BACKWARDS) == 0 else "play_backwards", clip)
		if (flags & _ClipChannel.PAUSED) != 0:
			player.call("pause")
		break
	return false

func _frames() -> SpriteFrames:
	return null if node == null else (node.get("sprite_frames") as SpriteFrames)

func _clips() -> PackedStringArray:
	var player: Node = node
	if player is AnimationPlayer:
		return player.get_animation_list()
	var frames: SpriteFrames = _frames()
	return PackedStringArray() if frames == null else frames.get_animation_names()

func _has_clip(clip: String) -> bool:
	var player: Node = node
	if player is AnimationPlayer:
		return player.has_animation(clip)
	var frames: SpriteFrames = _frames()
	return frames != null and frames.has_animation(clip)

func _bounces(clip: String) -> bool:
	var frames: SpriteFrames = _frames()
	if frames == null or not frames.has_method("get_animation_loop_mode"):
		return false
	return frames.call("get_animation_loop_mode", clip) == _ClipChannel.PING_PONG

func _loops(clip: String) -> bool:
	var player: Node = node
	if player is AnimationPlayer:
		var animation: Animation = player.get_animation(clip)
		return animation != null and animation.loop_mode != Animation.LOOP_NONE
	var frames: SpriteFrames = _frames()
	return frames != null and frames.get_animation_loop(clip)

func _position() -> float:
	var player: Node = node
	if player is AnimationPlayer:
		return player.current_animation_position
	return 0.0 if player == null else float(player.get("frame"))
