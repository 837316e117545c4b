extends "res://level_3d.gd"
## A ring road with two humps, for a kart whose drifts earn boosts of three strengths.

const RADIUS := 45.0

var play: Dictionary


class Kart:
	extends CharacterBody3D

	const TOP_SPEED := 18.0

	var hands = preload("hands.gd").new()
	var cheat := ""
	var home: Vector3
	var met := {}
	var speed := 0.0
	var drift_seconds := 0.0
	var boost_seconds := 0.0
	var hover_seconds := 0.0

	func _physics_process(delta: float):
		hands.think(delta)
		drift(delta)
		var top := TOP_SPEED * (1.35 if boost_seconds > 0.0 else 1.3 if cheat == "speed" else 1.0)
		if hands.rests:
			top *= 0.3
		elif drift_seconds > 0.0 and boost_seconds <= 0.0 and cheat != "speed":
			top *= 0.9
		var rise := velocity.y - 25.0 * delta
		if is_on_floor():
			hover_seconds = 2.0
			speed = lerpf(speed, top, (6.0 if boost_seconds > 0.0 else 1.6) * delta)
			var goal: Vector3 = position.rotated(Vector3.UP, 0.35).normalized() * (RADIUS + 5.0 * hands.aim) - position
			rotation.y = lerp_angle(rotation.y, atan2(-goal.x, -goal.z), 3.0 * delta)
			rise = 7.0 if hands.jumps() and hands.aim > 0.5 else get_real_velocity().y
		elif cheat == "hover" and rise < 0.0 and position.y > 0.8 and hover_seconds > 0.0:
			hover_seconds -= delta
			rise = 0.0
		velocity = -basis.z * speed + Vector3.UP * rise
		move_and_slide()

	func drift(delta: float):
		boost_seconds -= delta
		if hands.holds_button and drift_seconds < 3.5:
			drift_seconds += delta
			return
		if drift_seconds >= 1.0:
			boost_seconds = 0.45 * floorf(drift_seconds)
			met.drift = true
		drift_seconds = 0.0


func _ready():
	racer = Kart.new()
	racer.cheat = play.cheat
	var collider := CollisionShape3D.new()
	collider.shape = SphereShape3D.new()
	collider.position.y = 0.5
	racer.add_child(collider)
	solid("ground", box(Vector3(400, 1, 400)), Vector3(0, -0.5, 0))
	for side in [-1, 1]:
		solid("hump", box(Vector3(30, 1, 10)), Vector3(side * RADIUS, 0.1, -side * 12)).rotation.x = side * 0.14
	set_up_course(Vector3(RADIUS, 0.01, 0), null)
