# Generated from sdk/src/course/solids/levels.ts. Edit that file, not this one.
## Tells a level from a prop by its size, however few bodies it has: a GridMap is one body.
@tool
extends RefCounted

const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Levels := preload("res://addons/ghostline/course/solids/levels.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

## Nothing shorter is a level. The referee takes a loose solid up to this long for a platform.
const LONGEST_PLATFORM_METERS: float = 12.0

var _meters_under: Dictionary = {}
var _bounds_under: Dictionary = {}
var _total_meters: float = 0.0
var _least_span_meters: float = _Levels.LONGEST_PLATFORM_METERS
## The body whose solids are being added.
var _body_id: int = 0
var _body_meters: float = 0.0
var _body_bounds: AABB = AABB()

func _init(course: Variant) -> void:
	var marks: Array[Node] = _Gates.of(course).duplicate()
	if is_instance_valid(course.get("start")):
		marks.append(course.get("start"))
	if marks.is_empty():
		return
	var route: AABB = AABB(_Space.pose_of(marks[0], course.get("pixels_per_meter")).origin, Vector3.ZERO)
	for mark: Node in marks:
		route = route.expand(_Space.pose_of(mark, course.get("pixels_per_meter")).origin)
	_least_span_meters = maxf(_least_span_meters, route.size.length() / 2.0)

## Measures a solid that is placed in the world. Those of one body come together, and `end_body` after the last.
func add(solid: _Solid) -> void:
	if solid.is_dynamic:
		return
	if solid.body_id != _body_id:
		end_body()
		_body_id = solid.body_id
		_body_bounds = AABB(solid.transform.origin, Vector3.ZERO)
	var placed: AABB = (solid.transform * AABB((solid.size / -2.0), solid.size))
	solid.meters = placed.size.length()
	_body_meters += solid.meters
	_body_bounds = _body_bounds.merge(placed)

func end_body() -> void:
	var meters: float = _body_meters
	var bounds: AABB = _body_bounds
	_total_meters += meters
	_body_meters = 0.0
	var node: Node = instance_from_id(_body_id)
	while node != null:
		_meters_under.set(node, (_meters_under.get(node, 0.0)) + meters)
		_bounds_under.set(node, bounds.merge(_bounds_under.get(node, bounds)))
		node = node.get_parent()

## Whether the solids under a node reach along half of the course or more.
func spans_course(node: Node) -> bool:
	return (_bounds_under.get(node, AABB())).size.length() > _least_span_meters

## Whether they are also most of all that there is.
func is_level_sized(node: Node) -> bool:
	return spans_course(node) and (_meters_under.get(node, 0.0)) * 2.0 > _total_meters

## A level that is painted in tiles. A game may change its cells, and does not move it.
func is_tiled_level(body: Node) -> bool:
	return _Level.is_tiled(body) and spans_course(body)
