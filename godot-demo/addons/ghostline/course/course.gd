# Generated from sdk/src/course/course.ts. Edit that file, not this one.
## What stands behind a GhostlineCourse: its poses in metres, its movers and its course file.
@tool
extends RefCounted

const _BodyExtent := preload("res://addons/ghostline/course/body_extent.gd")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _CourseVersions := preload("res://addons/ghostline/course/course_versions.gd")
const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _GeometryReading := preload("res://addons/ghostline/course/solids/geometry_reading.gd")
const _JobQueue := preload("res://addons/ghostline/work/job_queue.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _LineUp := preload("res://addons/ghostline/course/line_up.gd")
const _MoverClock := preload("res://addons/ghostline/course/movers/mover_clock.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _MoverPath := preload("res://addons/ghostline/course/movers/mover_path.gd")
const _MovingBody := preload("res://addons/ghostline/course/movers/moving_body.gd")
const _Origin := preload("res://addons/ghostline/course/origin.gd")
const _Outline := preload("res://addons/ghostline/course/outline.gd")
const _Packing := preload("res://addons/ghostline/course/solids/packing.gd")
const _RespawnPoints := preload("res://addons/ghostline/course/respawn_points.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Spot := preload("res://addons/ghostline/course/spot.gd")
const _Stocktake := preload("res://addons/ghostline/course/solids/stocktake.gd")
const _Surfaces := preload("res://addons/ghostline/course/solids/surfaces.gd")
const _Tally := preload("res://addons/ghostline/course/solids/tally.gd")

## The keys of an outline that hold places.
const PLACED_KEYS := ["start", "gates", "zones", "respawnPoints", "grid", "botPath"]

## The GhostlineCourse. The game may free it while others still hold this object.
var node: Variant
var movers: _MoverClock
var origin: _Origin = _Origin.new()
## The respawn points of the last outline, in its order.
var point_ids: Array[int] = []
var surfaces: _Surfaces
## The last outline from before a floating origin moved the scene.
var unshifted: Dictionary = {}
## Where the start was when it was first seen, for a start that is the racer itself.
var first_start_pose: Transform3D = Transform3D.IDENTITY
var noted_start_id: int = 0
var does_start_roam: bool = false

func _init(course_node: Variant) -> void:
	node = course_node
	movers = _MoverClock.new(course_node)
	surfaces = _Surfaces.new(course_node)

static func behind(course_node: Node) -> _Course:
	return course_node.get("_model")

## Remembers the start, and then the level, before the game can change them.
func note_scene() -> void:
	note_start()
	note_level.call_deferred()

func is_2d() -> bool:
	return _Level.is_2d(node)

## The course file without `geometry`. Only `body` depends on the racer. It reads a large level in one long frame.
func outline(racer: Node) -> Dictionary:
	var json: Dictionary = outline_without_solids(racer)
	if not has_surfaces():
		return json
	var loaded: _Tally = surfaces.as_loaded(shifted_movers())
	loaded.job.finish()
	if loaded.has_scenery:
		json.set("geometrySummary", loaded.summary.to_json())
	return json

## With no `geometrySummary` either.
func outline_without_solids(racer: Node) -> Dictionary:
	note_start()
	if racer != null and is_instance_valid(node.get("start")) and _Level.holds(racer, node.get("start")):
		does_start_roam = true
	var start: Node = node.get("start") if is_instance_valid(node.get("start")) and not does_start_roam else null
	origin.watch(_Gates.of(node), start, node.get("pixels_per_meter"))
	var group: _MoverGroup = shifted_movers()
	# A start or a gate on a moving part counts where it is when the race starts.
	group.pose(0.0)
	var json: Dictionary = _Outline.of(node, start_pose().origin)
	group.restore()
	point_ids.clear()
	for point: Node in _RespawnPoints.of(node):
		point_ids.append(point.get_instance_id())
	if origin.shift == Vector3.ZERO:
		unshifted = json.duplicate()
	for key: String in _Course.PLACED_KEYS:
		if unshifted.has(key):
			json.set(key, unshifted.get(key))
	var extent: _BodyExtent = null if racer == null else _BodyExtent.of(racer, node)
	if extent != null and extent.known:
		json.set("body", extent.to_dictionary())
	_CourseVersions.stamp(json)
	return json

## The solids as `racer` meets them, for a file. Past the size limits it warns, and holds none.
func geometry(racer: Node) -> Dictionary:
	var reading: _GeometryReading = read_geometry(racer, _Packing.Form.FILE)
	reading.job.finish()
	reading.warn()
	return reading.geometry.to_json()

func read_geometry(racer: Node, form: _Packing.Form) -> _GeometryReading:
	var group: _MoverGroup = shifted_movers()
	return _GeometryReading.new(node, group, origin, surfaces.as_loaded(group), racer, form)

## The `movers` of the geometry alone.
func mover_paths() -> Array[Dictionary]:
	var paths: Array[Dictionary] = []
	if not has_surfaces():
		return paths
	var group: _MoverGroup = shifted_movers()
	group.pose(0.0)
	for body: _MovingBody in group.bodies:
		var path: _MoverPath = _MoverPath.new(body, group)
		for step in range(1, path.steps + 1):
			path.sample(step)
		path.conclude()
		paths.append(path.to_json(0))
	group.restore()
	return paths

## Null for a course whose solids do not count.
func take_stock(earlier: _Stocktake) -> _Stocktake:
	if not has_surfaces():
		return null
	return stocktake_of(surfaces.tally(shifted_movers()), earlier)

## For when the game may be about to free the level, which must not have to wait for this.
func take_rough_stock(earlier: _Stocktake) -> _Stocktake:
	if not has_surfaces():
		return null
	return stocktake_of(_Tally.new(node, shifted_movers(), false), earlier)

## Whether this is the frame in which a large level is noted, which leaves little time for other work.
func is_noting_level() -> bool:
	if surfaces.loaded == null:
		note_level()
	return has_surfaces() and surfaces.is_being_noted()

func has_surfaces() -> bool:
	return node.get("check_surfaces") and node.is_inside_tree()

## The index of the moving body that `part` belongs to, or -1.
func mover_index_of(part: Node) -> int:
	return movers.group().index_of(part)

## On the course. Every other pose here is in the scene, which `origin` may have shifted.
func mover_pose(index: int) -> Transform3D:
	return shifted_movers().pose_of(index)

func pose_of(part: Node) -> Transform3D:
	return _Space.pose_of(part, node.get("pixels_per_meter"))

func set_pose(part: Node, pose: Transform3D) -> void:
	_Space.set_pose(part, pose, node.get("pixels_per_meter"))

## Where a racer comes back that has passed this many gates, over all laps.
func respawn_pose(passed: int) -> Transform3D:
	return spot_after(passed).pose

## Before the first gate, that is its `slot` on the grid, which counts from 1 as an `alternative` does.
func spot_after(passed: int, slot: int = 0, alternative: int = 0) -> _Spot:
	var gates: Array = _Gates.of(node)
	var group: _MoverGroup = movers.group()
	var scale: float = node.get("pixels_per_meter")
	var spot: _Spot = _Spot.new()
	group.pose(0.0)
	if passed > 0 and not gates.is_empty():
		var ways: Array = _Gates.ways_of(node)[(passed - 1) % gates.size()]
		spot = _Gates.spot_of(ways[mini(alternative, ways.size() - 1)], scale)
	elif is_instance_valid(node.get("start")):
		spot.pose = slot_pose(slot)
		spot.is_start = true
		spot.is_marked = true
		if not gates.is_empty():
			spot.onward = _Gates.onward_from(spot.pose.origin, gates, scale)
	group.restore()
	return spot

## For a racer that has passed this many gates. Null if the game has removed that respawn point.
func spot_at_point(index: int, passed: int) -> _Spot:
	var gates: Array = _Gates.of(node)
	if index >= point_ids.size() or gates.is_empty():
		return null
	var point: Node = instance_from_id(point_ids[index]) as Node
	if point == null or not point.is_inside_tree():
		return null
	var group: _MoverGroup = movers.group()
	group.pose(0.0)
	var spot: _Spot = _RespawnPoints.spot_of(point, gates[passed % gates.size()], node.get("pixels_per_meter"))
	group.restore()
	return spot

func stocktake_of(tally: _Tally, earlier: _Stocktake) -> _Stocktake:
	return _Stocktake.new(tally, surfaces.loaded, earlier, _JobQueue.of(node.get_tree()))

func shifted_movers() -> _MoverGroup:
	var group: _MoverGroup = movers.group()
	group.shift = origin.follow()
	return group

## A slot that is not turned faces as the start does.
func slot_pose(slot: int) -> Transform3D:
	var start: Transform3D = start_pose()
	if slot < 1:
		return start
	var slots: Array = _LineUp.slots_of(node)
	if slot > slots.size():
		return start
	var pose: Transform3D = pose_of(slots[slot - 1])
	return Transform3D(start.basis, pose.origin) if pose.basis.is_equal_approx(Basis.IDENTITY) else pose

func start_pose() -> Transform3D:
	note_start()
	if does_start_roam:
		return first_start_pose.translated(origin.follow())
	return _Space.pose_of(node.get("start"), node.get("pixels_per_meter"))

func note_start() -> void:
	if not is_instance_valid(node.get("start")) or Engine.is_editor_hint():
		return
	var start: Node = node.get("start")
	if start.get_instance_id() == noted_start_id or not start.is_inside_tree():
		return
	noted_start_id = start.get_instance_id()
	first_start_pose = pose_of(start)
	does_start_roam = _Level.is_dynamic(start)

func note_level() -> void:
	if is_instance_valid(node) and has_surfaces():
		surfaces.note_level(shifted_movers())
