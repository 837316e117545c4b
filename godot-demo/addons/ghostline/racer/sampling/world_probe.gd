# Generated from sdk/src/racer/sampling/world_probe.ts. Edit that file, not this one.
## Asks the physics world, in 3D or 2D, which bodies are around a racer.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _BodyExtent := preload("res://addons/ghostline/course/body_extent.gd")
const _WorldProbe := preload("res://addons/ghostline/racer/sampling/world_probe.gd")

## How far below its shapes a racer's floor may be.
const FLOOR_METERS: float = 0.3

## For a racer with no shape: its origin may be at its feet or its centre.
const ASSUMED_RADIUS_METERS: float = 0.5

const ASSUMED_HALF_HEIGHT_METERS: float = 1.0

const MOST_AREAS: int = 16

var _bounds: AABB = AABB()
var _middle: Vector3 = Vector3.ZERO
var _units_per_meter: float = 1.0
## The margin around the racer that the query's shape has, or -1 when it has another size.
var _query_meters: float = -1.0
var _box: BoxShape3D = null
var _query_3d: PhysicsShapeQueryParameters3D = null
var _ray_3d: PhysicsRayQueryParameters3D = null
var _rectangle: RectangleShape2D = null
var _query_2d: PhysicsShapeQueryParameters2D = null
var _ray_2d: PhysicsRayQueryParameters2D = null

func _init(racer: Node, extent: _BodyExtent) -> void:
	_units_per_meter = extent.units_per_meter
	var radius: float = _WorldProbe.ASSUMED_RADIUS_METERS
	var half: Vector3 = (Vector3(radius, _WorldProbe.ASSUMED_HALF_HEIGHT_METERS, radius) * _units_per_meter)
	_bounds = extent.bounds if extent.known else AABB(-half, (half * 2.0))
	_middle = _bounds.get_center()
	if racer is Node2D:
		_prepare_2d(extent.body as PhysicsBody2D)
	else:
		_prepare_3d(extent.body as PhysicsBody3D)

## Whether a body is within `meters` of the shapes of a racer that is in the tree.
func is_near_body(racer: Node, meters: float) -> bool:
	# It is asked in each physics step, so the 3D query is kept as it was last set up.
	if meters == _query_meters and racer is Node3D and _query_3d != null:
		var spatial: Node3D = racer
		_query_3d.set_transform(spatial.get_global_transform().orthonormalized().translated_local(_middle))
		var space: PhysicsDirectSpaceState3D = (spatial.get_world_3d()).get_direct_space_state()
		return space != null and not space.intersect_shape(_query_3d, 1).is_empty()
	var is_near: bool = not _overlap(racer, _bounds.grow(meters * _units_per_meter)).is_empty()
	_query_meters = meters
	return is_near

## How far below its shapes the ground is, as the racer leans or else straight down. INF past `most_meters`.
func meters_to_ground(racer: Node, most_meters: float) -> float:
	var half_height: float = _bounds.size.y / 2.0
	var drop: float = half_height + most_meters * _units_per_meter
	for leans: bool in [true, false]:
		var hit: Dictionary = _cast_down(racer, _middle, drop, leans)
		if not hit.is_empty():
			return maxf(0.0, (hit.get("length")) - half_height) / _units_per_meter
	return INF

## The instance ids of the Areas within `meters` of the racer's shapes, were it moved by `offset` metres.
func areas_near(racer: Node, offset: Vector3, meters: float) -> Array[int]:
	var ids: Array[int] = []
	for hit: Dictionary in _hits(racer, _bounds.grow(meters * _units_per_meter), offset, true):
		ids.append(hit.get("collider_id"))
	return ids

## The body under the racer and its springs, or null.
func body_below(racer: Node, spring_meters: float = 0.0) -> Node:
	var depth: float = (_WorldProbe.FLOOR_METERS + spring_meters) * _units_per_meter
	var drop: float = _bounds.size.y / 2.0 + depth
	var hit: Dictionary = _cast_down(racer, _middle, drop)
	if hit.is_empty():
		# On an edge, the racer's middle is over nothing.
		var top: float = _bounds.end.y if racer is Node2D else _bounds.position.y - depth
		var corner: Vector3 = Vector3(_bounds.position.x, top, _bounds.position.z)
		hit = _overlap(racer, AABB(corner, Vector3(_bounds.size.x, depth, _bounds.size.z)))
	return null if hit.is_empty() else (hit.get("collider") as Node)

