# Generated from sdk/src/course/solids/geometry.ts. Edit that file, not this one.
## The `geometry` of the course file.
@tool
extends RefCounted

const _Geometry := preload("res://addons/ghostline/course/solids/geometry.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _MoverPath := preload("res://addons/ghostline/course/movers/mover_path.gd")
const _MovingBody := preload("res://addons/ghostline/course/movers/moving_body.gd")
const _Shapes2D := preload("res://addons/ghostline/course/solids/shapes_2d.gd")
const _Shapes3D := preload("res://addons/ghostline/course/solids/shapes_3d.gd")
const _Solid := preload("res://addons/ghostline/course/solids/solid.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

const MAX_TRIANGLES: int = 200000

const MAX_MOVERS: int = 256

const MAX_POSES: int = 200000

const MAX_CONVEX_POINTS: int = 4096

const MAX_BYTES: int = 25165824

const MAX_DEFLATED_BYTES: int = 4194304

## With fewer numbers than this, the JSON is under both limits even before it is deflated.
const FEW_NUMBERS: int = 200000

## What is too large, or "". The geometry is then empty.
var excess: String = ""
var _shapes: Array[Dictionary] = []
var _solids: Array[Dictionary] = []
var _movers: Array[Dictionary] = []
var _index_by_source: Dictionary = {}
var _index_by_shape: Dictionary = {}
var _number_count: int = 0

## It poses the movers at many times; the caller restores them.
func _init(solids: Array[_Solid], group: _MoverGroup) -> void:
	if not fits(_Geometry.count_triangles(solids), _Geometry.MAX_TRIANGLES, "triangles"):
		return
	if not fits(group.bodies.size(), _Geometry.MAX_MOVERS, "moving bodies"):
		return
	var poses: int = 0
	var is_known: Array[bool] = []
	for body: _MovingBody in group.bodies:
		var path: _MoverPath = _MoverPath.new(body, group.pixels_per_meter, group.shift)
		var json: Dictionary = path.to_json(_movers.size())
		poses += (json.get("poses")).size()
		_movers.append(json)
		is_known.append(path.is_known)
	if not fits(poses, _Geometry.MAX_POSES, "poses of movers"):
		return
	_number_count += poses * 12
	for solid: _Solid in solids:
		add(solid, solid.mover < 0 or is_known[solid.mover], group.pixels_per_meter)
	if excess.is_empty() and _number_count > _Geometry.FEW_NUMBERS:
		check_bytes()

func to_json() -> Dictionary:
	if not excess.is_empty():
		return {
			"shapes": [],
			"solids": [],
			"movers": [],
		}
	return {
		"shapes": _shapes,
		"solids": _solids,
		"movers": _movers,
	}

static func count_triangles(solids: Array[_Solid]) -> int:
	var count_by_source: Dictionary = {}
	var count: int = 0
	for solid: _Solid in solids:
		if not count_by_source.has(solid.source):
			count_by_source.set(solid.source, _Shapes3D.triangle_count(solid.source))
		count += count_by_source.get(solid.source)
	return count

func fits(count: int, limit: int, what: String) -> bool:
	if count > limit:
		excess = "has " + str(count) + " " + str(what) + ", and the limit is " + str(limit)
	return count <= limit

func add(solid: _Solid, is_known: bool, pixels_per_meter: float) -> void:
	var shape: int = shape_index(solid.source, pixels_per_meter)
	if shape < 0:
		return
	var json: Dictionary = {
		"shape": shape,
		"transform": _Space.transform_json(solid.transform),
		"kind": "fixed",
	}
	if solid.kind == _Solid.Kind.LOOSE or not is_known:
		json.set("kind", "loose")
	elif solid.kind == _Solid.Kind.PASSABLE:
		json.set("kind", "passable")
	if solid.mover >= 0:
		json.set("mover", solid.mover)
	if not solid.opened_by.is_empty():
		json.set("openedBy", solid.opened_by)
	_solids.append(json)
	_number_count += 16

## Equal shapes are stored once. An empty one has the index -1.
func shape_index(source: Variant, pixels_per_meter: float) -> int:
	if _index_by_source.has(source):
		return _index_by_source.get(source)
	var shape: Dictionary = _Shapes2D.to_json(source, pixels_per_meter) if source is Shape2D else _Shapes3D.to_json(source)
	if source is ConvexPolygonShape3D:
		fits(source.points.size(), _Geometry.MAX_CONVEX_POINTS, "points in one convex shape")
	var index: int = -1
	if not shape.is_empty():
		index = _index_by_shape.get_or_add(shape, _shapes.size())
	if index == _shapes.size():
		_shapes.append(shape)
		_number_count += (shape.get("points", [])).size() + (shape.get("triangles", [])).size()
	_index_by_source.set(source, index)
	return index

func check_bytes() -> void:
	var bytes: PackedByteArray = JSON.stringify(to_json()).to_utf8_buffer()
	if not fits(bytes.size(), _Geometry.MAX_BYTES, "bytes as JSON"):
		return
	fits(bytes.compress(FileAccess.COMPRESSION_DEFLATE).size(), _Geometry.MAX_DEFLATED_BYTES, "bytes when compressed")
