extends "level_3d.gd"
## A walled yard whose movers are faster than the racer.


func _ready():
	racer = preload("marble.gd").new()
	solid("floor", box(Vector3(60, 2, 60)), Vector3(0, -1, 0))
	for side in 4:
		var turn := Basis(Vector3.UP, side * PI / 2)
		solid("wall", box(Vector3(60, 6, 2)), turn * Vector3(0, 3, 25)).basis = turn
	var sweeper := solid("sweeper", box(Vector3(14, 1.5, 1)), Vector3(-12, 0.8, -12), AnimatableBody3D.new())
	drive(sweeper, 3, func(angle): sweeper.rotation.y = angle)
	var ball := SphereShape3D.new()
	ball.radius = 1.5
	var wrecker := solid("wrecker", ball, Vector3(12, 0.6, -12), AnimatableBody3D.new())
	drive(wrecker, 2.5, func(angle): wrecker.position.x = 12 + 6 * sin(angle))
	var fan := zone(GhostlineZone3D.Kind.WIND, Vector3(-8, 2, 12), Vector3(24, 4, 10))
	fan.wind_acceleration = Vector3(10, 0, 0)
	var pad := zone(GhostlineZone3D.Kind.BOOST, Vector3(14, 1, 12), Vector3(4, 2, 4))
	pad.boost_velocity = Vector3(0, 3, -10)
	racer.zones.append_array([fan, pad])
	racer.goals.append_array([Vector3(-9, 0, -9), Vector3(12, 0, -12), Vector3(-18, 0, 12), pad.position])

	var tuning := GhostlineTuning.new()
	tuning.max_horizontal_speed = racer.TOP_SPEED * 1.1
	tuning.max_rise_speed = 6
	tuning.air_control = 8
	tuning.impulse_tokens = 12
	set_up_course(Vector3(0, 0.6, 0), tuning)