static func _space_3d(racer: Node) -> PhysicsDirectSpaceState3D:
	var world: World3D = racer.get_world_3d() if racer is Node3D else null
	return null if world == null else world.direct_space_state

static func _space_2d(racer: Node) -> PhysicsDirectSpaceState2D:
	var world: World2D = racer.get_world_2d() if racer is Node2D else null
	return null if world == null else world.direct_space_state

func _prepare_3d(body: PhysicsBody3D) -> void:
	_box = BoxShape3D.new()
	_query_3d = PhysicsShapeQueryParameters3D.new()
	_ray_3d = PhysicsRayQueryParameters3D.new()
	_query_3d.shape = _box
	if body == null:
		return
	var own: Array[RID] = [body.get_rid()]
	_query_3d.exclude = own
	_ray_3d.exclude = own

func _prepare_2d(body: PhysicsBody2D) -> void:
	_rectangle = RectangleShape2D.new()
	_query_2d = PhysicsShapeQueryParameters2D.new()
	_ray_2d = PhysicsRayQueryParameters2D.new()
	_query_2d.shape = _rectangle
	if body == null:
		return
	var own: Array[RID] = [body.get_rid()]
	_query_2d.exclude = own
	_ray_2d.exclude = own

func _cast_down(racer: Node, from: Vector3, drop: float, leans: bool = false) -> Dictionary:
	var space_3d: PhysicsDirectSpaceState3D = _WorldProbe._space_3d(racer)
	var space_2d: PhysicsDirectSpaceState2D = _WorldProbe._space_2d(racer)
	if racer is Node3D and space_3d != null and _ray_3d != null:
		var start: Vector3 = (racer.global_transform.orthonormalized() * from)
		_ray_3d.from = start
		var up: Vector3 = racer.global_basis.y.normalized() if leans else Vector3.UP
		_ray_3d.to = (start - (up * drop))
		var hit: Dictionary = space_3d.intersect_ray(_ray_3d)
		if not hit.is_empty():
			hit.set("length", start.distance_to(hit.get("position")))
		return hit
	if racer is Node2D and space_2d != null and _ray_2d != null:
		var start: Vector2 = (racer.global_transform.orthonormalized() * Vector2(from.x, from.y))
		_ray_2d.from = start
		var down: Vector2 = racer.global_transform.y.normalized() if leans else Vector2.DOWN
		_ray_2d.to = (start + (down * drop))
		var hit: Dictionary = space_2d.intersect_ray(_ray_2d)
		if not hit.is_empty():
			hit.set("length", start.distance_to(hit.get("position")))
		return hit
	return {}

## One body in `region` of the racer's own axes, or an empty dictionary.
func _overlap(racer: Node, region: AABB) -> Dictionary:
	var hits: Array = _hits(racer, region, Vector3.ZERO, false)
	if hits.is_empty():
		return {}
	return hits[0]

func _hits(racer: Node, region: AABB, offset_meters: Vector3, of_areas: bool) -> Array[Dictionary]:
	var space_3d: PhysicsDirectSpaceState3D = _WorldProbe._space_3d(racer)
	var space_2d: PhysicsDirectSpaceState2D = _WorldProbe._space_2d(racer)
	var middle: Vector3 = region.get_center()
	var most: int = _WorldProbe.MOST_AREAS if of_areas else 1
	var hits: Array[Dictionary] = []
	_query_meters = -1.0
	if racer is Node3D and space_3d != null and _query_3d != null and _box != null:
		var size: Vector3 = region.size.maxf(0.1)
		if _box.size != size:
			_box.size = size
		var pose: Transform3D = racer.global_transform.orthonormalized().translated_local(middle)
		_query_3d.transform = pose.translated(offset_meters)
		_query_3d.collide_with_areas = of_areas
		_query_3d.collide_with_bodies = not of_areas
		hits = space_3d.intersect_shape(_query_3d, most)
	elif racer is Node2D and space_2d != null and _query_2d != null and _rectangle != null:
		var size: Vector2 = Vector2(region.size.x, region.size.y)
		if _rectangle.size != size:
			_rectangle.size = size
		var pose: Transform2D = racer.global_transform.orthonormalized().translated_local(Vector2(middle.x, middle.y))
		_query_2d.transform = pose.translated((Vector2(offset_meters.x, -offset_meters.y) * _units_per_meter))
		_query_2d.collide_with_areas = of_areas
		_query_2d.collide_with_bodies = not of_areas
		hits = space_2d.intersect_shape(_query_2d, most)
	return hits
