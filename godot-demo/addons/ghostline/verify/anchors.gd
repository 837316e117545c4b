# Generated from sdk/src/verify/anchors.ts. Edit that file, not this one.
## Reads and sets the exact motion of a racer's body and of those jointed to it, in metres on the course.
extends RefCounted

const _Anchors := preload("res://addons/ghostline/verify/anchors.gd")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _PlacementJoints := preload("res://addons/ghostline/racer/placement/placement_joints.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

## Where each part begins among a body's numbers.
const POSITION: int = 0

const VELOCITY: int = 3

const SPIN: int = 6

const ROTATION: int = 9

const BODY_NUMBERS: int = 13

var bodies: Array[Node] = []
var racer_instance: int = 0

func read(scene: _SceneBinding, course: _Course) -> PackedFloat32Array:
	var numbers: PackedFloat32Array = PackedFloat32Array()
	var scale: float = course.node.get("pixels_per_meter")
	for body: Node in bodies_of(scene):
		var pose: Transform3D = course.pose_of(body)
		var place: Vector3 = (pose.origin - course.origin.follow())
		var turn: Quaternion = pose.basis.get_rotation_quaternion()
		var vectors: PackedVector3Array = PackedVector3Array([place, _Anchors.velocity_of(body, scale), _Anchors.spin_of(body)])
		for vector: Vector3 in vectors:
			numbers.append_array(PackedFloat32Array([vector.x, vector.y, vector.z]))
		numbers.append_array(PackedFloat32Array([turn.x, turn.y, turn.z, turn.w]))
	return numbers

## `present` is what `read` gives now. What is equal is left alone, since setting it would add rounding of its own.
func apply(scene: _SceneBinding, course: _Course, present: PackedFloat32Array, wanted: PackedFloat32Array) -> void:
	var at: int = 0
	for body: Node in bodies_of(scene):
		var own: PackedFloat32Array = present.slice(at, at + _Anchors.BODY_NUMBERS)
		var next: PackedFloat32Array = wanted.slice(at, at + _Anchors.BODY_NUMBERS)
		at += _Anchors.BODY_NUMBERS
		var place: Vector3 = _Anchors.vector_at(next, _Anchors.POSITION)
		var turn: Quaternion = _Anchors.rotation_of(next)
		var is_turned: bool = turn != _Anchors.rotation_of(own)
		if is_turned or place != _Anchors.vector_at(own, _Anchors.POSITION):
			var origin: Vector3 = (place + course.origin.follow())
			if not is_turned and body is Node3D:
				body.global_position = origin
			else:
				course.set_pose(body, Transform3D(Basis(turn.normalized()), origin))
			if body is RigidBody3D or body is RigidBody2D:
				body.force_update_transform()
		if not (next.slice(_Anchors.VELOCITY, _Anchors.ROTATION) == own.slice(_Anchors.VELOCITY, _Anchors.ROTATION)):
			_Anchors.set_motion(body, next, course.node.get("pixels_per_meter"))

static func vector_at(numbers: PackedFloat32Array, at: int) -> Vector3:
	return Vector3(numbers[at], numbers[at + 1], numbers[at + 2])

func bodies_of(scene: _SceneBinding) -> Array[Node]:
	if scene.racer_instance != racer_instance and scene.racer != null:
		racer_instance = scene.racer_instance
		bodies = [scene.racer]
		bodies.append_array(_PlacementJoints.bodies_tied_to(scene.racer).slice(0, _Protocol.MAX_ANCHORED_BODIES - 1))
	var present: Array[Node] = []
	for index in range(bodies.size()):
		if is_instance_valid(bodies[index]) and bodies[index].is_inside_tree():
			present.append(bodies[index])
	return present

static func rotation_of(numbers: PackedFloat32Array) -> Quaternion:
	var axis: Vector3 = _Anchors.vector_at(numbers, _Anchors.ROTATION)
	return Quaternion(axis.x, axis.y, axis.z, numbers[_Anchors.ROTATION + 3])

## A rigid body's own property lacks what its wheels have added for this step.
static func velocity_of(body: Node, pixels_per_meter: float) -> Vector3:
	if body is CharacterBody3D:
		return body.velocity
	if body is CharacterBody2D:
		return _Space.from_2d(body.velocity, pixels_per_meter)
	if body is RigidBody2D:
		return _Space.from_2d(body.linear_velocity, pixels_per_meter)
	if not (body is RigidBody3D):
		return Vector3.ZERO
	return PhysicsServer3D.body_get_state(body.get_rid(), PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY)

static func spin_of(body: Node) -> Vector3:
	if body is RigidBody2D:
		return Vector3(0.0, 0.0, -body.angular_velocity)
	if not (body is RigidBody3D):
		return Vector3.ZERO
	return PhysicsServer3D.body_get_state(body.get_rid(), PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY)

static func set_motion(body: Node, numbers: PackedFloat32Array, pixels_per_meter: float) -> void:
	var velocity: Vector3 = _Anchors.vector_at(numbers, _Anchors.VELOCITY)
	var spin: Vector3 = _Anchors.vector_at(numbers, _Anchors.SPIN)
	var flat: Vector2 = (Vector2(velocity.x, -velocity.y) * pixels_per_meter)
	if body is CharacterBody3D:
		body.velocity = velocity
	elif body is CharacterBody2D:
		body.velocity = flat
	elif body is RigidBody2D:
		body.linear_velocity = flat
		body.angular_velocity = -spin.z
	elif body is RigidBody3D:
		PhysicsServer3D.body_set_state(body.get_rid(), PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY, velocity)
		PhysicsServer3D.body_set_state(body.get_rid(), PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY, spin)
