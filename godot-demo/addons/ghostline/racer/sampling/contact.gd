# Generated from sdk/src/racer/sampling/contact.ts. Edit that file, not this one.
## Whether a racer touches the world, as cheaply as its kind of body allows. Ask once each physics step.
extends RefCounted

const _BodyExtent := preload("res://addons/ghostline/course/body_extent.gd")
const _Contact := preload("res://addons/ghostline/racer/sampling/contact.gd")
const _FreeFall := preload("res://addons/ghostline/racer/sampling/free_fall.gd")
const _WorldProbe := preload("res://addons/ghostline/racer/sampling/world_probe.gd")

## A racer that bounces within a step ends it about this far from the surface.
const NEAR_METERS: float = 0.25

const SAME_PLACE: float = 0.002

var _racer_id: int = 0
var _body: Node = null
## The body again, if it is a character.
var _character_3d: CharacterBody3D = null
var _character_2d: CharacterBody2D = null
var _probe: _WorldProbe = null
var _wheels: Array[VehicleWheel3D] = []
## The body uses `move_and_slide`, whose flags tell all.
var _slides: bool = false
var _has_met_world: bool = false
var _position: Vector3 = Vector3.ZERO
## The game has moved the body itself since its flags were last borne out.
var _flags_may_be_stale: bool = false
var _is_in_air: bool = false
var _fall: _FreeFall = _FreeFall.new()
## The fall has a probe of its own, since resizing one is slow.
var _fall_probe: _WorldProbe = null

## `meters` is the racer's position on the course.
func touches(racer: Node, course: Node, meters: Vector3) -> bool:
	if _fall.goes_on(meters):
		return not _has_met_world
	if not racer.is_inside_tree():
		return true
	if racer.get_instance_id() != _racer_id:
		_study(racer, course)
	if _probe == null or _fall_probe == null:
		return false
	if is_instance_valid(_body):
		if not _wheels.is_empty() and _has_wheel_down():
			return true
		var has_slid: bool = _has_slid_into_something()
		if has_slid:
			_slides = true
		if _slides and (not has_slid or not _flags_may_be_stale):
			return has_slid
	if _is_in_air and _fall.begins(racer, _fall_probe, _Contact.NEAR_METERS):
		return not _has_met_world
	var is_near: bool = _probe.is_near_body(racer, _Contact.NEAR_METERS)
	if is_near:
		_flags_may_be_stale = false
	_is_in_air = not is_near and not _slides
	if is_near or _slides:
		_has_met_world = true
	# A racer that has met no collider may be walking on ground that only its script knows.
	return is_near or not _has_met_world

## What the racer that `touches` last looked at stands on, or null.
func floor_node(racer: Node) -> Node:
	if _probe == null or not racer.is_inside_tree():
		return null
	return _probe.body_below(racer)

func _study(racer: Node, course: Node) -> void:
	var extent: _BodyExtent = _BodyExtent.of(racer, course)
	_racer_id = racer.get_instance_id()
	_body = extent.body
	_character_3d = extent.body as CharacterBody3D
	_character_2d = extent.body as CharacterBody2D
	_probe = _WorldProbe.new(racer, extent)
	_fall_probe = _WorldProbe.new(racer, extent)
	_is_in_air = false
	_slides = false
	_has_met_world = false
	_wheels.clear()
	if not (extent.body is VehicleBody3D):
		return
	for child: Node in extent.body.get_children():
		if child is VehicleWheel3D:
			_wheels.append(child)

func _has_slid_into_something() -> bool:
	var solid: CharacterBody3D = _character_3d
	if solid != null:
		_follow(solid.get_global_position(), solid.get_position_delta())
		return solid.is_on_floor() or solid.get_slide_collision_count() > 0
	var body: CharacterBody2D = _character_2d
	if body == null:
		return false
	var slide: Vector2 = body.get_position_delta()
	_follow(Vector3(body.global_position.x, body.global_position.y, 0.0), Vector3(slide.x, slide.y, 0.0))
	return body.is_on_floor() or body.get_slide_collision_count() > 0

func _follow(position: Vector3, slide: Vector3) -> void:
	if position.distance_to((_position + slide)) > _Contact.SAME_PLACE:
		_flags_may_be_stale = true
	_position = position

func _has_wheel_down() -> bool:
	if _body is VehicleBody3D and _body.freeze:
		return false
	for wheel: VehicleWheel3D in _wheels:
		if not is_instance_valid(wheel) or not wheel.is_in_contact():
			continue
		_has_met_world = true
		return true
	return false
