# Generated from sdk/src/racer/sampling/contact.ts. Edit that file, not this one.
## Whether a racer touches the world, as cheaply as its kind of body allows. Ask once each physics step.
extends RefCounted

const _BodyExtent := preload("res://addons/ghostline/course/body_extent.gd")
const _Contact := preload("res://addons/ghostline/racer/sampling/contact.gd")
const _FreeFall := preload("res://addons/ghostline/racer/sampling/free_fall.gd")
const _Springs := preload("res://addons/ghostline/racer/sampling/springs.gd")
const _WorldProbe := preload("res://addons/ghostline/racer/sampling/world_probe.gd")

## A racer that bounces within a step ends it about this far from the surface.
const NEAR_METERS: float = 0.25

const SAME_PLACE: float = 0.002

## A character on springs may start on the floor, but they lift it sooner than this.
const STANDING_STEPS: int = 6

## Nor do they bottom out for this long. What passed for springs was a glide or a jet pack.
const UNSPRUNG_STEPS: int = 30

## The game's own word, if it is a bool.
var reported: Variant = null
var _racer_id: int = 0
var _extent: _BodyExtent = _BodyExtent.new()
var _shapes_hash: int = 0
var _body: Node = null
## The body again, if it is a character.
var _character_3d: CharacterBody3D = null
var _character_2d: CharacterBody2D = null
var _probe: _WorldProbe = null
var _wheels: Array[VehicleWheel3D] = []
var _springs: _Springs = _Springs.new()
## The body uses `move_and_slide`, whose flags tell all.
var _slides: bool = false
## It has wheels or has stood on its own shapes, and so has no springs.
var _has_stood: bool = false
var _steps_on_floor: int = 0
var _has_met_world: bool = false
var _position: Vector3 = Vector3.ZERO
## The game has moved the body itself since its flags were last borne out.
var _flags_may_be_stale: bool = false
var _is_in_air: bool = false
var _fall: _FreeFall = _FreeFall.new()
## The fall has a probe of its own, since resizing one is slow.
var _fall_probe: _WorldProbe = null

## `meters` is the racer's position on the course, and `seconds` the time since the last.
func touches(racer: Node, course: Node, meters: Vector3, seconds: float = 1.0 / 60.0) -> bool:
	var is_felt: bool = _is_felt(racer, course, meters)
	var probe: _WorldProbe = _probe if racer.is_inside_tree() else null
	if typeof(reported) == Variant.Type.TYPE_BOOL:
		if reported == true and not is_felt and probe != null:
			_springs.stretch_to_ground(racer, probe)
		return reported == true
	if _has_stood:
		return is_felt
	if is_felt:
		_springs.rest()
		if probe != null:
			_has_stood = _springs.are_absent(racer, probe, meters)
		return true
	if _springs.longest_meters > 0.0:
		_steps_on_floor = 0
	if probe != null and _springs.bear(racer, probe, meters.y, seconds):
		_has_met_world = true
		return true
	# A racer that has met no collider may be walking on ground that only its script knows.
	return not _has_met_world

## What the racer that `touches` last looked at stands on, or null.
func floor_node(racer: Node) -> Node:
	if _probe == null or not racer.is_inside_tree():
		return null
	return _probe.body_below(racer, _springs.longest_meters)

## Its radius, and its reach below and above its origin as they are now, springs included. Zero if it has no shape.
func measure(racer: Node, course: Node) -> Vector3:
	if racer.is_inside_tree() and _extent.shapes_hash(racer) != _shapes_hash:
		_fit(racer, course)
	var springs: float = _springs.longest_meters
	if not _extent.known and springs == 0.0:
		return Vector3.ZERO
	var half: float = _WorldProbe.ASSUMED_HALF_HEIGHT_METERS
	var reach: Vector3 = _extent.reach() if _extent.known else Vector3(half, half, half)
	return Vector3(reach.x, reach.y + springs, reach.z)

func _is_felt(racer: Node, course: Node, meters: Vector3) -> bool:
	if _fall.goes_on(meters):
		return false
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
		if has_slid and not _has_stood:
			_note_slide(racer, _probe)
		if _slides and (not has_slid or not _flags_may_be_stale):
			return has_slid
	if _is_in_air and _fall.begins(racer, _fall_probe, _Contact.NEAR_METERS):
		return false
	var is_near: bool = _probe.is_near_body(racer, _Contact.NEAR_METERS)
	if is_near:
		_flags_may_be_stale = false
	_is_in_air = not is_near and not _slides
	if is_near:
		_has_met_world = true
	return is_near

func _note_slide(racer: Node, probe: _WorldProbe) -> void:
	if _flags_may_be_stale and not probe.is_near_body(racer, _Contact.NEAR_METERS):
		return
	_slides = true
	_has_met_world = true
	if (_body).call("is_on_floor") != true:
		return
	_steps_on_floor += 1
	var is_sprung: bool = _springs.longest_meters > 0.0 and reported == null
	_has_stood = _steps_on_floor >= (_Contact.UNSPRUNG_STEPS if is_sprung else _Contact.STANDING_STEPS)
	if _has_stood and is_sprung:
		_springs = _Springs.new()

func _study(racer: Node, course: Node) -> void:
	_racer_id = racer.get_instance_id()
	_fit(racer, course)
	var body: Node = _extent.body
	_body = body
	_character_3d = body as CharacterBody3D
	_character_2d = body as CharacterBody2D
	_springs = _Springs.new()
	_is_in_air = false
	_slides = false
	_has_stood = false
	_steps_on_floor = 0
	_has_met_world = false
	_wheels.clear()
	if not (body is VehicleBody3D):
		return
	for child: Node in body.get_children():
		if child is VehicleWheel3D:
			_wheels.append(child)
	_has_stood = not _wheels.is_empty()

func _fit(racer: Node, course: Node) -> void:
	_extent = _BodyExtent.of(racer, course)
	_shapes_hash = _extent.shapes_hash(racer)
	_probe = _WorldProbe.new(racer, _extent)
	_fall_probe = _WorldProbe.new(racer, _extent)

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
		return true
	return false
