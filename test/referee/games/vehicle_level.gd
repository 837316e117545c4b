extends "level_3d.gd"
## A yard with ramps, rolling ground, barriers and boxes.


func _ready():
	racer = preload("vehicle.gd").new()
	solid("floor", box(Vector3(400, 2, 400)), Vector3(0, -1, 0))
	slope("ramp", Vector3(0, 0, -50), 20, 12, 16)
	slope("ramp", Vector3(40, 0, -30), 30, 8, 3)
	solid("barrier", box(Vector3(30, 3, 2)), Vector3(-50, 1.5, -40)).rotation.y = 0.8
	solid("kerb", box(Vector3(40, 0.3, 0.6)), Vector3(-40, 0.15, 30))
	for index in 3:
		solid("crate", box(Vector3.ONE), Vector3(20 + 1.5 * index, 0.5, 30), RigidBody3D.new()).mass = 20

	var dunes := HeightMapShape3D.new()
	dunes.map_width = 49
	dunes.map_depth = 49
	var heights := PackedFloat32Array()
	for z in 49:
		for x in 49:
			heights.append(2.0 * sin(PI * x / 48) * sin(PI * z / 48) * (1 + sin(x * 0.35) * cos(z * 0.3)) - 0.1)
	dunes.map_data = heights
	solid("dunes", dunes, Vector3(70, 0, 40))
	racer.goals.append_array([Vector3(0, 0, -90), Vector3(41, 0, -45), Vector3(-60, 0, -50), Vector3(-50, 0, 70)])
	racer.goals.append_array([Vector3(21, 0, 32), Vector3(85, 0, 45), Vector3(0, 0, 120), Vector3(70, 0, 70)])

	var tuning := GhostlineTuning.vehicle()
	# The limiter cuts the engine, and a downhill run adds a little.
	tuning.max_horizontal_speed = racer.TOP_SPEED * 1.08
	tuning.max_rise_speed = 16
	set_up_course(Vector3(0, 0.6, 0), tuning)
