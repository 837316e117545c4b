# Generated from sdk/src/course/solids/body_shapes.ts. Edit that file, not this one.
## Lists a body's collision shapes, in the world, and whether each blocks a racer.
@tool
extends RefCounted

const _BodyShapes := preload("res://addons/ghostline/course/solids/body_shapes.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

var _mask: int
var _pixels_per_meter: float
var _found: Array[_Solid] = []
var _pieces_by_tile: Dictionary = {}

func _init(racer_mask: int, pixels_per_meter: float) -> void:
	_mask = racer_mask
	_pixels_per_meter = pixels_per_meter

func of(body: Node) -> Array[_Solid]:
	_found = []
	if body is CollisionObject3D:
		add_body_3d(body)
	elif body is CollisionObject2D:
		add_body_2d(body)
	elif body is GridMap:
		add_grid(body)
	elif body is TileMapLayer:
		add_tiles(body)
	elif body is CSGShape3D:
		add(body, body.global_transform, meets(body.collision_layer))
	return _found

func meets(layers: int) -> bool:
	return (layers & _mask) != 0

func add(source: Variant, transform: Transform3D, is_met: bool, is_open: bool = false) -> void:
	if source == null or source is SeparationRayShape3D or source is SeparationRayShape2D:
		return
	if not transform.is_finite() or transform.basis.determinant() == 0.0:
		return
	var solid: _Solid = _Solid.new(source, transform, is_met and not is_open)
	solid.is_open = is_open
	_found.append(solid)

func add_flat(shape: Shape2D, transform: Transform2D, is_met: bool, is_open: bool) -> void:
	add(shape, _Space.transform_from_2d(transform, _pixels_per_meter), is_met, is_open)

## A body whose processing is disabled is taken out of physics.
static func is_switched_off(body: Node) -> bool:
	var node: Node = body
	while node != null and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return node != null and node.process_mode == Node.PROCESS_MODE_DISABLED

func add_body_3d(body: CollisionObject3D) -> void:
	var is_met: bool = meets(body.collision_layer) and not _BodyShapes.is_switched_off(body)
	for holder in body.get_shape_owners():
		var transform: Transform3D = (body.global_transform * body.shape_owner_get_transform(holder))
		for index in range(body.shape_owner_get_shape_count(holder)):
			add(body.shape_owner_get_shape(holder, index), transform, is_met, body.is_shape_owner_disabled(holder))

func add_body_2d(body: CollisionObject2D) -> void:
	var is_met: bool = meets(body.collision_layer) and not _BodyShapes.is_switched_off(body)
	for holder in body.get_shape_owners():
		var transform: Transform2D = (body.global_transform * body.shape_owner_get_transform(holder))
		var is_open: bool = body.is_shape_owner_disabled(holder) or body.is_shape_owner_one_way_collision_enabled(holder)
		for index in range(body.shape_owner_get_shape_count(holder)):
			add_flat(body.shape_owner_get_shape(holder, index), transform, is_met, is_open)

func add_grid(grid: GridMap) -> void:
	if grid.mesh_library == null:
		return
	var items: PackedInt32Array = grid.mesh_library.get_item_list()
	var scale: Vector3 = (Vector3.ONE * grid.cell_scale)
	for cell: Vector3i in grid.get_used_cells():
		var item: int = grid.get_cell_item(cell)
		if not items.has(item):
			continue
		var local: Transform3D = Transform3D(grid.get_cell_item_basis(cell).scaled(scale), grid.map_to_local(cell))
		var placed: Transform3D = (grid.global_transform * local)
		# Shapes and their transforms alternate.
		var shapes: Array = grid.mesh_library.get_item_shapes(item)
		for index in range(0, shapes.size(), 2):
			var transform: Transform3D = (placed * shapes[index + 1])
			add(shapes[index], transform, meets(grid.collision_layer))

func add_tiles(map: TileMapLayer) -> void:
	var tiles: TileSet = map.tile_set
	if tiles == null or tiles.get_physics_layers_count() == 0:
		return
	for cell: Vector2i in map.get_used_cells():
		var tile: TileData = map.get_cell_tile_data(cell)
		if tile == null:
			continue
		var placed: Transform2D = (map.global_transform * _BodyShapes.cell_transform(map, cell))
		for layer in range(tiles.get_physics_layers_count()):
			var is_met: bool = map.enabled and map.collision_enabled and meets(tiles.get_physics_layer_collision_layer(layer))
			for polygon in range(tile.get_collision_polygons_count(layer)):
				var is_open: bool = tile.is_collision_polygon_one_way(layer, polygon)
				for piece: Shape2D in pieces_of(tile, layer, polygon):
					add_flat(piece, placed, is_met, is_open)

static func cell_transform(map: TileMapLayer, cell: Vector2i) -> Transform2D:
	var flip: Vector2 = Vector2(-1.0 if map.is_cell_flipped_h(cell) else 1.0, -1.0 if map.is_cell_flipped_v(cell) else 1.0)
	var across: Vector2 = Vector2(flip.x, 0.0)
	var down: Vector2 = Vector2(0.0, flip.y)
	var center: Vector2 = map.map_to_local(cell)
	return Transform2D(down, across, center) if map.is_cell_transposed(cell) else Transform2D(across, down, center)

func pieces_of(tile: TileData, layer: int, polygon: int) -> Array[Shape2D]:
	var key: Array[int] = [tile.get_instance_id(), layer, polygon]
	if _pieces_by_tile.has(key):
		return _pieces_by_tile.get(key)
	var pieces: Array[Shape2D] = []
	var outline: PackedVector2Array = tile.get_collision_polygon_points(layer, polygon)
	if outline.size() < 3:
		return pieces
	for points: PackedVector2Array in Geometry2D.decompose_polygon_in_convex(outline):
		var piece: ConvexPolygonShape2D = ConvexPolygonShape2D.new()
		piece.points = points
		pieces.append(piece)
	_pieces_by_tile.set(key, pieces)
	return pieces
