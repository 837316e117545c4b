# Generated from sdk/src/nodes/ghostline_course.ts. Edit that file, not this one.
## A course: its start, its gates and what a racer can do on it.
##
## The [GhostlineCheckpoint3D] or [GhostlineCheckpoint2D] nodes under it are the gates, in tree order, and the last is
## the finish. Zones, movers and collision shapes may stand anywhere in the scene.
@tool
@icon("../icons/course.svg")
extends Node
class_name GhostlineCourse

const _Course := preload("res://addons/ghostline/course/course.gd")
const _Editing := preload("res://addons/ghostline/scene/editing.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")

## The [Node3D] or [Node2D] at which every racer sets off, turned as that node is.
@export
var start: Node = null
## A node whose children, such as [Marker3D]s, are the slots of a starting grid, the pole first. The server gives each
## racer one, and the ghosts stand on theirs during the countdown. Without it all set off at [member start].
@export
var grid: Node = null
## How many times the gates are passed.
@export_range(1, 100)
var laps: int = 1
## What a racer can do. Without one, the server reports impossible movement and punishes none.
@export
var tuning: GhostlineTuning = null
## Further tunings by name, for racers that differ in what they can do. Each racer picks one with
## [member GhostlineClient.racer_class], is judged by it, and is ranked among those who picked the same.
@export
var classes: Dictionary = {}
## The name in results and best times. If empty, the name of the scene's file.
@export
var course_name: String = ""
## The seconds after which a race ends, and racers who are still out do not finish.
@export_range(1.0, 7200.0, 1.0, "suffix:s")
var time_limit_seconds: float = 600.0
## For 2D: how many pixels make a metre. Choose it so that the racer is one or two metres tall.
@export_range(1.0, 1000.0, 1.0, "or_greater", "suffix:px")
var pixels_per_meter: float = 100.0
## Whether the referee gets the scene's collision shapes, to catch jumps off thin air and paths through walls, and
## for calibration. Turn it off if the level is generated during the race, or its collision has no nodes.
@export
var check_surfaces: bool = true
## A [Path3D] or [Path2D] along the road, which the server's bots follow until people have raced the course. If it is
## not set, a path directly under this node is taken, unless that has children. Changing it keeps the best times.
@export
var bot_path: Node = null
## Turn it on if the racer bounces along like a pogo stick. Until people have raced the course, bots then hop too.
@export
var bots_hop: bool = false
var _model: _Course = _Course.new(self)

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		add_to_group(_Level.COURSES)
	elif what == Node.NOTIFICATION_READY and Engine.is_editor_hint():
		_Editing.attach(self)
	elif what == Node.NOTIFICATION_READY:
		process_physics_priority = -1000
		set_physics_process(true)
		_model.note_scene()
	elif what == Node.NOTIFICATION_PHYSICS_PROCESS and not Engine.is_editor_hint():
		_model.movers.run_freely(get_physics_process_delta_time())

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)
