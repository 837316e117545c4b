# Generated from sdk/src/racer/placement/placement.ts. Edit that file, not this one.
## Puts a racer on a spot and at rest, with its model, its camera and whatever is jointed to it.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _Placement := preload("res://addons/ghostline/racer/placement/placement.gd")
const _PlacementCamera := preload("res://addons/ghostline/racer/placement/placement_camera.gd")
const _PlacementFacing := preload("res://addons/ghostline/racer/placement/placement_facing.gd")
const _PlacementFacing2D := preload("res://addons/ghostline/racer/placement/placement_facing_2d.gd")
const _PlacementFloor := preload("res://addons/ghostline/racer/placement/placement_floor.gd")
const _PlacementJoints := preload("res://addons/ghostline/racer/placement/placement_joints.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _Spot := preload("res://addons/ghostline/course/spot.gd")

var facing: _PlacementFacing = _PlacementFacing.new()
var model_facing: _PlacementFacing = _PlacementFacing.new()
var model_facing_2d: _PlacementFacing2D = _PlacementFacing2D.new()
var camera: _PlacementCamera = _PlacementCamera.new()
var ground: _PlacementFloor = _PlacementFloor.new()
var home_rotation_2d: float = 0.0
## How far the model stands above the body, as of the last time that it had caught up.
var lift_meters: float = 0.0
var tied_ids: Array[int] = []
## Each tied body's pose in the racer's frame, as the game first had it.
var tied_offsets: Array[Transform3D] = []

func meet(parts: _RacerParts, course: _Course) -> void:
	var racer: Node = parts.body
	if racer is Node3D:
		facing.meet(racer)
	elif racer is Node2D:
		home_rotation_2d = racer.rotation
	var model: Node = parts.model if parts.has_model() else null
	if model is Node3D:
		model_facing.meet(model)
	elif model is Node2D:
		model_facing_2d.meet(model)
	model_facing.turns = true
	lift_meters = parts.lift_meters(course.node.get("pixels_per_meter"))
	ground.meet(racer, course.node)
	tied_ids.clear()
	tied_offsets.clear()
	for body: Node in _PlacementJoints.bodies_tied_to(racer):
		tied_ids.append(body.get_instance_id())
		tied_offsets.append((course.pose_of(racer).inverse() * course.pose_of(body)))

## How the last scene's racer moved says how this one should face.
func learn_from(other: _Placement) -> void:
	facing.learn_from(other.facing)
	model_facing.learn_from(other.model_facing)
	model_facing_2d.learn_from(other.model_facing_2d)

## Now and then during a race.
func observe(parts: _RacerParts, course: _Course, velocity: Vector3) -> void:
	if parts.body is Node3D:
		facing.observe(parts.body, velocity)
	camera.observe(parts.body, course)
	if not parts.has_model():
		return
	if absf(velocity.y) < _PlacementFloor.LEVEL_SPEED:
		lift_meters = parts.lift_meters(course.node.get("pixels_per_meter"))
	if parts.model is Node3D:
		model_facing.observe(parts.model, velocity)
	elif parts.model is Node2D:
		model_facing_2d.observe(parts.model, velocity)

func model_lift_meters() -> float:
	return lift_meters

## Where the racer's origin belongs, in the scene and in metres.
func point_at(racer: Node, spot: _Spot) -> Vector3:
	return ground.clear_of_floor(racer, spot.pose.origin)

## Where the racer belongs, in the game's own terms: a Transform3D, or a Transform2D. It faces as the model should.
func game_pose(parts: _RacerParts, course: _Course, spot: _Spot) -> Variant:
	var pose: Transform3D = pose_at(parts.body, course, spot)
	if parts.body is Node3D:
		return Transform3D(model_basis(course, spot), pose.origin) if parts.has_model() else pose
	var marker: Node2D = Node2D.new()
	course.node.add_child(marker)
	course.set_pose(marker, pose)
	var flat: Transform2D = marker.global_transform
	marker.free()
	return flat

func place(parts: _RacerParts, course: _Course, spot: _Spot) -> void:
	var from: Vector3 = course.pose_of(parts.body).origin
	put(parts, course, spot)
	var nose: _PlacementFacing = model_facing if parts.has_model() else facing
	var turns: bool = parts.body is Node3D and nose.turns
	var heading: Vector3 = nose.heading_of(course.pose_of(parts.look()).basis) if turns else Vector3.ZERO
	camera.bring(parts, course, from, course.pose_of(parts.body).origin, heading)

## Keeps a placed racer there. It may still look around, unless it has a model or is a rigid body, which would topple.
func hold(parts: _RacerParts, course: _Course, spot: _Spot) -> void:
	var racer: Node = parts.body
	if racer is Node3D and not (racer is RigidBody3D) and tied_ids.is_empty() and not parts.has_model():
		racer.global_position = spot.pose.origin
		_Placement.bring_to_rest(racer)
	else:
		put(parts, course, spot)

func put(parts: _RacerParts, course: _Course, spot: _Spot) -> void:
	var racer: Node = parts.body
	var pose: Transform3D = pose_at(racer, course, spot)
	# The model may hold the body, or the body the model.
	var is_model_above: bool = parts.has_model() and parts.look().is_ancestor_of(racer)
	if is_model_above:
		put_model(parts.look(), course, spot, pose.origin)
	course.set_pose(racer, pose)
	if racer is RigidBody2D:
		racer.rotation = home_rotation_2d
	if parts.has_model() and not is_model_above:
		put_model(parts.look(), course, spot, pose.origin)
	_Placement.bring_to_rest(racer)
	for index in range(tied_ids.size()):
		var body: Node = instance_from_id(tied_ids[index]) as Node
		if body == null or not body.is_inside_tree():
			continue
		course.set_pose(body, (course.pose_of(racer) * tied_offsets[index]))
		_Placement.bring_to_rest(body)

func put_model(model: Node, course: _Course, spot: _Spot, body_place: Vector3) -> void:
	var place: Vector3 = (body_place + Vector3(0.0, lift_meters, 0.0))
	var basis: Basis = model_basis(course, spot) if model is Node3D else course.pose_of(model).basis
	course.set_pose(model, Transform3D(basis, place))
	if model is Node2D:
		model_facing_2d.turn(model, spot)
	model.reset_physics_interpolation()

func model_basis(course: _Course, spot: _Spot) -> Basis:
	return model_facing.at(spot, _Placement.start_basis(course, spot))

func pose_at(racer: Node, course: _Course, spot: _Spot) -> Transform3D:
	# A 2D game mirrors and tilts its racer by rules of its own.
	if racer is Node2D:
		return Transform3D(course.pose_of(racer).basis, spot.pose.origin)
	return Transform3D(facing.at(spot, _Placement.start_basis(course, spot)), point_at(racer, spot))

static func start_basis(course: _Course, spot: _Spot) -> Basis:
	return spot.pose.basis if spot.is_start else course.respawn_pose(0).basis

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
