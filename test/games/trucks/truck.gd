extends VehicleBody3D

@export var top_speed := 64.0


func _physics_process(delta):
	var lock := 0.4 / (1.0 + linear_velocity.length() * 0.25)
	steering = move_toward(steering, Input.get_axis("right", "left") * lock, 1.5 * delta)
	var may_pull := linear_velocity.length() < top_speed
	engine_force = 65.0 * top_speed * Input.get_action_strength("forward") if may_pull else 0.0
	brake = 60.0 * Input.get_action_strength("back")
