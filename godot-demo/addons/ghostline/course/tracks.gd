# Generated from sdk/src/course/tracks.ts. Edit that file, not this one.
## What an animation's track can do to collision.
@tool
extends RefCounted

const _Tracks := preload("res://addons/ghostline/course/tracks.gd")

enum Effect {
	## Only looks or sound.
	NONE,
	MOVES,
	## May switch, reshape or free what it acts on.
	ALTERS,
}

static var MOVING: PackedStringArray = PackedStringArray("position rotation rotation_degrees quaternion basis transform scale skew progress progress_ratio h_offset v_offset".split(" "))
static var ALTERING: PackedStringArray = PackedStringArray("disabled enabled shape polygon depth process_mode collision_layer collision_enabled use_collision one_way_collision size radius height operation constant_linear_velocity constant_angular_velocity".split(" "))
static var SWITCHING: PackedStringArray = PackedStringArray("disabled enabled process_mode collision_layer collision_enabled use_collision one_way_collision".split(" "))

## Whether a track can only turn collision on and off.
static func only_switches(animation: Animation, track: int) -> bool:
	return _Tracks.SWITCHING.has(String(animation.track_get_path(track)).get_slice(":", 1))

static func effect_of(animation: Animation, track: int) -> _Tracks.Effect:
	var type: int = animation.track_get_type(track)
	if type == Animation.TYPE_METHOD:
		return _Tracks.Effect.ALTERS
	if type == Animation.TYPE_POSITION_3D or type == Animation.TYPE_ROTATION_3D:
		return _Tracks.Effect.MOVES
	if type == Animation.TYPE_SCALE_3D:
		return _Tracks.Effect.MOVES
	var path: String = String(animation.track_get_path(track))
	var property: String = path.get_slice(":", 1).trim_prefix("global_")
	if _Tracks.MOVING.has(property):
		return _Tracks.Effect.MOVES
	return _Tracks.Effect.ALTERS if _Tracks.ALTERING.has(property) else _Tracks.Effect.NONE

## Whether any track calls a method or starts a sound or another animation.
static func has_events(animation: Animation) -> bool:
	for track in range(animation.get_track_count()):
		var type: int = animation.track_get_type(track)
		if type == Animation.TYPE_METHOD or type == Animation.TYPE_AUDIO:
			return true
		if type == Animation.TYPE_ANIMATION:
			return true
	return false
