# Generated from sdk/src/racer/placement/placement.ts. Edit that file, not this one.
## Puts a racer, and whatever is jointed to it, on a respawn point and at rest.
extends RefCounted

const _Course := preload("res://addons/ghostline/course/course.gd")
const _Placement := preload("res://addons/ghostline/racer/placement/placement.gd")
const _PlacementFacing := preload("res://addons/ghostline/racer/placement/placement_facing.gd")
const _PlacementFloor := preload("res://addons/ghostline/racer/placement/placement_floor.gd")
const _PlacementJoints := preload("res://addons/ghostline/racer/placement/placement_joints.gd")

var facing: _PlacementFacing = _PlacementFacing.new()
var ground: _PlacementFloor = _PlacementFloor.new()
var home_rotation_2d: float = 0.0
var tied_ids: Array[int] = []
## Each tied body's pose in the racer's frame, as the game first had it.
var tied_offsets: Array[Transform3D] = []

func meet(racer: Node, course: _Course) -> void:
	if racer is Node3D:
		facing.meet(racer)
	elif racer is Node2D:
		home_rotation_2d = racer.rotation
	ground.meet(racer, course.node)
	tied_ids.clear()
	tied_offsets.clear()
	for body: Node in _PlacementJoints.bodies_tied_to(racer):
		tied_ids.append(body.get_instance_id())
		tied_offsets.append((course.pose_of(racer).inverse() * course.pose_of(body)))

## Where the racer's origin belongs after `passed` gates, in metres.
func point_after(racer: Node, course: _Course, passed: int) -> Vector3:
	return ground.clear_of_floor(racer, course.respawn_pose(passed).origin)

## Where the racer belongs after `passed` gates, in the game's own terms: a Transform3D, or a Transform2D.
func game_pose(racer: Node, course: _Course, passed: int) -> Variant:
	var pose: Transform3D = pose_after(racer, course, passed)
	if racer is Node3D:
		return pose
	var marker: Node2D = Node2D.new()
	course.node.add_child(marker)
	course.set_pose(marker, pose)
	var flat: Transform2D = marker.global_transform
	marker.free()
	return flat

func place(racer: Node, course: _Course, passed: int) -> void:
	course.set_pose(racer, pose_after(racer, course, passed))
	if racer is RigidBody2D:
		racer.rotation = home_rotation_2d
	_Placement.bring_to_rest(racer)
	for index in range(tied_ids.size()):
		var body: Node = instance_from_id(tied_ids[index]) as Node
		if body == null or not body.is_inside_tree():
			continue
		course.set_pose(body, (course.pose_of(racer) * tied_offsets[index]))
		_Placement.bring_to_rest(body)

## Keeps a placed racer there. It may still look around, unless it is a rigid body, which would topple.
func hold(racer: Node, course: _Course, passed: int) -> void:
	if racer is Node3D and not (racer is RigidBody3D) and tied_ids.is_empty():
		racer.global_position = course.respawn_pose(passed).origin
		_Placement.bring_to_rest(racer)
	else:
		place(racer, course, passed)

func pose_after(racer: Node, course: _Course, passed: int) -> Transform3D:
	var point: Transform3D = course.respawn_pose(passed)
	# A 2D game mirrors and tilts its racer by rules of its own.
	if racer is Node2D:
		return Transform3D(course.pose_of(racer).basis, point.origin)
	var start: Basis = course.respawn_pose(0).basis
	return Transform3D(facing.at_start(start) if passed == 0 else facing.at_checkpoint(point.basis, start), ground.clear_of_floor(racer, point.origin))

static func bring_to_rest(body: Node) -> void:
	if body is CharacterBody3D:
		body.velocity = Vector3.ZERO
	elif body is CharacterBody2D:
		body.velocity = Vector2.ZERO
	elif body is RigidBody3D:
		body.force_update_transform()
		body.linear_velocity = Vector3.ZERO
		body.angular_velocity = Vector3.ZERO
	elif body is RigidBody2D:
		body.force_update_transform()
		body.linear_velocity = Vector2.ZERO
		body.angular_velocity = 0.0
	body.reset_physics_interpolation()
