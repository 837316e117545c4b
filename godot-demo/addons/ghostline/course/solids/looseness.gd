# Generated from sdk/src/course/solids/looseness.ts. Edit that file, not this one.
## Tells which bodies the game may move, switch off or free, judging by what is attached to them.
@tool
extends RefCounted

const _AnimationDriver := preload("res://addons/ghostline/course/movers/animation_driver.gd")
const _Driver := preload("res://addons/ghostline/course/movers/driver.gd")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Levels := preload("res://addons/ghostline/course/solids/levels.gd")
const _Looseness := preload("res://addons/ghostline/course/solids/looseness.gd")
const _Mover := preload("res://addons/ghostline/course/movers/mover.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _ScriptDriver := preload("res://addons/ghostline/course/movers/script_driver.gd")
const _ScriptVariables := preload("res://addons/ghostline/course/solids/script_variables.gd")
const _Tracks := preload("res://addons/ghostline/course/tracks.gd")

const FIXED_GROUP := "ghostline_fixed"

const LOOSE_GROUP := "ghostline_loose"

const PASSABLE_GROUP := "ghostline_passable"

## A node with at most this many bodies under it is one prop, which a script on any of its parts may work.
const MAX_PROP_BODIES: int = 4

## The signs that the game may change the bodies under a node. Each is a bit.
enum Sign {
	SCRIPT = 1,
	## A script or a trigger on a part that has no body.
	SCRIPTED_PART = 2,
	VARIABLE = 4,
	ANIMATION = 8,
	## Something moves it, which may be its mover.
	MOTION = 16,
	SWITCH = 32,
}

## The course and the nodes above it.
var _course_holders: Dictionary = {}
var _variables: _ScriptVariables
var _job: _Job
var _group: _MoverGroup
var _body_count: int = 0
var _bodies_under: Dictionary = {}
var _levels: _Levels
var _signs: Dictionary = {}
var _posing_scripts: Dictionary = {}
var _timed_animations: Dictionary = {}

## Before it is asked, `count` each static body of the level, and then `inspect` each node.
func _init(course: Node, group: _MoverGroup, levels: _Levels, variables: _ScriptVariables, job: _Job) -> void:
	_levels = levels
	_group = group
	_variables = variables
	_job = job
	var holder: Node = course
	while holder != null:
		_course_holders.set(holder, true)
		holder = holder.get_parent()
	for mover: _Mover in group.movers:
		note_mover(mover)

## Whether there is any sign that it changes. A course's summary leaves such bodies out, so these signs can never
## change: an unchanged level must go on matching its stored course.
func may_change(body: Node) -> bool:
	var is_unled: bool = _Level.is_animatable(body) and _group.index_of(body) < 0
	if _Level.is_dynamic(body) or is_unled:
		return true
	var marked: Node = _Looseness.marked_node(body)
	if marked != null:
		return not marked.is_in_group(_Looseness.FIXED_GROUP) or marked.is_in_group(_Looseness.LOOSE_GROUP)
	var node: Node = body
	while node != null and not _Level.is_dynamic(node) and signs_on(node, body) == 0:
		node = node.get_parent()
	return node != null or _Looseness.is_conveyor(body)

## Why a body that may change may also move or carry a racer, as a clause. Empty if it stays where it is.
func why_loose(body: Node) -> String:
	if _Level.is_character(body) and _group.index_of(body) >= 0:
		return ""
	if _Level.is_dynamic(body):
		return "physics moves \"" + str(body.name) + "\""
	if _Level.is_animatable(body) and _group.index_of(body) < 0:
		return "\"" + str(body.name) + "\" has no GhostlineMover"
	var marked: Node = _Looseness.marked_node(body)
	if marked != null:
		return "\"" + str(marked.name) + "\" is in the group ghostline_loose" if marked.is_in_group(_Looseness.LOOSE_GROUP) else ""
	if _Looseness.is_conveyor(body):
		return "\"" + str(body.name) + "\" is a conveyor"
	var node: Node = body
	while node != null:
		if _Level.is_dynamic(node):
			return "physics moves \"" + str(node.name) + "\""
		var signs: int = signs_on(node, body) & ~harmless_signs(node, body)
		if signs != 0:
			return _Looseness.clause_for(node, signs)
		node = node.get_parent()
	return ""

## Whether a body that may change, and stays where it is, may be switched off or lose some of its cells.
func may_vanish(body: Node) -> bool:
	if _Looseness.marked_node(body) != null:
		return true
	if (signs_on(body, body) & (_Looseness.Sign.SCRIPT | _Looseness.Sign.VARIABLE)) != 0:
		return true
	var node: Node = body
	while node != null and (signs_on(node, body) & _Looseness.Sign.SWITCH) == 0:
		node = node.get_parent()
	return node != null

## The nearest node, from the body up, that the developer has put in one of the three groups.
static func marked_node(body: Node) -> Node:
	var node: Node = body
	while node != null:
		if node.is_in_group(_Looseness.LOOSE_GROUP) or node.is_in_group(_Looseness.FIXED_GROUP):
			return node
		if node.is_in_group(_Looseness.PASSABLE_GROUP):
			return node
		node = node.get_parent()
	return null

static func clause_for(node: Node, signs: int) -> String:
	if (signs & _Looseness.Sign.SCRIPT) != 0:
		return "\"" + str(node.name) + "\" has a script"
	if (signs & _Looseness.Sign.SCRIPTED_PART) != 0:
		return "a part of \"" + str(node.name) + "\" has a script or a trigger"
	if (signs & _Looseness.Sign.VARIABLE) != 0:
		return "a script keeps \"" + str(node.name) + "\" in a variable"
	return "\"" + str(node.name) + "\" is animated or moved in a way that no GhostlineMover follows"

func signs_on(node: Node, body: Node) -> int:
	var signs: int = _signs.get(node, 0)
	if signs == 0 or _group.index_of(body) < 0:
		return signs
	return signs & ~(_Looseness.Sign.VARIABLE | _Looseness.Sign.MOTION)

## The signs on a node that are no reason to think that `body` moves. A level's scripts run the game.
func harmless_signs(node: Node, body: Node) -> int:
	var of_scripts: int = _Looseness.Sign.SCRIPT | _Looseness.Sign.SCRIPTED_PART | _Looseness.Sign.VARIABLE
	var is_tiled: bool = _levels.is_tiled_level(body)
	if is_tiled and node == body:
		return _Looseness.Sign.SWITCH | of_scripts
	if not _levels.is_level_sized(node):
		return _Looseness.Sign.SWITCH
	# A plain node with a script and many bodies may be there to move them all.
	var is_whole: bool = not node.scene_file_path.is_empty() or bodies_under(node) <= _Looseness.MAX_PROP_BODIES
	if node != body and (is_whole or is_tiled):
		return _Looseness.Sign.SWITCH | of_scripts
	return _Looseness.Sign.SWITCH | _Looseness.Sign.SCRIPTED_PART

static func is_conveyor(body: Node) -> bool:
	if body is StaticBody3D:
		return body.constant_linear_velocity.length() + body.constant_angular_velocity.length() > 0.0
	return (body is StaticBody2D and body.constant_linear_velocity.length() + absf(body.constant_angular_velocity) > 0.0)

func count(body: Node) -> void:
	_body_count += 1
	var node: Node = body
	while node != null:
		_bodies_under.set(node, bodies_under(node) + 1)
		node = node.get_parent()

func bodies_under(node: Node) -> int:
	return _bodies_under.get(node, 0)

## The level itself, whose script runs the game: around the course, or a scene that holds most of the bodies.
func runs_game(node: Node) -> bool:
	if _course_holders.has(node):
		return true
	return not node.scene_file_path.is_empty() and holds_most(node)

func holds_most(node: Node) -> bool:
	return bodies_under(node) > _Looseness.MAX_PROP_BODIES and bodies_under(node) * 2 > _body_count

func note_mover(mover: _Mover) -> void:
	if not mover.is_present():
		return
	var driver: _Driver = mover.driver()
	if driver is _AnimationDriver:
		_timed_animations.set(driver.player, driver.animation)
	if not (driver is _ScriptDriver):
		return
	for connection: Dictionary in mover.node.get_signal_connection_list("pose_requested"):
		_posing_scripts.set(((connection).get("callable")).get_object(), true)

func inspect(held: Variant) -> void:
	if not is_instance_valid(held):
		return
	var node: Node = held
	if node is AnimationMixer:
		var titles: Array = []
		for title: String in node.get_animation_list():
			titles.append(title)
		_job.each(titles, inspect_animation.bind(node.get_instance_id()))
	var remote: Node = _Level.remote_target(node)
	if remote != null:
		mark(remote, _Looseness.Sign.MOTION)
	if node.is_in_group(_Level.MOVERS):
		mark(node.get_parent(), _Looseness.Sign.MOTION)
	var has_script: bool = _ScriptVariables.is_games(node.get_script())
	if has_script:
		_job.each(_variables.of(node), inspect_value)
	if _Level.is_dynamic(node) or _posing_scripts.has(node):
		return
	if not has_script and not _Looseness.is_wired_trigger(node):
		return
	mark(node, _Looseness.Sign.SCRIPT)
	var parent: Node = node.get_parent()
	if parent == null or bodies_under(node) > 0:
		return
	if bodies_under(parent) <= _Looseness.MAX_PROP_BODIES:
		mark(parent, _Looseness.Sign.SCRIPTED_PART)

static func is_wired_trigger(node: Node) -> bool:
	if node is Timer:
		return node.has_connections("timeout")
	if not (node is Area3D or node is Area2D):
		return false
	return node.has_connections("body_entered") or node.has_connections("area_entered")

## Marks a node, or the body of which it is a shape.
func mark(node: Node, mark_sign: int) -> void:
	if node == null or runs_game(node):
		return
	var parent: Node = node.get_parent()
	if parent == null or not _Looseness.is_shape_of(node, parent):
		_signs.set(node, (_signs.get(node, 0)) | mark_sign)
	elif mark_sign == _Looseness.Sign.VARIABLE:
		mark(parent, _Looseness.Sign.SCRIPT)
	else:
		mark(parent, _Looseness.Sign.ANIMATION if mark_sign == _Looseness.Sign.MOTION else mark_sign)

static func is_shape_of(node: Node, parent: Node) -> bool:
	if node is CSGShape3D:
		return parent is CSGShape3D
	if node is CollisionShape3D or node is CollisionPolygon3D:
		return _Level.is_body(parent)
	return (node is CollisionShape2D or node is CollisionPolygon2D) and _Level.is_body(parent)

func inspect_animation(title: String, mixer_id: int) -> void:
	var mixer: AnimationMixer = instance_from_id(mixer_id)
	if mixer == null or title == "RESET" or not mixer.has_animation(title):
		return
	var animation: Animation = mixer.get_animation(title)
	var is_timed: bool = _timed_animations.has(mixer)
	for track in range(animation.get_track_count()):
		var effect: _Tracks.Effect = _Tracks.effect_of(animation, track)
		if effect == _Tracks.Effect.NONE or (is_timed and _timed_animations.get(mixer) != animation):
			continue
		var is_known: bool = is_timed and effect == _Tracks.Effect.MOVES
		var found: int = _Looseness.Sign.MOTION if is_known else _Looseness.Sign.ANIMATION
		if _Tracks.only_switches(animation, track):
			found = _Looseness.Sign.SWITCH
		mark(_Level.track_target(mixer, animation, track), found)

## A script that keeps a body in a variable means to do something with it.
func inspect_value(value: Variant) -> void:
	if is_instance_valid(value) and value is Node and not holds_most(value):
		mark(value, _Looseness.Sign.VARIABLE)
