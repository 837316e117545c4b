# Generated from sdk/src/editor/mover_warnings.ts. Edit that file, not this one.
## What is wrong with a scene's moving parts. It only looks, and moves nothing.
@tool
extends RefCounted

const _AnimationDriver := preload("res://addons/ghostline/course/movers/animation_driver.gd")
const _Driver := preload("res://addons/ghostline/course/movers/driver.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _MoverSetup := preload("res://addons/ghostline/course/movers/mover_setup.gd")
const _MoverWarnings := preload("res://addons/ghostline/editor/mover_warnings.gd")
const _PathDriver := preload("res://addons/ghostline/course/movers/path_driver.gd")

static func of(mover: GhostlineMover) -> Array[String]:
	var driver: _Driver = _MoverSetup.make_driver(mover)
	var found: Array[String] = [_MoverWarnings.of_driving_node(mover, driver)]
	for target: Node in driver.targets():
		if _Level.is_dynamic(target) and not _Level.is_character(target):
			found.append("\"" + str(target.name) + "\" is moved by physics, which a mover cannot time. Make it an " + str(_MoverWarnings.animatable(target)) + ".")
	for node: Node in _MoverSetup.moved_nodes(driver):
		if not _Level.is_body(node) or _Level.is_animatable(node) or _Level.is_character(node):
			continue
		found.append("\"" + str(node.name) + "\" is static, so it will not carry or push a racer. Use an " + str(_MoverWarnings.animatable(node)) + ".")
	return found

## Autoplaying animations that move a body and have no mover.
static func of_untimed_parts(course: Node) -> Array[String]:
	var found: Array[String] = []
	var timed: Dictionary = {}
	for mover: Node in _Level.members(course, _Level.MOVERS):
		timed.set(_MoverSetup.driving_node(mover), true)
	var scene: Node = course if course.owner == null else course.owner
	for player: AnimationPlayer in scene.find_children("*", "AnimationPlayer", true, false):
		if timed.has(player) or not player.has_animation(player.autoplay):
			continue
		for node: Node in _MoverSetup.moved_nodes(_AnimationDriver.new(player, player.autoplay)):
			if not _Level.is_body(node):
				continue
			found.append("Each racer will meet \"" + str(scene.get_path_to(node)) + "\" in another place. Add a GhostlineMover beside its AnimationPlayer.")
			break
	return found

static func animatable(node: Node) -> String:
	return "AnimatableBody2D" if node is Node2D else "AnimatableBody3D"

static func of_driving_node(mover: GhostlineMover, driver: _Driver) -> String:
	var node: Node = _MoverSetup.driving_node(mover)
	if node == null:
		return _MoverWarnings.of_script(mover)
	if driver is _AnimationDriver:
		return _MoverWarnings.of_animation(driver)
	if node is AnimationPlayer:
		return "It is not clear what \"" + str(node.name) + "\" should play. Set \"animation\" to one of its animations: " + str(", ".join(node.get_animation_list())) + "."
	if not _MoverSetup.is_follower(node):
		return "\"" + str(node.name) + "\" cannot drive a mover. Set \"driver\" to an AnimationPlayer or a PathFollow, or clear it and connect pose_requested."
	if _PathDriver.length_of(node) == 0.0:
		return "\"" + str(node.name) + "\" has no path. Put it under a Path whose curve has two points or more."
	return "" if mover.period_seconds > 0.0 else "The path has no pace yet, and takes 10 s. Set \"period_seconds\"."

## A script may connect the signal only when the game runs.
static func of_script(mover: GhostlineMover) -> String:
	var parent: Node = mover.get_parent()
	var has_script: bool = parent != null and parent.get_script() != null
	if not has_script and mover.pose_requested.get_connections().is_empty():
		return "Nothing drives this mover. Set \"driver\" to an AnimationPlayer or a PathFollow, or connect pose_requested to a script."
	if mover.period_seconds > 0.0:
		return ""
	return "The referee cannot tell where this part is. Set \"period_seconds\" to the time after which its movement repeats."

static func of_animation(driver: _AnimationDriver) -> String:
	var animation: Animation = driver.animation
	if animation.loop_mode != Animation.LOOP_LINEAR:
		return ""
	for track in range(animation.get_track_count()):
		var last: int = animation.track_get_key_count(track) - 1
		var is_position: bool = animation.track_get_type(track) == Animation.TYPE_POSITION_3D or String(animation.track_get_path(track)).ends_with(":position")
		if not is_position or last < 1 or animation.track_get_type(track) == Animation.TYPE_BEZIER:
			continue
		var way_back: float = animation.length - animation.track_get_key_time(track, last) + animation.track_get_key_time(track, 0)
		if way_back > 0.001 or str(animation.track_get_key_value(track, 0)) == str(animation.track_get_key_value(track, last)):
			continue
		return "The animation ends in another place than it starts, so the part jumps and drops its rider. Make the last key equal the first, or loop it as ping-pong."
	return ""
