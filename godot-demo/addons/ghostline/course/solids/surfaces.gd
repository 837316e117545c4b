# Generated from sdk/src/course/solids/surfaces.ts. Edit that file, not this one.
## Remembers a course's level as it was loaded: that is what every client has in common, whatever has fallen, opened or
## appeared since.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _Tally := preload("res://addons/ghostline/course/solids/tally.gd")

var loaded: _Tally = null
var _course: Variant

func _init(course: Variant) -> void:
	_course = course

## From now on, the level as it stands counts as the one that was loaded.
func note_level(group: _MoverGroup) -> void:
	if not is_being_noted():
		loaded = _Tally.new(_course, group, true)

## The level as it was loaded. With new gates, or if it had no collision, that is the level as it stands.
func as_loaded(group: _MoverGroup) -> _Tally:
	if is_outdated():
		loaded = _Tally.new(_course, group, true)
	return loaded

## The level as it stands.
func tally(group: _MoverGroup) -> _Tally:
	if is_outdated() or is_being_noted():
		return as_loaded(group)
	return _Tally.new(_course, group, true)

## Null while it is being read, and for a level with no collision.
func known() -> _Tally:
	return null if is_outdated() or not (loaded).job.is_done() else loaded

func is_outdated() -> bool:
	var loaded: _Tally = self.loaded
	if loaded == null or not loaded.has_gates_of(_course):
		return true
	return loaded.job.is_done() and not loaded.has_scenery

## Whether a large level has been noted in this very frame.
func is_being_noted() -> bool:
	var loaded: _Tally = self.loaded
	return (loaded != null and loaded.frame == Engine.get_process_frames() and not loaded.job.is_done() and not is_outdated())
