extends CharacterBody3D
## Godot's character template, with what games add to it: a double jump, a jump cut, coyote time and stair steps.

const SPEED := 7.0
const JUMP := 8.0
const GRAVITY := 20.0
const STEP := 0.35

var random := RandomNumberGenerator.new()
var cheat := ""
var met := {}
var home: Vector3
var goals: Array[Vector3] = []
var zones: Array[GhostlineZone3D] = []

var unvisited: Array[Vector3] = []
var goal := Vector3.ZERO
var wander := Vector3.ZERO
var goal_left := 0.0
var choice_left := 0.0
var still_left := 0.0
var hold_left := 0.0
var coyote_left := 0.0
var boost_left := 0.0
var jumps_left := 1
var drift := Vector3.ZERO
var age := 0.0


func _init():
	var collider := CollisionShape3D.new()
	collider.shape = CapsuleShape3D.new()
	collider.shape.radius = 0.4
	collider.shape.height = 1.8
	collider.position.y = 0.9
	add_child(collider)
	floor_snap_length = 0.4


func _physics_process(delta):
	var direction := steer(delta)
	var gravity := GRAVITY * (1.6 if velocity.y < 0 else 1.0)
	var is_windy := false
	for zone in zones:
		if not zone.contains(global_position + Vector3.UP):
			continue
		met[GhostlineZone3D.Kind.keys()[zone.kind].to_lower()] = true
		if zone.kind == GhostlineZone3D.Kind.GRAVITY:
			gravity *= zone.gravity_scale
		elif zone.kind == GhostlineZone3D.Kind.WIND:
			is_windy = true
			drift += zone.get_wind() * Vector3(delta, 0, delta)
			velocity.y += zone.get_wind().y * delta
		elif boost_left < zone.boost_seconds - 0.5:
			drift = zone.get_boost() * Vector3(1, 0, 1)
			velocity.y = zone.get_boost().y
			boost_left = zone.boost_seconds
	boost_left -= delta
	if boost_left <= 0 and not is_windy:
		drift = drift.move_toward(Vector3.ZERO, (20.0 if is_on_floor() else 2.0) * delta)

	if not is_on_floor():
		velocity.y = maxf(velocity.y - gravity * delta, -30.0)
	jump(delta)
	var speed := SPEED * (1.3 if cheat == "speed" else 1.0)
	velocity.x = direction.x * speed + drift.x
	velocity.z = direction.z * speed + drift.z
	misbehave(delta)
	step_up(delta)
	move_and_slide()
	if direction != Vector3.ZERO:
		rotation.y = lerp_angle(rotation.y, atan2(-direction.x, -direction.z), 10 * delta)
	for index in get_slide_collision_count():
		met[get_slide_collision(index).get_collider().get_meta("title", "")] = true
	if global_position.y < -25:
		met.respawn = true
		global_position = home
		velocity = Vector3.ZERO
		drift = Vector3.ZERO


## Heads for one feature of the level after another, with swerves and stops.
func steer(delta) -> Vector3:
	goal_left -= delta
	choice_left -= delta
	still_left -= delta
	if goal_left <= 0:
		if unvisited.is_empty():
			unvisited = goals.duplicate()
		goal = unvisited.pop_at(random.randi() % unvisited.size())
		goal_left = random.randf_range(3, 8)
	if choice_left <= 0:
		choice_left = random.randf_range(0.05, 0.6)
		wander = Vector3.FORWARD.rotated(Vector3.UP, random.randf() * TAU) if random.randf() < 0.3 else Vector3.ZERO
		if random.randf() < 0.04 and cheat == "":
			still_left = random.randf_range(0.2, 3)
	var way := (goal - global_position) * Vector3(1, 0, 1)
	if still_left > 0:
		met.rest = true
		return Vector3.ZERO
	if wander != Vector3.ZERO:
		return wander
	if way.length() < 0.5 and cheat != "":
		goal_left = 0
	return way.normalized() if way.length() > 0.3 else Vector3.ZERO


func jump(delta):
	coyote_left = 0.12 if is_on_floor() else coyote_left - delta
	if is_on_floor():
		jumps_left = 1
	var was_held := hold_left > 0
	hold_left -= delta
	if was_held and hold_left <= 0 and velocity.y > 0:
		velocity.y *= 0.4
		met.jump_cut = true
	if hold_left > 0 or still_left > 0 or random.randf() > delta * (0.8 if is_on_floor() else 3.0):
		return
	if coyote_left <= 0:
		if jumps_left == 0 and cheat != "air-jump":
			return
		jumps_left -= 1
		met.double_jump = true
	coyote_left = 0
	velocity.y = JUMP
	hold_left = random.randf_range(0.03, 0.6)


func step_up(delta):
	var ahead: Vector3 = Vector3(velocity.x, 0, velocity.z) * delta
	var hit := KinematicCollision3D.new()
	if not is_on_floor() or velocity.y > 0 or not test_move(global_transform, ahead, hit) or hit.get_normal().y > 0.7:
		return
	var raised := global_transform.translated(Vector3.UP * STEP)
	if not test_move(global_transform, Vector3.UP * STEP) and not test_move(raised, ahead.normalized() * 0.3):
		global_position.y += STEP
		met.step_up = true


func misbehave(delta):
	age += delta
	if cheat == "hover" and global_position.y > 1 and velocity.y < 0:
		velocity.y = 0
	elif cheat == "teleport" and age > 0.5:
		age = 0
		global_position += Vector3(6, 0.5, 0)
