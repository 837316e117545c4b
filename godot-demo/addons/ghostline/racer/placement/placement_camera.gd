# Generated from sdk/src/racer/placement/placement_camera.ts. Edit that file, not this one.
## Brings along the cameras that follow a racer by script. Left behind, one ends up in front of it, or flies back.
extends RefCounted

const _Course := preload("res://addons/ghostline/course/course.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _PlacementCamera := preload("res://addons/ghostline/racer/placement/placement_camera.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

## A camera elsewhere in the level trails the racer if it has moved, and is no farther off than this.
const TRAILING_METERS: float = 30.0

const MOVED_METERS: float = 1.0

const TURNED_RADIANS: float = 0.1

## The viewport's camera and the nodes above it, as they were when first seen.
var chain_ids: Array[int] = []
var chain_places: Array[Vector3] = []
var first_yaw: float = 0.0

func observe(racer: Node, course: _Course) -> void:
	var camera: Node = _PlacementCamera.current_for(racer)
	if camera == null or (not chain_ids.is_empty() and chain_ids[0] == camera.get_instance_id()):
		return
	chain_ids.clear()
	chain_places.clear()
	first_yaw = _PlacementCamera.yaw_of(camera)
	var node: Node = camera
	while node != null and _Space.is_spatial(node):
		chain_ids.append(node.get_instance_id())
		chain_places.append(course.pose_of(node).origin)
		node = node.get_parent()

## The racer has been moved between two points. `heading` is its nose, or zero if it never turns.
func bring(parts: _RacerParts, course: _Course, from: Vector3, to: Vector3, heading: Vector3) -> void:
	var current: Node = _PlacementCamera.current_for(parts.body)
	var cameras: Array = parts.root.find_children("*", "Camera2D" if parts.body is Node2D else "Camera3D", true, false)
	if current != null and not cameras.has(current):
		cameras.append(current)
	var moved: Array[Node] = []
	for camera: Node in cameras:
		var is_own: bool = parts.root.is_ancestor_of(camera)
		var rig: Node = _PlacementCamera.own_rig(camera, parts) if is_own else outside_rig(camera, parts, course, from)
		if rig != null and not moved.has(rig):
			moved.append(rig)
			var turn: Basis = Basis(Vector3.UP, swing(camera, heading))
			var pose: Transform3D = course.pose_of(rig)
			var offset: Vector3 = (turn * (pose.origin - from))
			course.set_pose(rig, Transform3D((turn * pose.basis), (to + offset)))
			rig.reset_physics_interpolation()
		if camera is Camera2D:
			camera.reset_smoothing()

## One that has turned before goes behind the racer. Any other keeps its angle, as an isometric view must.
func swing(camera: Node, heading: Vector3) -> float:
	if heading == Vector3.ZERO or chain_ids.find(camera.get_instance_id()) != 0:
		return 0.0
	var yaw: float = _PlacementCamera.yaw_of(camera)
	if absf(angle_difference(yaw, first_yaw)) < _PlacementCamera.TURNED_RADIANS:
		return 0.0
	return angle_difference(yaw, atan2(-heading.x, -heading.z))

## The outermost node above the camera that has moved.
func outside_rig(camera: Node, parts: _RacerParts, course: _Course, racer_place: Vector3) -> Node:
	if chain_ids.find(camera.get_instance_id()) != 0 or _Level.holds(parts.look(), camera):
		return null
	if course.pose_of(camera).origin.distance_to(racer_place) > _PlacementCamera.TRAILING_METERS:
		return null
	var rig: Node = null
	for index in range(chain_ids.size()):
		var node: Node = instance_from_id(chain_ids[index]) as Node
		if node == null or _Level.holds(node, parts.body) or _Level.holds(node, course.node):
			break
		# A camera on a rail or in a vehicle goes where that goes.
		if _Level.is_body(node) or node is PathFollow3D or node is PathFollow2D:
			return null
		if course.pose_of(node).origin.distance_to(chain_places[index]) > _PlacementCamera.MOVED_METERS:
			rig = node
	return rig

## Null for a camera that the body or the model carries.
static func own_rig(camera: Node, parts: _RacerParts) -> Node:
	var rig: Node = null
	var node: Node = camera
	while node != parts.body and node != parts.model:
		if node == parts.root or not _Space.is_spatial(node):
			return rig
		if node.get("top_level") == true:
			return node
		rig = node
		node = node.get_parent()
	return null

static func current_for(racer: Node) -> Node:
	var viewport: Viewport = racer.get_viewport()
	if viewport == null:
		return null
	if racer is Node2D:
		return viewport.get_camera_2d()
	return viewport.get_camera_3d()

static func yaw_of(camera: Node) -> float:
	return atan2(camera.global_basis.z.x, camera.global_basis.z.z) if camera is Node3D else 0.0
