# Generated from sdk/src/course/solids/body_shapes.ts. Edit that file, not this one.
## Lists a body's collision shapes, in the world, and whether each blocks a racer.
@tool
extends RefCounted

const _BodyShapes := preload("res://addons/ghostline/course/solids/body_shapes.gd")
const _Cells := preload("res://addons/ghostline/course/solids/cells.gd")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _Layout := preload("res://addons/ghostline/course/solids/layout.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Summary := preload("res://addons/ghostline/course/solids/summary.gd")

var _mask: int
var _pixels_per_meter: float
var _job: _Job
## The body that is being read, and its solids so far.
var _body_id: int = 0
var _is_dynamic: bool = false
var _found: Array[_Solid] = []
## By the id of a shape, the first static solid that has it.
var _measured: Dictionary = {}
var _pieces_by_tile: Dictionary = {}

func _init(racer_mask: int, pixels_per_meter: float, job: _Job) -> void:
	_job = job
	_mask = racer_mask
	_pixels_per_meter = pixels_per_meter

## With the body at `pose`. The solids of its `cells`, if it is tiled, are added by the job's next steps.
func of(body: Node, pose: Variant, cells: _Cells) -> Array[_Solid]:
	var found: Array[_Solid] = []
	_found = found
	_body_id = body.get_instance_id()
	_is_dynamic = _Level.is_dynamic(body)
	if body is CollisionObject3D:
		add_body_3d(body, pose)
	elif body is CollisionObject2D:
		add_body_2d(body, pose)
	elif body is CSGShape3D:
		add(body, pose, meets(body.collision_layer))
	elif cells != null:
		_job.each(range(cells.count()), add_cell.bind(cells, _body_id, pose, found))
	return found

func meets(layers: int) -> bool:
	return (layers & _mask) != 0

func add(source: Variant, transform: Transform3D, is_met: bool, is_open: bool = false) -> void:
	if source == null or source is SeparationRayShape3D or source is SeparationRayShape2D:
		return
	if not transform.is_finite() or transform.basis.determinant() == 0.0:
		return
	var solid: _Solid = _Solid.new(source, transform, is_met and not is_open)
	solid.is_open = is_open
	solid.body_id = _body_id
	solid.is_dynamic = _is_dynamic
	if not _is_dynamic:
		measure(solid, source)
	_found.append(solid)

func measure(solid: _Solid, source: Variant) -> void:
	var first: _Solid = _measured.get_or_add(solid.source_id, solid)
	solid.size = _Summary.size_of(source, _pixels_per_meter) if first == solid else first.size
	solid.sample = _Layout.sample_of(source) if first == solid else first.sample

func add_flat(shape: Shape2D, transform: Transform2D, is_met: bool, is_open: bool) -> void:
	add(shape, _Space.transform_from_2d(transform, _pixels_per_meter), is_met, is_open)

## A body whose processing is disabled is taken out of physics.
static func is_switched_off(body: Node) -> bool:
	var node: Node = body
	while node != null and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return node != null and node.process_mode == Node.PROCESS_MODE_DISABLED

func add_body_3d(body: CollisionObject3D, pose: Transform3D) -> void:
	var is_met: bool = meets(body.collision_layer) and not _BodyShapes.is_switched_off(body)
	for holder in body.get_shape_owners():
		var transform: Transform3D = (pose * body.shape_owner_get_transform(holder))
		for index in range(body.shape_owner_get_shape_count(holder)):
			add(body.shape_owner_get_shape(holder, index), transform, is_met, body.is_shape_owner_disabled(holder))

func add_body_2d(body: CollisionObject2D, pose: Transform2D) -> void:
	var is_met: bool = meets(body.collision_layer) and not _BodyShapes.is_switched_off(body)
	for holder in body.get_shape_owners():
		var transform: Transform2D = (pose * body.shape_owner_get_transform(holder))
		var is_open: bool = body.is_shape_owner_disabled(holder) or body.is_shape_owner_one_way_collision_enabled(holder)
		for index in range(body.shape_owner_get_shape_count(holder)):
			add_flat(body.shape_owner_get_shape(holder, index), transform, is_met, is_open)

func add_cell(index: int, cells: _Cells, map_id: int, pose: Variant, found: Array[_Solid]) -> void:
	var map: Object = instance_from_id(map_id)
	_found = found
	_body_id = map_id
	_is_dynamic = false
	if map is GridMap:
		add_grid_cell(map, pose, cells, index)
	elif map is TileMapLayer:
		add_tile(map, pose, cells, index)

func add_grid_cell(grid: GridMap, pose: Transform3D, cells: _Cells, index: int) -> void:
	var item: int = cells.grid_item(index)
	if grid.mesh_library == null or not grid.mesh_library.get_item_list().has(item):
		return
	var scale: Vector3 = (Vector3.ONE * grid.cell_scale)
	var basis: Basis = grid.get_basis_with_orthogonal_index(cells.grid_orientation(index)).scaled(scale)
	var placed: Transform3D = (pose * Transform3D(basis, grid.map_to_local(cells.grid_place(index))))
	# Shapes and their transforms alternate.
	var shapes: Array = grid.mesh_library.get_item_shapes(item)
	for at in range(0, shapes.size(), 2):
		var transform: Transform3D = (placed * shapes[at + 1])
		add(shapes[at], transform, meets(grid.collision_layer))

func add_tile(map: TileMapLayer, pose: Transform2D, cells: _Cells, index: int) -> void:
	var tiles: TileSet = map.tile_set
	if tiles == null or tiles.get_physics_layers_count() == 0:
		return
	var tile: TileData = cells.tile_data(index, tiles)
	if tile == null:
		return
	var center: Vector2 = map.map_to_local(cells.tile_place(index))
	var placed: Transform2D = (pose * _BodyShapes.tile_transform(center, cells.tile_alternative(index)))
	for layer in range(tiles.get_physics_layers_count()):
		var is_met: bool = map.enabled and map.collision_enabled and meets(tiles.get_physics_layer_collision_layer(layer))
		for polygon in range(tile.get_collision_polygons_count(layer)):
			var is_open: bool = tile.is_collision_polygon_one_way(layer, polygon)
			for piece: Shape2D in pieces_of(tile, layer, polygon):
				add_flat(piece, placed, is_met, is_open)

static func tile_transform(center: Vector2, flags: int) -> Transform2D:
	var across: Vector2 = Vector2(1.0 if (flags & TileSetAtlasSource.TRANSFORM_FLIP_H) == 0 else -1.0, 0.0)
	var down: Vector2 = Vector2(0.0, 1.0 if (flags & TileSetAtlasSource.TRANSFORM_FLIP_V) == 0 else -1.0)
	var is_transposed: bool = (flags & TileSetAtlasSource.TRANSFORM_TRANSPOSE) != 0
	return Transform2D(down, across, center) if is_transposed else Transform2D(across, down, center)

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
