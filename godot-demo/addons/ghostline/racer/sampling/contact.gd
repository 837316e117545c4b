# Generated from sdk/src/racer/sampling/contact.ts. Edit that file, not this one.
## Whether a racer touches the world, as cheaply as its kind of body allows. Ask once each physics step.
extends RefCounted

const _BodyExtent := preload("res://addons/ghostline/course/body_extent.gd")
const _Contact := preload("res://addons/ghostline/racer/sampling/contact.gd")
const _WorldProbe := preload("res://addons/ghostline/racer/sampling/world_probe.gd")

## A racer that bounces within a step ends it about this far from the surface.
const NEAR_METERS: float = 0.25

const SAME_PLACE: float = 0.002

## With nothing this much farther off, a racer in free fall needs no probe until it has moved as far.
const CLEAR_METERS: float = 0.6

## A fall is still free while its acceleration stays within this share of what it was.
const FREE_FALL_SHARE: float = 0.1

const MOST_UNPROBED_STEPS: int = 3

var _racer_id: int = 0
var _body: Node = null
var _probe: _WorldProbe = null
var _wheels: Array[VehicleWheel3D] = []
## The body uses `move_and_slide`, whose flags tell all.
var _slides: bool = false
var _has_met_world: bool = false
var _position: Vector3 = Vector3.ZERO
## The game has moved the body itself since its flags were last borne out.
var _flags_may_be_stale: bool = false
var _last_meters: Vector3 = Vector3.ZERO
var _last_stride: Vector3 = Vector3.ZERO
var _wide_probe: _WorldProbe = null
var _is_in_air: bool = false
## Steps since the wide probe was last asked, and where and how the racer was falling if it found nothing.
var _steps_since_wide: int = 0
var _clear_at: Vector3 = Vector3.INF
var _clear_change: Vector3 = Vector3.ZERO

## `meters` is the racer's position on the course.
func touches(racer: Node, course: Node, meters: Vector3) -> bool:
	var stride: Vector3 = (meters - _last_meters)
	var change: Vector3 = (stride - _last_stride)
	_last_meters = meters
	_last_stride = stride
	_steps_since_wide += 1
	# A probe is the dearest part of a step. Only something that moves can have come near, and a hit changes the fall.
	var is_vouched_for: bool = _steps_since_wide <= _Contact.MOST_UNPROBED_STEPS
	if is_vouched_for and meters.distance_to(_clear_at) < _Contact.CLEAR_METERS:
		if change.distance_to(_clear_change) < -change.y * _Contact.FREE_FALL_SHARE:
			return not _has_met_world
	var was_clear: bool = _clear_at != Vector3.INF
	_clear_at = Vector3.INF
	if not racer.is_inside_tree():
		return true
	if racer.get_instance_id() != _racer_id:
		_study(racer, course)
	if _probe == null:
		return false
	if is_instance_valid(_body):
		if not _wheels.is_empty() and _has_wheel_down():
			return true
		var has_slid: bool = _has_slid_into_something()
		if has_slid:
			_slides = true
		if _slides and (not has_slid or not _flags_may_be_stale):
			return has_slid
	if _is_in_air and (was_clear or not is_vouched_for) and change.y < 0.0 and _wide_probe != null:
		_steps_since_wide = 0
		if not _wide_probe.is_near_body(racer, _Contact.NEAR_METERS + _Contact.CLEAR_METERS):
			_clear_at = meters
			_clear_change = change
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
	_probe = _WorldProbe.new(racer, extent)
	_wide_probe = _WorldProbe.new(racer, extent)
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
	var body: Node = _body
	if body is CharacterBody3D:
		_follow(body.global_position, body.get_position_delta())
		return body.is_on_floor() or body.get_slide_collision_count() > 0
	if not (body is CharacterBody2D):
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
