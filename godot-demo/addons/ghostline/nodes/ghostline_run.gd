# Generated from sdk/src/nodes/ghostline_run.ts. Edit that file, not this one.
## One racer's way from the start to the finish, for a [GhostlineReplay] to show.
##
## Get one from [method GhostlineClient.request_run] or [code]ghostline runs --save[/code]. Save it with [ResourceSaver]
## under a name that ends in [code].glrun[/code], and [code]load()[/code] it again. Such a file holds only numbers and
## text, so loading it runs no code. Changing a member changes nothing in the file.
@tool
@icon("../icons/run.svg")
extends Resource
class_name GhostlineRun

const _CourseMark := preload("res://addons/ghostline/runs/course_mark.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _RunFile := preload("res://addons/ghostline/runs/run_file.gd")

## Empty, or a sentence that says why this is no run.
var error: String = ""
## As [member GhostlineBestTime.run_id].
var id: String = ""
## The player's own text. Show it in a [Label], not as BBCode.
var racer_name: String = ""
## The player's [member GhostlineClient.player_data] in that race. Check a value before you use it.
var racer_data: Dictionary = {}
## The class, or "" for the course's own tuning.
var racer_class: String = ""
## The [member GhostlineCourse.course_name].
var course_name: String = ""
## As [member GhostlineLeaderboard.revision] on the server that kept it, or 0. See also [method is_of].
var revision: int = 0
## The [member GhostlineRoom.race_seed] of that race, to generate its level from.
var race_seed: int = 0
## In seconds, as on the leaderboard.
var time: float = 0.0
## The official time in seconds from the start at each gate, over all laps.
var splits: Array[float] = []
var _file: _RunFile = _RunFile.new()

## Reads what [method to_bytes] gave. Use it for a file that a stranger sent, and look at [member error].
static func from_bytes(bytes: PackedByteArray) -> GhostlineRun:
	var run: GhostlineRun = GhostlineRun.new()
	run._read(bytes)
	return run

## The contents of its [code].glrun[/code] file.
func to_bytes() -> PackedByteArray:
	return _file.bytes.duplicate()

## Whether it was raced on this [GhostlineCourse] as it is now: with the same gates, laps, zones, solids, movers and tuning.
func is_of(course: Node) -> bool:
	if not is_instance_valid(course) or not course.is_inside_tree() or _file.states.is_empty():
		return false
	# By name: every game loads this script at its start, and need not load the course's scripts with it.
	var model: RefCounted = course.get("_model")
	if model == null:
		return false
	var outline: Dictionary = model.call("outline", null)
	var movers: Array = model.call("mover_paths")
	return _CourseMark.new(outline, movers, _file.header.racer_class).matches(_file.header.mark)

# With these three, a copy of it and a scene that embeds it keep the run.
func _get_property_list() -> Array[Dictionary]:
	var stored: Dictionary = {
		"name": "_bytes",
		"type": Variant.Type.TYPE_PACKED_BYTE_ARRAY,
		"usage": PropertyUsageFlags.PROPERTY_USAGE_STORAGE,
	}
	return [stored]

func _get(property: StringName) -> Variant:
	if str(property) != "_bytes":
		return null
	return _file.bytes

func _set(property: StringName, value: Variant) -> bool:
	if str(property) != "_bytes" or typeof(value) != Variant.Type.TYPE_PACKED_BYTE_ARRAY:
		return false
	_read(value)
	return true

func _take(file: _RunFile) -> void:
	_file = file
	error = file.problem
	id = file.header.id
	racer_name = file.header.racer_name
	racer_data = file.header.racer_data.duplicate(true)
	racer_class = file.header.racer_class
	course_name = file.header.course_name
	revision = file.revision
	race_seed = file.header.race_seed
	time = file.header.time
	splits = file.header.splits.duplicate()

func _read(bytes: PackedByteArray) -> void:
	var file: _RunFile = _RunFile.new()
	file.open(bytes)
	file.read_states(_Protocol.MAX_RUN_STATES)
	_take(file)
