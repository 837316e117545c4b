extends "res://level_3d.gd"
## A track from x = 0 to 80 with what the acrobat's abilities need, and the zones that would mark them.

const Kind = GhostlineZone3D.Kind

var play: Dictionary
var areas := {}
var hooks: Array[Vector3] = []
var door: Node3D


func _ready():
	racer = preload("acrobat.gd").new()
	racer.yard = self
	racer.abilities = play.abilities
	racer.cheat = play.cheat
	solid("floor", box(Vector3(130, 1, 50)), Vector3(40, -0.5, 0))
	for ability in play.abilities:
		furnish(ability)
	set_up_course(Vector3(0, 0.01, 0), null)


func furnish(ability: String):
	match ability:
		"wall_jump", "wall_run", "wall_run_by_ray":
			for side in [-1, 1]:
				solid("wall", box(Vector3(56, 60, 1)), Vector3(40, 30, side * 3.0))
		"ladder":
			block(40, 5, 5)
			for x in [37.1, 42.9]:
				mark(Kind.LADDER, area("ladder", x, 0.7, 0, 5.1))
		"glide":
			for side in [-1, 1]:
				solid("ramp", box(Vector3(16, 0.5, 4)), Vector3(40 + side * 18, 2.6, side * 3)).rotation.z = -side * 0.38
		"swim":
			mark(Kind.WATER, area("water", 40, 24, -1, 6))
		"grapple", "swing":
			for x in [20, 60]:
				hooks.append(Vector3(x, 10, 0))
				mark(Kind.MOVE, AABB(Vector3(x - 13, 0, -6), Vector3(26, 11, 12))).tag = "rope"
		"spring":
			mark(Kind.MOVE, area("spring", 40, 2, -0.1, 0.6)).tag = "spring"
		"stomp":
			for x in range(14, 70, 6):
				area("head", x, 2.2, 0.5, 1.0)
		"power_up":
			area("pickup", 25, 1, -1, 3)
		"knock_back", "flags", "slow_death":
			for x in [31, 71]:
				area("hazard", x, 2, -1, 3)
			for x in range(0, 81, 20):
				area("flag", x, 2, -1, 6)
		"mantle":
			for x in [22, 58]:
				block(x, 5, 2.6)
		"door", "scripted_door", "grid_door":
			door = grid_wall() if ability == "grid_door" else block(40, 1, 6)
			if ability == "scripted_door":
				door.set_script(preload("breakable.gd"))
				area("switch", 35, 1, -1, 6)
			else:
				mark(Kind.DOOR, area("switch", 35, 1, -1, 6)).door = door
		"conveyor":
			solid("belt", box(Vector3(26, 1, 16)), Vector3(40, -0.46, 0)).constant_linear_velocity = Vector3(4, 0, 0)
		"rubble":
			for x in range(8, 75, 9):
				solid("rock", box(Vector3(2.5, 1.0 + 0.6 * sin(x), 5)), Vector3(x + 2 * cos(x), 0.4, 3 * sin(3.0 * x)))


func _physics_process(_delta):
	if is_instance_valid(door) and holds("switch", racer.position):
		racer.met[play.abilities[0]] = true
		door.queue_free()


func lane_for(runner) -> float:
	if play.abilities[0].begins_with("wall_"):
		return 0.0 if absf(runner.position.x - 40.0) > 22.0 else 8.0 * roundf(1.4 * runner.hands.aim)
	return -3.0 * runner.heading if "glide" in play.abilities else 3.5 * runner.hands.aim


func holds(kind: String, point: Vector3) -> bool:
	return areas.get(kind, []).any(func(bounds: AABB): return bounds.has_point(point))


func hook_ahead(from: Vector3, heading: float) -> Vector3:
	for hook in hooks:
		if (hook.x - from.x) * heading > 3.0 and absf(hook.x - from.x) < 13.0:
			return hook
	return Vector3.INF


func block(x: float, length: float, height: float) -> PhysicsBody3D:
	return solid("block", box(Vector3(length, height, 50)), Vector3(x, height / 2, 0))


func area(kind: String, x: float, length: float, bottom: float, top: float) -> AABB:
	var bounds := AABB(Vector3(x - length / 2, bottom, -25), Vector3(length, top - bottom, 50))
	areas.get_or_add(kind, []).append(bounds)
	return bounds


func mark(kind: Kind, bounds: AABB) -> GhostlineZone3D:
	return zone(kind, bounds.get_center(), bounds.size)


func grid_wall() -> GridMap:
	var grid := GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [box(Vector3(2, 2, 2)), Transform3D.IDENTITY])
	for cell in 30:
		grid.set_cell_item(Vector3i(20, cell % 3, floori(cell / 3.0) - 5), 0)
	add_child(grid)
	return grid
