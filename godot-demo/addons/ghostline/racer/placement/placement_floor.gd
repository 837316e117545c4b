# Generated from sdk/src/racer/placement/placement_floor.ts. Edit that file, not this one.
## Markers are put on the floor or well above it, and seldom where a racer's origin is when it stands there.
extends RefCounted

const _BodyExtent := preload("res://addons/ghostline/course/body_extent.gd")
const _PlacementFloor := preload("res://addons/ghostline/racer/placement/placement_floor.gd")

## As far as the referee lets a racer be from its respawn point.
const MAX_DROP_METERS: float = 3.5

## A racer that rises or falls slower than this, in m/s, keeps its height.
const LEVEL_SPEED: float = 0.5

## How far a rigid body's origin is above its wheels. A character works itself out of a floor, and a car cannot.
var _ride_meters: float = 0.0

func meet(racer: Node, course: Node) -> void:
	_ride_meters = -_BodyExtent.of(racer, course).bounds.position.y if racer is RigidBody3D else 0.0

## `point`, or as far above it as keeps the racer out of the floor.
func clear_of_floor(racer: Node, point: Vector3) -> Vector3:
	if _ride_meters <= 0.0 or not (racer is RigidBody3D) or not Engine.is_in_physics_frame():
		return point
	var world: World3D = racer.get_world_3d()
	var space: PhysicsDirectSpaceState3D = null if world == null else world.direct_space_state
	if space == null:
		return point
	var reach: Vector3 = Vector3(0.0, _ride_meters, 0.0)
	var own: Array[RID] = [racer.get_rid()]
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create((point + reach), (point - reach))
	ray.collision_mask = racer.collision_mask
	ray.exclude = own
	var hit: Dictionary = space.intersect_ray(ray)
	if hit.is_empty() or hit.get("collider") is RigidBody3D:
		return point
	return (hit.get("position") + reach)

## Tells a character that is held above the floor that it stands on it. A controller that sums gravity in a variable
## of its own would otherwise leave the countdown at the speed of a three-second fall.
static func feign_standing(racer: Node, pixels_per_meter: float) -> void:
	if not (racer is CharacterBody3D or racer is CharacterBody2D) or racer.is_on_floor():
		return
	var position: Variant = racer.get("position")
	var snap_length: float = racer.floor_snap_length
	racer.floor_snap_length = _PlacementFloor.MAX_DROP_METERS * (pixels_per_meter if racer is Node2D else 1.0)
	racer.apply_floor_snap()
	racer.floor_snap_length = snap_length
	racer.set("position", position)
