# Generated from sdk/src/course/body_extent.ts. Edit that file, not this one.
## The physics body that moves a racer, and how far its shapes reach from the racer's origin.
extends RefCounted

const _BodyExtent := preload("res://addons/ghostline/course/body_extent.gd")

## False where the racer has no collision shape.
var known: bool = false
## The racer, or the nearest body above or below it in the tree, or null.
var body: Node = null
## In the racer's own axes and the game's own units, without its rotation. In 2D, Y is down and Z is 0.
var bounds: AABB = AABB()
var units_per_meter: float = 1.0
var _is_flat: bool = false

static func of(racer: Node, course: Node) -> _BodyExtent:
	var extent: _BodyExtent = _BodyExtent.new()
	extent.body = _BodyExtent._body_of(racer)
	extent._is_flat = racer is Node2D
	if racer is Node2D:
		extent.units_per_meter = course.get("pixels_per_meter")
	if not racer.is_inside_tree():
		return extent
	if racer is Node3D and extent.body is PhysicsBody3D:
		extent._measure_3d(racer, extent.body)
	if racer is Node2D and extent.body is PhysicsBody2D:
		extent._measure_2d(racer, extent.body)
	return extent

## The course file's `body`.
func to_dictionary() -> Dictionary:
	var meters: Vector3 = reach()
	return {
		"radius": _BodyExtent._rounded(meters.x),
		"below": _BodyExtent._rounded(meters.y),
		"above": _BodyExtent._rounded(meters.z),
	}

## The radius, and how far it reaches below and above the origin, in metres.
func reach() -> Vector3:
	var low: Vector3 = ((-bounds.position) / units_per_meter)
	var high: Vector3 = (bounds.end / units_per_meter)
	var radius: float = Vector2(maxf(low.x, high.x), maxf(low.z, high.z)).length()
	return (Vector3(radius, high.y, low.y) if _is_flat else Vector3(radius, low.y, high.y)).maxf(0.0)

## Changes when the body is scaled, or a shape of it is resized, moved, swapped or switched.
func shapes_hash(racer: Node) -> int:
	if not is_instance_valid(body):
		return 0
	var facts: Array = []
	if racer is Node3D:
		facts.append(racer.global_basis.get_scale().snappedf(0.01))
	elif racer is Node2D:
		facts.append(racer.global_scale.abs().snappedf(0.01))
	var solid: Node = body
	var holders: PackedInt32Array = solid.call("get_shape_owners")
	for holder in holders:
		if solid.call("is_shape_owner_disabled", holder) == true:
			continue
		if solid.call("shape_owner_get_shape_count", holder) == 0:
			continue
		var rid: RID = (solid.call("shape_owner_get_shape", holder, 0)).get_rid()
		facts.append(solid.call("shape_owner_get_transform", holder))
		facts.append(PhysicsServer2D.shape_get_data(rid) if _is_flat else PhysicsServer3D.shape_get_data(rid))
	return facts.hash()

static func _rounded(meters: float) -> float:
	return clampf(roundf(meters * 100.0) / 100.0, 0.0, 100.0)

static func _is_body(node: Node) -> bool:
	return node is PhysicsBody3D or node is PhysicsBody2D

static func _body_of(racer: Node) -> Node:
	if _BodyExtent._is_body(racer):
		return racer
	# A racer may be a child of the platform that it rides, which is not its body.
	var above: Node = racer.get_parent()
	while above != null:
		var is_still: bool = above is StaticBody3D or above is StaticBody2D
		if _BodyExtent._is_body(above) and not is_still:
			return above
		above = above.get_parent()
	var kind: String = "PhysicsBody2D" if racer is Node2D else "PhysicsBody3D"
	var below: Array[Node] = racer.find_children("*", kind, true, false)
	return null if below.is_empty() else below[0]

func _measure_3d(racer: Node3D, solid: PhysicsBody3D) -> void:
	var to_racer: Transform3D = racer.global_transform.orthonormalized().inverse()
	for child: Node in solid.get_children():
		if not (child is Node3D):
			continue
		var pose: Transform3D = (to_racer * child.global_transform)
		if child is CollisionShape3D and child.shape != null and not child.disabled:
			_include((pose * child.shape.get_debug_mesh().get_aabb()))
		elif child is CollisionPolygon3D and not child.disabled:
			for corner: Vector2 in child.polygon:
				var edge: AABB = AABB(Vector3(corner.x, corner.y, -child.depth / 2.0), Vector3(0.0, 0.0, child.depth))
				_include((pose * edge))
		elif child is VehicleWheel3D:
			var drop: float = child.wheel_rest_length + child.wheel_radius
			_include(AABB((pose.origin + Vector3(0.0, -drop, 0.0)), Vector3(0.0, drop, 0.0)))
		elif child is RayCast3D and solid is RigidBody3D:
			# A hovercraft or a car of the game's own making rides on rays that point down.
			var tip: Vector3 = (pose * child.target_position)
			var drop: float = pose.origin.y - tip.y
			if drop > 0.9 * tip.distance_to(pose.origin) and drop <= 3.0:
				_include(AABB(tip, Vector3(0.0, drop, 0.0)))

func _measure_2d(racer: Node2D, solid: PhysicsBody2D) -> void:
	var to_racer: Transform2D = racer.global_transform.orthonormalized().affine_inverse()
	for owner_id in solid.get_shape_owners():
		if solid.is_shape_owner_disabled(owner_id):
			continue
		var in_world: Transform2D = (solid.global_transform * solid.shape_owner_get_transform(owner_id))
		var pose: Transform2D = (to_racer * in_world)
		for index in range(solid.shape_owner_get_shape_count(owner_id)):
			var shape: Shape2D = solid.shape_owner_get_shape(owner_id, index)
			if shape == null:
				continue
			var rect: Rect2 = (pose * shape.get_rect())
			_include(AABB(Vector3(rect.position.x, rect.position.y, 0.0), Vector3(rect.size.x, rect.size.y, 0.0)))

func _include(part: AABB) -> void:
	bounds = bounds.merge(part) if known else part
	known = true
