extends RigidBody3D
## A bouncy ball that is pushed along up to its top speed, and keeps whatever the level adds to that.

const TOP_SPEED := 8.0

var random := RandomNumberGenerator.new()
var cheat := ""
var met := {}
var home: Vector3
var goals: Array[Vector3] = []
var zones: Array[GhostlineZone3D] = []

var goal := Vector3.ZERO
var goal_left := 0.0
var boost_left := 0.0


func _init():
	var collider := CollisionShape3D.new()
	collider.shape = SphereShape3D.new()
	add_child(collider)
	physics_material_override = PhysicsMaterial.new()
	physics_material_override.bounce = 0.4
	linear_damp = 0.4
	can_sleep = false
	contact_monitor = true
	max_contacts_reported = 4
	body_entered.connect(func(body): met[body.get_meta("title", "")] = true)


func _physics_process(delta):
	goal_left -= delta
	boost_left -= delta
	if goal_left <= 0:
		goal = goals[random.randi() % goals.size()] + Vector3(random.randf_range(-2, 2), 0, random.randf_range(-2, 2))
		goal_left = random.randf_range(3, 7)
	var flat := linear_velocity * Vector3(1, 0, 1)
	var push := ((goal - global_position) * Vector3(1, 0, 1)).normalized() * 12.0
	if flat.length() > TOP_SPEED and push.dot(flat) > 0:
		push = push.slide(flat.normalized())
	if get_contact_count() > 0:
		apply_central_force(push)
	for zone in zones:
		if not zone.contains(global_position):
			continue
		met[GhostlineZone3D.Kind.keys()[zone.kind].to_lower()] = true
		if zone.kind == GhostlineZone3D.Kind.WIND:
			apply_central_force(zone.get_wind())
		elif boost_left <= 0:
			apply_central_impulse(zone.get_boost())
			boost_left = 4
	if global_position.y < -20:
		global_position = home
		linear_velocity = Vector3.ZERO
