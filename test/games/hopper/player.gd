extends CharacterBody3D

@export var top_speed = 5.0

var sinking = 0.0
var jumps_left = 0


func _physics_process(delta):
	sinking += 25.0 * delta
	if is_on_floor():
		sinking = 0.0
		jumps_left = 2
	if Input.is_action_just_pressed("jump") and jumps_left > 0:
		jumps_left -= 1
		sinking = -7.0
		$Figure.scale = Vector3(0.6, 1.4, 0.6)

	var stick = Input.get_vector("left", "right", "forward", "back")
	velocity = velocity.lerp(Vector3(stick.x, 0, stick.y) * top_speed, 10.0 * delta)
	velocity.y = -sinking
	move_and_slide()

	if stick:
		rotation.y = lerp_angle(rotation.y, atan2(stick.x, stick.y), 10.0 * delta)
	$Figure.scale = $Figure.scale.lerp(Vector3.ONE, 10.0 * delta)
	$Dust.emitting = is_on_floor() and stick != Vector2.ZERO
	$Figure/AnimationPlayer.play("jump" if not is_on_floor() else "walk" if stick else "idle", 0.1)

	if position.y < -6.0:
		get_tree().reload_current_scene()
