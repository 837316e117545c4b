extends "level_3d.gd"
## A playground over a void.


func _ready():
	racer = preload("character.gd").new()
	build_floors()
	build_climbs()
	build_movers()
	build_loose_things()
	build_zones()
	# Exactly the controller's constants, with no room.
	var tuning := GhostlineTuning.character()
	tuning.max_horizontal_speed = racer.SPEED
	tuning.max_rise_speed = racer.JUMP
	tuning.max_fall_speed = 30
	tuning.gravity = racer.GRAVITY
	tuning.air_jumps = 1
	set_up_course(Vector3(0, 0.1, 0), tuning)


func build_floors():
	solid("floor", box(Vector3(40, 2, 40)), Vector3(0, -1, 0))
	var tiles := MeshLibrary.new()
	tiles.create_item(0)
	tiles.set_item_shapes(0, [box(Vector3(2, 2, 2)), Transform3D.IDENTITY])
	var grid := GridMap.new()
	grid.mesh_library = tiles
	grid.set_meta("title", "grid")
	for x in range(10, 16):
		for z in range(-4, 4):
			grid.set_cell_item(Vector3i(x, 0 if (x * 3 + z) % 7 == 0 else -1, z), 0)
	add_child(grid)

	var carved := CSGBox3D.new()
	carved.size = Vector3(14, 4, 16)
	carved.position = Vector3(-27, -2, 0)
	carved.use_collision = true
	carved.set_meta("title", "csg")
	var bowl := CSGSphere3D.new()
	bowl.radius = 4
	bowl.position.y = 4
	bowl.operation = CSGShape3D.OPERATION_SUBTRACTION
	carved.add_child(bowl)
	add_child(carved)
	racer.goals.append_array([Vector3(27, 0, 1), Vector3(-27, 0, 0)])


func build_climbs():
	slope("slope", Vector3(-6, 0, -6), 25, 10, 4)
	slope("steep", Vector3(-12, 0, -6), 55, 7, 4)
	for step in 12:
		solid("stairs", box(Vector3(4, 0.25 * (step + 1), 0.5)), Vector3(0, 0.125 * (step + 1), -7 - 0.5 * step))
	solid("wall", box(Vector3(8, 5, 0.3)), Vector3(-5, 2.5, 5)).rotation.y = 0.5
	solid("ceiling", box(Vector3(4, 3, 4)), Vector3(4, 3.8, 3))
	var pillar := CylinderShape3D.new()
	pillar.height = 3
	solid("pillar", pillar, Vector3(3, 1.5, -3))
	var hill := SphereShape3D.new()
	hill.radius = 5
	solid("hill", hill, Vector3(-14, -2.5, 3))
	racer.goals.append_array([Vector3(-6, 0, -14), Vector3(-12, 0, -9), Vector3(0, 0, -12), Vector3(-14, 0, 3)])


func build_movers():
	var lift := solid("lift", box(Vector3(4, 0.4, 4)), Vector3(7, 0, -10), AnimatableBody3D.new())
	drive(lift, 5, func(angle): lift.position.y = 3.9 - 4 * cos(angle))
	var ferry := solid("ferry", box(Vector3(5, 0.4, 5)), Vector3(0, 0, 22.6), AnimatableBody3D.new())
	drive(ferry, 6, func(angle): ferry.transform = Transform3D(Basis(Vector3.UP, angle), Vector3(5 * sin(angle), -0.2, 22.6)))
	var pivot := Node3D.new()
	pivot.position = Vector3(10, 7, 10)
	add_child(pivot)
	var ball := SphereShape3D.new()
	ball.radius = 1.2
	solid("pendulum", ball, Vector3(0, -5.6, 0), AnimatableBody3D.new(), pivot)
	drive(pivot, 2.8, func(angle): pivot.rotation.z = sin(angle))
	racer.goals.append_array([Vector3(7, 0, -10), Vector3(0, 0, 22.6), Vector3(10, 0, 10), Vector3(11, 0, 10.4)])


func build_loose_things():
	solid("falling", box(Vector3(4, 0.5, 4)), Vector3(-12, -0.25, 22.2), preload("falling_platform.gd").new())
	solid("crate", box(Vector3.ONE), Vector3(-3, 0.5, 12), RigidBody3D.new())
	racer.goals.append_array([Vector3(-12, 0, 22.2), Vector3(-3, 0, 12)])


func build_zones():
	var moon := zone(GhostlineZone3D.Kind.GRAVITY, Vector3(15, 4, -15), Vector3(6, 8, 6))
	var fan := zone(GhostlineZone3D.Kind.WIND, Vector3(-16, 3, 14), Vector3(4, 6, 4))
	fan.wind_acceleration = Vector3(8, 40, 0)
	var pad := zone(GhostlineZone3D.Kind.BOOST, Vector3(16, 1, 17), Vector3(2, 2, 2))
	pad.boost_velocity = Vector3(0, 12, -9)
	pad.boost_seconds = 1
	for each in [moon, fan, pad]:
		racer.zones.append(each)
		racer.goals.append(each.position)
