extends CharacterBody3D

const GRAVITY = 22.0
const JUMP_SPEED = 8.5

@export var top_speed := 6.0

@onready var home := position


func _physics_process(delta):
	if position.y < -6.0:
		position = home
		velocity = Vector3.ZERO
		reset_physics_interpolation()

	var stick := Input.get_vector("left", "right", "forward", "back")
	var wanted := Vector3(stick.x, 0, stick.y) * top_speed
	var grip := 40.0 if is_on_floor() else 10.0
	var flat := Vector3(velocity.x, 0, velocity.z).move_toward(wanted, grip * delta)
	velocity = Vector3(flat.x, velocity.y - GRAVITY * delta, flat.z)
	if is_on_floor() and Input.is_action_just_pressed("jump"):
		velocity.y = JUMP_SPEED
	elif Input.is_action_just_released("jump") and velocity.y > 0:
		velocity.y *= 0.7
	move_and_slide()

	if flat.length() > 0.5:
		var yaw := lerp_angle($Model/Skeleton.rotation.y, atan2(-flat.x, -flat.z), 12.0 * delta)
		$Model/Skeleton.basis = Basis(Vector3.UP, yaw).scaled(Vector3.ONE * 0.5)
	$AnimationTree["parameters/pace/blend_amount"] = flat.length() / top_speed
	$AnimationTree["parameters/air/blend_amount"] = 0 if is_on_floor() else 1
