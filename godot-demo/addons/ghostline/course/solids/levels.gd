# Generated from sdk/src/course/solids/levels.ts. Edit that file, not this one.
## Tells a level from a prop by its size, however few bodies it has: a GridMap is one body.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Levels := preload("res://addons/ghostline/course/solids/levels.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Summary := preload("res://addons/ghostline/course/solids/summary.gd")

## Nothing shorter is a level. The referee takes a loose solid up to this long for a platform.
const LONGEST_PLATFORM_METERS: float = 12.0

var _meters_under: Dictionary = {}
var _bounds_under: Dictionary = {}
var _total_meters: float = 0.0
var _least_span_meters: float = _Levels.LONGEST_PLATFORM_METERS
var _size_by_source: Dictionary = {}
var _pixels_per_meter: float

func _init(course: Variant) -> void:
	_pixels_per_meter = course.get("pixels_per_meter")
	var marks: Array[Node] = _Gates.of(course).duplicate()
	if is_instance_valid(course.get("start")):
		marks.append(course.get("start"))
	if marks.is_empty():
		return
	var route: AABB = AABB(_Space.pose_of(marks[0], _pixels_per_meter).origin, Vector3.ZERO)
	for mark: Node in marks:
		route = route.expand(_Space.pose_of(mark, _pixels_per_meter).origin)
	_least_span_meters = maxf(_least_span_meters, route.size.length() / 2.0)

## Measures the solids of a static body, which are placed in the world.
func add(body: Node, solids: Array[_Solid]) -> void:
	if solids.is_empty():
		return
	var meters: float = 0.0
	var bounds: AABB = AABB(solids[0].transform.origin, Vector3.ZERO)
	for solid: _Solid in solids:
		if not _size_by_source.has(solid.source):
			_size_by_source.set(solid.source, _Summary.size_of(solid.source, _pixels_per_meter))
		var size: Vector3 = _size_by_source.get(solid.source)
		var placed: AABB = (solid.transform * AABB((size / -2.0), size))
		solid.meters = placed.size.length()
		meters += solid.meters
		bounds = bounds.merge(placed)
	_total_meters += meters
	var node: Node = body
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
