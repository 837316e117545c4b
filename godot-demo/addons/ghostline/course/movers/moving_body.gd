# Generated from sdk/src/course/movers/moving_body.ts. Edit that file, not this one.
## A body that movers pose. Physics moves an animatable body to its target during the step, and gives riders the
## velocity of that move. So the target is the pose of the next step, and mesh, collider and rider then agree.
@tool
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _Mover := preload("res://addons/ghostline/course/movers/mover.gd")
const _MovingBody := preload("res://addons/ghostline/course/movers/moving_body.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

## A move is a jump when it is this many times the one before, and longer than the least jump.
const JUMP_RATIO: float = 8.0

const LEAST_JUMP_METERS: float = 0.5

var node: Node
var movers: Array[_Mover] = []
var is_animatable: bool
var _target: Transform3D = Transform3D.IDENTITY
var _target_2d: Transform2D = Transform2D.IDENTITY
var _last_move_meters: float = 0.0
var _jumps_next: bool = true

func _init(body: Node) -> void:
	node = body
	is_animatable = _Level.is_animatable(body) or _Level.is_character(body)

func is_present() -> bool:
	return is_instance_valid(node) and node.is_inside_tree()

## Call it while the movers hold the next step's pose.
func note_target() -> void:
	if node is Node3D:
		_target = node.global_transform
	elif node is Node2D:
		_target_2d = node.global_transform

## Call it once the movers hold this step's pose. A body that was not sent there is put there, at rest.
func settle(was_foreseen: bool, pixels_per_meter: float) -> void:
	if not was_foreseen or _jumps_next:
		teleport()
	if _jumps_next:
		node.reset_physics_interpolation()
	var here: Vector3 = _Space.transform_of(node, pixels_per_meter).origin
	var next: Vector3 = _target.origin if node is Node3D else _Space.from_2d(_target_2d.origin, pixels_per_meter)
	var move: float = here.distance_to(next)
	# An animation that wraps round without coming back must leave its rider behind.
	_jumps_next = move > maxf(_MovingBody.LEAST_JUMP_METERS, _last_move_meters * _MovingBody.JUMP_RATIO)
	_last_move_meters = move
	if _jumps_next:
		note_target()
	send_target()

func send_target() -> void:
	# The node's own pending update would overwrite the target.
	if node is PhysicsBody3D:
		node.force_update_transform()
		PhysicsServer3D.body_set_state(node.get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM, _target)
	elif node is PhysicsBody2D:
		node.force_update_transform()
		PhysicsServer2D.body_set_state(node.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, _target_2d)

## A static body is placed, where a kinematic one would be swept. Godot's own physics also places it once after.
func teleport() -> void:
	if node is PhysicsBody3D:
		var rid: RID = node.get_rid()
		for mode in PackedInt32Array([PhysicsServer3D.BODY_MODE_STATIC, PhysicsServer3D.BODY_MODE_KINEMATIC]):
			PhysicsServer3D.body_set_mode(rid, mode)
			PhysicsServer3D.body_set_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM, node.global_transform)
	elif node is PhysicsBody2D:
		var rid: RID = node.get_rid()
		for mode in PackedInt32Array([PhysicsServer2D.BODY_MODE_STATIC, PhysicsServer2D.BODY_MODE_KINEMATIC]):
			PhysicsServer2D.body_set_mode(rid, mode)
			PhysicsServer2D.body_set_state(rid, PhysicsServer2D.BODY_STATE_TRANSFORM, node.global_transform)
