# Generated from sdk/src/nodes/ghostline_course.ts. Edit that file, not this one.
## A course: its start, its gates and what a racer can do on it.
##
## The [GhostlineCheckpoint3D] or [GhostlineCheckpoint2D] nodes under it are the gates, in tree order, and the last is
## the finish. Zones, movers and collision shapes may stand anywhere in the scene.
@tool
@icon("../icons/course.svg")
extends Node
class_name GhostlineCourse

const _BodyExtent := preload("res://addons/ghostline/racer/body_extent.gd")
const _Editing := preload("res://addons/ghostline/editor/editing.gd")
const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _MoverClock := preload("res://addons/ghostline/course/movers/mover_clock.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")
const _Outline := preload("res://addons/ghostline/course/outline.gd")
const _Problems := preload("res://addons/ghostline/course/problems.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Surfaces := preload("res://addons/ghostline/course/solids/surfaces.gd")

## The [Node3D] or [Node2D] at which every racer sets off, turned as that node is.
@export
var start: Node = null
## How many times the gates are passed.
@export_range(1, 100)
var laps: int = 1
## What a racer can do. Without one, the server reports impossible movement and punishes none.
@export
var tuning: GhostlineTuning = null
## The name in results and best times. If empty, the name of the scene's file.
@export
var course_name: String = ""
## The seconds after which a race ends, and racers who are still out do not finish.
@export_range(1.0, 7200.0, 1.0, "suffix:s")
var time_limit_seconds: float = 600.0
## For 2D: how many pixels make a metre. Choose it so that the racer is one or two metres tall.
@export_range(1.0, 1000.0, 1.0, "or_greater", "suffix:px")
var pixels_per_meter: float = 100.0
## Whether the referee gets the scene's collision shapes, to catch jumps off thin air and paths through walls. It
## needs a [member tuning]. Turn it off if the level is generated during the race, or its collision has no nodes.
@export
var check_surfaces: bool = true
var _mover_clock: _MoverClock = _MoverClock.new(self)
var _surfaces: _Surfaces = _Surfaces.new(self)
# Where the start was when it was first seen, for a start that is the racer itself.
var _first_start_pose: Transform3D = Transform3D.IDENTITY
var _noted_start_id: int = 0
var _does_start_roam: bool = false

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		add_to_group(_Level.COURSES)
	elif what == Node.NOTIFICATION_READY and Engine.is_editor_hint():
		_Editing.attach(self)
	elif what == Node.NOTIFICATION_READY:
		process_physics_priority = -1000
		set_physics_process(true)
		_note_start()
		_note_level.call_deferred()
	elif what == Node.NOTIFICATION_PHYSICS_PROCESS and not Engine.is_editor_hint():
		_mover_clock.run_freely(get_physics_process_delta_time())

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)

func _is_2d() -> bool:
	return is_instance_valid(start) and start is Node2D

# Why it cannot be raced and how to mend that, or "".
func _problem() -> String:
	return _Problems.of_course(self)

# The course file without `geometry`. Only `body` depends on the racer.
func _outline(racer: Node = null) -> Dictionary:
	_note_start()
	if racer != null and is_instance_valid(start) and start != null and _Level.holds(racer, start):
		_does_start_roam = true
	var movers: _MoverGroup = _mover_clock.group()
	# A start or a gate on a moving part counts where it is when the race starts.
	movers.pose(0.0)
	var outline: Dictionary = _Outline.of(self)
	movers.restore()
	var extent: _BodyExtent = null if racer == null else _BodyExtent.of(racer, self)
	if extent != null and extent.known:
		outline.set("body", extent.to_dictionary())
	if _has_surfaces():
		outline.set("geometrySummary", _surfaces.summary(movers))
	return outline

# The solids as `racer` meets them. Past the size limits it warns, and holds none.
func _geometry(racer: Node = null) -> Dictionary:
	return _surfaces.geometry(_mover_clock.group(), racer)

# Poses every mover for this physics step of a race. Returns whether there are any.
func _set_sim(sim: float, client: Node = null) -> bool:
	return is_inside_tree() and _mover_clock.set_sim(sim, 0 if client == null else client.get_instance_id())

func _release_movers(client: Node = null) -> void:
	_mover_clock.release(0 if client == null else client.get_instance_id())

# The index of the moving body that `node` belongs to, or -1.
func _mover_index_of(node: Node) -> int:
	return _mover_clock.group().index_of(node)

func _mover_pose(index: int) -> Transform3D:
	return _mover_clock.group().pose_of(index)

func _pose_of(node: Node) -> Transform3D:
	return _Space.pose_of(node, pixels_per_meter)

func _set_pose(node: Node, pose: Transform3D) -> void:
	_Space.set_pose(node, pose, pixels_per_meter)

# Where a racer comes back that has passed this many gates, over all laps.
func _respawn_pose(passed: int) -> Transform3D:
	var gates: Array = _Gates.of(self)
	var movers: _MoverGroup = _mover_clock.group()
	var pose: Transform3D = Transform3D.IDENTITY
	movers.pose(0.0)
	if passed > 0 and not gates.is_empty():
		pose = _Gates.respawn_pose(gates[(passed - 1) % gates.size()], pixels_per_meter)
	elif is_instance_valid(start):
		pose = _start_pose()
	movers.restore()
	return pose

func _start_pose() -> Transform3D:
	_note_start()
	return _first_start_pose if _does_start_roam else _Space.pose_of(start, pixels_per_meter)

func _note_start() -> void:
	if not is_instance_valid(start) or start == null or Engine.is_editor_hint():
		return
	if start.get_instance_id() == _noted_start_id or not start.is_inside_tree():
		return
	_noted_start_id = start.get_instance_id()
	_first_start_pose = _Space.pose_of(start, pixels_per_meter)
	_does_start_roam = _Level.is_dynamic(start)

func _has_surfaces() -> bool:
	return tuning != null and check_surfaces and is_inside_tree()

func _note_level() -> void:
	if _has_surfaces():
		_surfaces.note_level(_mover_clock.group())
