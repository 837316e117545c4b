# Generated from sdk/src/course/solids/geometry.ts. Edit that file, not this one.
## The `geometry` of the course file. It copies what it needs of the scene first, and can then do without it.
@tool
extends RefCounted

const _Geometry := preload("res://addons/ghostline/course/solids/geometry.gd")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _Mesh := preload("res://addons/ghostline/course/solids/mesh.gd")
const _Packing := preload("res://addons/ghostline/course/solids/packing.gd")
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

## What is too large, or "". The geometry is then empty.
var excess: String = ""
var deflated: PackedByteArray = PackedByteArray()
var _job: _Job
var _pixels_per_meter: float
var _shapes: Array[Dictionary] = []
var _solids: Array[Dictionary] = []
var _movers: Array[Dictionary] = []
var _unknown_movers: Dictionary = {}
var _triangle_count: int = 0
var _pose_count: int = 0
var _most_convex_points: int = 0
## By the id of a solid's source: its JSON or its _Mesh, what it counts as, and its index in `_shapes`.
var _copies: Dictionary = {}
var _triangles_by_source: Dictionary = {}
var _index_by_source: Dictionary = {}
var _index_by_shape: Dictionary = {}

func _init(pixels_per_meter: float, job: _Job) -> void:
	_pixels_per_meter = pixels_per_meter
	_job = job

func copy_shape(solid: _Solid) -> void:
	if not is_instance_valid(solid.source):
		return
	var source: Variant = solid.source
	var id: int = solid.source_id
	if not _copies.has(id):
		var copy: Variant = _Shapes2D.copy_of(source, _pixels_per_meter) if source is Shape2D else _Shapes3D.copy_of(source)
		_copies.set(id, copy)
		_triangles_by_source.set(id, copy.triangle_count() if copy is _Mesh else _Shapes3D.triangle_count(source))
		if source is ConvexPolygonShape3D:
			_most_convex_points = maxi(_most_convex_points, source.points.size())
	_triangle_count += _triangles_by_source.get(id)

## Due once the shapes are copied.
func has_room_for_movers(count: int) -> bool:
	return (fits(_triangle_count, _Geometry.MAX_TRIANGLES, "triangles") and fits(count, _Geometry.MAX_MOVERS, "moving bodies"))

## In the order of their indexes. What stands on one that is not known is loose.
func add_mover(json: Dictionary, is_known: bool) -> void:
	if not is_known:
		_unknown_movers.set(_movers.size(), true)
	_movers.append(json)
	_pose_count += (json.get("poses")).size()

## Due last.
func write(solids: Array[_Solid], form: _Packing.Form) -> void:
	_job.needs_no_scene = true
	var is_fit: bool = fits(_pose_count, _Geometry.MAX_POSES, "poses of movers") and fits(_most_convex_points, _Geometry.MAX_CONVEX_POINTS, "points in one convex shape")
	if is_fit:
		_job.each(_copies.keys(), convert_shape)
		_job.each(solids, add_solid)
	_job.add(pack.bind(form))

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

## For one that is only sent. Freeing so many values takes milliseconds too.
func keep_only_deflated() -> void:
	for held: Variant in [_index_by_shape, _copies, _shapes, _solids, _movers]:
		_job.add(empty.bind(held))

func empty(held: Variant) -> void:
	Callable.create(held, "clear").call()

func fits(count: int, limit: int, what: String) -> bool:
	if count > limit and excess.is_empty():
		excess = "has " + str(count) + " " + str(what) + ", and the limit is " + str(limit)
	return excess.is_empty()

func convert_shape(id: int) -> void:
	var copy: Variant = _copies.get(id)
	if copy is _Mesh:
		copy.convert(_job)
		_job.add(add_mesh.bind(id, copy))
	else:
		add_shape(id, copy)

func add_mesh(id: int, mesh: _Mesh) -> void:
	add_shape(id, mesh.to_json())

## Equal shapes are stored once, and empty ones not at all.
func add_shape(id: int, shape: Dictionary) -> void:
	if shape.is_empty():
		return
	var index: int = _index_by_shape.get_or_add(shape, _shapes.size())
	if index == _shapes.size():
		_shapes.append(shape)
	_index_by_source.set(id, index)

func add_solid(solid: _Solid) -> void:
	if not _index_by_source.has(solid.source_id):
		return
	var json: Dictionary = {
		"shape": _index_by_source.get(solid.source_id),
		"transform": _Space.transform_json(solid.transform),
		"kind": "fixed",
	}
	if solid.kind == _Solid.Kind.LOOSE or _unknown_movers.has(solid.mover):
		json.set("kind", "loose")
	elif solid.kind == _Solid.Kind.PASSABLE:
		json.set("kind", "passable")
	if solid.mover >= 0:
		json.set("mover", solid.mover)
	if not solid.opened_by.is_empty():
		json.set("openedBy", solid.opened_by)
	_solids.append(json)

func pack(form: _Packing.Form) -> void:
	var packing: _Packing = _Packing.new(to_json(), form, _job)
	_job.add(deflate.bind(packing, form))

func deflate(packing: _Packing, form: _Packing.Form) -> void:
	var was_empty: bool = not excess.is_empty()
	if was_empty or fits(packing.text.size(), _Geometry.MAX_BYTES, "bytes as JSON"):
		deflated = packing.text.compress(FileAccess.COMPRESSION_DEFLATE)
	if not fits(deflated.size(), _Geometry.MAX_DEFLATED_BYTES, "bytes when compressed") and not was_empty:
		pack(form)
