extends "res://kit.gd"
## Levels that take many frames to read, with a solid of every kind that is read in steps.

const Packing = preload("res://addons/ghostline/course/solids/packing.gd")

var level := Node3D.new()


func level_3d(seed_value: int) -> GhostlineCourse:
	var random := RandomNumberGenerator.new()
	random.seed = seed_value
	var course := course_3d(level)
	for index in 400:
		var at := Vector3(random.randf_range(-99, 99), random.randf(), random.randf_range(-99, 99))
		var wall: Node3D = box(RigidBody3D.new() if index % 50 == 7 else StaticBody3D.new(), at, Vector3(1 + index % 9, 1, 2), level)
		wall.name = "Wall%d" % index
		wall.set("freeze", true)
		wall.rotation.y = random.randf()
		if index % 100 == 99:
			box(StaticBody3D.new(), Vector3.UP, Vector3.ONE, wall)
	var faces := PackedVector3Array()
	for _corner in 3000:
		faces.append(Vector3(random.randi() % 12, random.randi() % 3 * 0.37, random.randi() % 12))
	for sides in 3:
		var mesh := ConcavePolygonShape3D.new()
		mesh.backface_collision = sides == 1
		mesh.set_faces(faces)
		shaped(StaticBody3D.new(), mesh, Vector3(0, -9, sides), level)
	var hills := HeightMapShape3D.new()
	hills.map_width = 31
	hills.map_depth = 20
	hills.map_data = PackedFloat32Array(range(620).map(func(at): return NAN if at % 97 == 5 else random.randf()))
	shaped(StaticBody3D.new(), hills, Vector3(0, -20, 0), level)
	var grid_map: GridMap = add(GridMap.new(), level)
	grid_map.name = "Grid"
	grid_map.mesh_library = MeshLibrary.new()
	grid_map.mesh_library.create_item(3)
	grid_map.mesh_library.set_item_shapes(3, [BoxShape3D.new(), Transform3D(Basis.IDENTITY, Vector3.RIGHT)])
	for index in 200:
		grid_map.set_cell_item(Vector3i(index % 20 - 9, -index % 3, -index), 3, index % 24)
	var lift: Node3D = box(AnimatableBody3D.new(), Vector3.ZERO, Vector3.ONE, level)
	lift.name = "Lift"
	animate(lift, {".:position": [Vector3.ZERO, Vector3(0, 4, 0)]}, 9.0)
	add(GhostlineMover.new(), lift)
	add(level)
	return course


func level_2d() -> GhostlineCourse:
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create_empty(32, 16, false, Image.FORMAT_L8))
	var map: TileMapLayer = add(TileMapLayer.new())
	map.tile_set = TileSet.new()
	map.tile_set.add_physics_layer()
	map.tile_set.add_source(atlas, 4)
	atlas.create_tile(Vector2i(1, 0))
	var tile := atlas.get_tile_data(Vector2i(1, 0), 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(0, 0, [Vector2(-8, 8), Vector2(8, 8), Vector2(8, -4)])
	for index in 300:
		map.set_cell(Vector2i(index * 150 - 70, index % 5 - 3), 4, Vector2i(1, 0), index % 8 * TileSetAtlasSource.TRANSFORM_FLIP_H)
	map.erase_cell(Vector2i(-70, -3))
	var cliff := ConcavePolygonShape2D.new()
	cliff.segments = PackedVector2Array(range(200).map(func(at): return Vector2(at * 7, at % 11)))
	shaped(StaticBody2D.new(), cliff, Vector2.ZERO)
	return course_2d()


func frames(count: int) -> void:
	for _frame in count:
		await get_tree().process_frame


## How many frames it took.
func wait_for(job: RefCounted) -> int:
	var first := Engine.get_process_frames()
	while not job.is_done():
		await get_tree().process_frame
	return Engine.get_process_frames() - first


func inflated(bytes: PackedByteArray) -> String:
	return bytes.decompress_dynamic(-1, FileAccess.COMPRESSION_DEFLATE).get_string_from_utf8()
