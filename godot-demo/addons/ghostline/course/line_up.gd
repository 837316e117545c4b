# Generated from sdk/src/course/line_up.ts. Edit that file, not this one.
## How a course lines its racers up: the slots of its grid, and its classes.
@tool
extends RefCounted

const _Level := preload("res://addons/ghostline/course/level.gd")
const _LineUp := preload("res://addons/ghostline/course/line_up.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

## The first is the pole.
static func slots_of(course: Variant) -> Array[Node]:
	var slots: Array[Node] = []
	if not is_instance_valid(course.get("grid")):
		return slots
	for child: Node in (course.get("grid")).get_children():
		if _Space.is_spatial(child) and child.is_inside_tree():
			slots.append(child)
	return slots

## A course that has neither stays version 1.
static func add_to(outline: Dictionary, course: Variant) -> void:
	var grid: Array = []
	for slot: Node in _LineUp.slots_of(course):
		grid.append(_Space.vector_json(_Space.pose_of(slot, course.get("pixels_per_meter")).origin))
	if not grid.is_empty():
		outline.set("grid", grid)
	var classes: Array = []
	var names: Array = course.classes.keys()
	names.sort()
	for name: Variant in names:
		var tuning: Resource = course.classes.get(name)
		classes.append({
			"name": name,
			"tuning": tuning.call("_to_json", course.get("pixels_per_meter") if _Level.is_2d(course) else 1.0),
		})
	if not classes.is_empty():
		outline.set("classes", classes)

## The cause and the cure, or "".
static func problem_of(course: Variant) -> String:
	var problem: String = _LineUp.grid_problem(course)
	if problem != "" or course.classes.is_empty():
		return problem
	if course.get("tuning") == null:
		return "The course has classes and no tuning. Set \"tuning\" too: it judges the racers who pick no class."
	if course.classes.size() > _Protocol.MAX_CLASSES:
		return "The course has " + str(course.classes.size()) + " classes, and the limit is " + str(_Protocol.MAX_CLASSES) + ". Use fewer."
	for key: Variant in course.classes.keys():
		var name: String = str(key)
		if name.is_empty() or name.to_utf16_buffer().size() > 2 * _Protocol.MAX_CLASS_NAME_LENGTH:
			return "Class \"" + str(name) + "\" needs a name of 1 to " + str(_Protocol.MAX_CLASS_NAME_LENGTH) + " characters. Rename it."
		if course.classes.get(key) == null:
			return "Class \"" + str(name) + "\" has no tuning. Give it a GhostlineTuning."
	return ""

static func grid_problem(course: Variant) -> String:
	if not is_instance_valid(course.get("grid")):
		return ""
	var slots: Array = _LineUp.slots_of(course)
	if slots.is_empty() or slots.size() > _Protocol.MAX_ROOM_SIZE:
		return "The grid has " + str(slots.size()) + " slots. Give it 1 to " + str(_Protocol.MAX_ROOM_SIZE) + " children, each a Marker3D or Marker2D."
	for slot: Node in slots:
		if _Level.is_2d(course) != slot is Node2D:
			return "Slot \"" + str(slot.name) + "\" and the start of the course are not both 2D or both 3D. Use another marker."
	return ""
