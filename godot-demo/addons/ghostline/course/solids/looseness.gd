# Generated from sdk/src/course/solids/looseness.ts. Edit that file, not this one.
## Tells which bodies the game may move, switch off or free, judging by what is attached to them.
@tool
extends RefCounted

const _AnimationDriver := preload("res://addons/ghostline/course/movers/animation_driver.gd")
const _Driver := preload("res://addons/ghostline/course/movers/driver.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Looseness := preload("res://addons/ghostline/course/solids/looseness.gd")
const _Mover := preload("res://addons/ghostline/course/movers/mover.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _ScriptDriver := preload("res://addons/ghostline/course/movers/script_driver.gd")
const _Tracks := preload("res://addons/ghostline/course/tracks.gd")

const FIXED_GROUP := "ghostline_fixed"

const LOOSE_GROUP := "ghostline_loose"

## A node with at most this many bodies under it is one prop, which a script on any of its parts may work.
const MAX_PROP_BODIES: int = 4

var _course: Node
var _group: _MoverGroup
var _body_count: int = 0
var _bodies_under: Dictionary = {}
## Nodes whose bodies are loose.
var _altered: Dictionary = {}
## Nodes whose bodies are loose unless a mover has them.
var _suspected: Dictionary = {}
var _posing_scripts: Dictionary = {}
var _timed_animations: Dictionary = {}

## `nodes` is the level without its racers.
func _init(course: Node, nodes: Array[Node], group: _MoverGroup) -> void:
	_course = course
	_group = group
	for node: Node in nodes:
		if _Level.is_body(node) and not _Level.is_dynamic(node):
			count(node)
	for mover: _Mover in group.movers:
		note_mover(mover)
	for node: Node in nodes:
		inspect(node)

func is_loose(body: Node) -> bool:
	if _Level.is_dynamic(body):
		return true
	var has_mover: bool = _group.index_of(body) >= 0
	var is_marked: bool = _Looseness.is_conveyor(body) or (_Level.is_animatable(body) and not has_mover)
	var node: Node = body
	while node != null:
		if node.is_in_group(_Looseness.LOOSE_GROUP):
			return true
		if node.is_in_group(_Looseness.FIXED_GROUP):
			return _Level.is_animatable(body) and not has_mover
		is_marked = is_marked or _altered.has(node) or _Level.is_dynamic(node)
		is_marked = is_marked or (not has_mover and _suspected.has(node))
		node = node.get_parent()
	return is_marked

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
func is_level(node: Node) -> bool:
	if _Level.holds(node, _course):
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

func inspect(node: Node) -> void:
	if node is AnimationMixer:
		inspect_animations(node)
	var remote: Node = _Level.remote_target(node)
	if remote != null:
		mark(remote, _suspected)
	if node.is_in_group(_Level.MOVERS):
		mark(node.get_parent(), _suspected)
	var script: Script = node.get_script()
	var has_script: bool = script != null and not script.resource_path.contains("addons/ghostline/")
	if has_script and script != null:
		inspect_variables(node, script)
	if _Level.is_dynamic(node) or _posing_scripts.has(node):
		return
	if not has_script and not _Looseness.is_wired_trigger(node):
		return
	mark(node, _altered)
	var parent: Node = node.get_parent()
	if parent == null or bodies_under(node) > 0:
		return
	if bodies_under(parent) <= _Looseness.MAX_PROP_BODIES:
		mark(parent, _altered)

static func is_wired_trigger(node: Node) -> bool:
	if node is Timer:
		return node.has_connections("timeout")
	if not (node is Area3D or node is Area2D):
		return false
	return node.has_connections("body_entered") or node.has_connections("area_entered")

## Marks a node, or the body of which it is a shape.
func mark(node: Node, marks: Dictionary) -> void:
	if node == null or is_level(node):
		return
	var parent: Node = node.get_parent()
	if parent != null and _Looseness.is_shape_of(node, parent):
		mark(parent, _altered)
	else:
		marks.set(node, true)

static func is_shape_of(node: Node, parent: Node) -> bool:
	if node is CSGShape3D:
		return parent is CSGShape3D
	if node is CollisionShape3D or node is CollisionPolygon3D:
		return _Level.is_body(parent)
	return (node is CollisionShape2D or node is CollisionPolygon2D) and _Level.is_body(parent)

func inspect_animations(mixer: AnimationMixer) -> void:
	for title: String in mixer.get_animation_list():
		var animation: Animation = mixer.get_animation(title)
		if animation == null or title == "RESET":
			continue
		var is_timed: bool = _timed_animations.has(mixer)
		for track in range(animation.get_track_count()):
			var effect: _Tracks.Effect = _Tracks.effect_of(animation, track)
			if effect == _Tracks.Effect.NONE or (is_timed and _timed_animations.get(mixer) != animation):
				continue
			var is_known: bool = is_timed and effect == _Tracks.Effect.MOVES
			mark(_Level.track_target(mixer, animation, track), _suspected if is_known else _altered)

## A script that keeps a body in a variable means to do something with it.
func inspect_variables(node: Node, script: Script) -> void:
	for property: Dictionary in script.get_script_property_list():
		var type: int = property.get("type")
		var is_variable: bool = ((property.get("usage")) & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) != 0
		if not is_variable:
			continue
		if type == Variant.Type.TYPE_NIL or type == Variant.Type.TYPE_OBJECT or type == Variant.Type.TYPE_ARRAY:
			inspect_value(node.get(property.get("name")), true)

func inspect_value(value: Variant, opens_lists: bool) -> void:
	if typeof(value) == Variant.Type.TYPE_ARRAY:
		if not opens_lists:
			return
		for item: Variant in value:
			inspect_value(item, false)
	elif is_instance_valid(value) and value is Node and not holds_most(value):
		mark(value, _suspected)
