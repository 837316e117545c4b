extends VehicleBody3D
## A car with a speed limiter, driven without care.

const TOP_SPEED := 22.0

var random := RandomNumberGenerator.new()
var cheat := ""
var met := {}
var home: Vector3
var goals: Array[Vector3] = []

var goal := Vector3.ZERO
var goal_left := 0.0
var swerve := 0.0
var choice_left := 0.0
var stuck_seconds := 0.0
var age := 0.0


func _init():
	mass = 400
	contact_monitor = true
	max_contacts_reported = 2
	body_entered.connect(func(body): met[body.get_meta("title", "")] = true)
	center_of_mass_mode = CENTER_OF_MASS_MODE_CUSTOM
	center_of_mass = Vector3(0, 0.2, 0.2)
	var collider := CollisionShape3D.new()
	collider.shape = BoxShape3D.new()
	collider.shape.size = Vector3(1.7, 0.8, 3.8)
	collider.position.y = 0.6
	add_child(collider)
	for corner in [Vector3(0.85, 0.2, 1.3), Vector3(-0.85, 0.2, 1.3), Vector3(0.85, 0.2, -1.3), Vector3(-0.85, 0.2, -1.3)]:
		var wheel := VehicleWheel3D.new()
		wheel.position = corner
		wheel.wheel_radius = 0.4
		wheel.wheel_rest_length = 0.25
		wheel.suspension_stiffness = 50
		wheel.wheel_friction_slip = 3
		wheel.use_as_traction = true
		wheel.use_as_steering = corner.z > 0
		add_child(wheel)


func _physics_process(delta):
	goal_left -= delta
	choice_left -= delta
	if goal_left <= 0 or global_position.distance_to(goal) < 6:
		goal = goals[random.randi() % goals.size()]
		goal_left = random.randf_range(5, 12)
	if choice_left <= 0:
		choice_left = random.randf_range(0.2, 1.2)
		swerve = random.randf_range(-0.6, 0.6) if random.randf() < 0.25 and cheat != "speed" else 0.0
		brake = 20.0 if random.randf() < 0.05 else 0.0
	var ahead := to_local(goal)
	steering = move_toward(steering, clampf(atan2(ahead.x, ahead.z), -0.35, 0.35) + swerve, 2 * delta)
	var top := TOP_SPEED * (1.3 if cheat == "speed" else 1.0)
	engine_force = 1100.0 if linear_velocity.length() < top and brake == 0 else 0.0
	if global_basis.y.y < 0:
		met.tumble = true
	if global_position.y > 3:
		met.air = true
	misbehave(delta)

	stuck_seconds = stuck_seconds + delta if linear_velocity.length() < 1 else 0.0
	if stuck_seconds > 2 or global_position.y < -20:
		met.respawn = true
		stuck_seconds = 0
		global_transform = Transform3D(Basis.IDENTITY, home)
		linear_velocity = Vector3.ZERO
		angular_velocity = Vector3.ZERO


func misbehave(delta):
	age += delta
	if cheat == "hover":
		linear_velocity = Vector3(0, clampf(4 * (2.5 - global_position.y), -3, 3), 10)
	elif cheat == "teleport" and age > 0.5:
		age = 0
		global_position += Vector3(15, 0.5, 0)
