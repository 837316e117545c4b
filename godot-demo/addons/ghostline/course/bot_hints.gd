# Generated from sdk/src/course/bot_hints.ts. Edit that file, not this one.
## What a course tells the server's bots. It is no part of the race, so it may change and the best times stay.
@tool
extends RefCounted

const _BotHints := preload("res://addons/ghostline/course/bot_hints.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")

## The course file's limit.
const MAX_POINTS: int = 1000

const SUBDIVISIONS: int = 4

const TOLERANCE_DEGREES: float = 3.0

## A course that has none stays version 1.
static func add_to(outline: Dictionary, course: Variant) -> void:
	if course.get("bots_hop"):
		outline.set("botsHop", true)
	var points: Array = _BotHints.points_of(_BotHints.path_of(course), course.get("pixels_per_meter"))
	if points.size() < 2:
		return
	var count: int = mini(points.size(), _BotHints.MAX_POINTS)
	var path: Array = []
	for index in range(count):
		path.append(_Space.vector_json(points[roundi((float(index) * (points.size() - 1)) / (count - 1))]))
	outline.set("botPath", path)

## The cause and the cure, or "".
static func problem_of(course: Variant) -> String:
	if not is_instance_valid(course.get("bot_path")) or _BotHints.fits(course.get("bot_path"), course):
		return ""
	var wanted: String = "Path2D" if _Level.is_2d(course) else "Path3D"
	return "The course's \"bot_path\" is no " + str(wanted) + ". Set it to one, or clear it."

static func fits(node: Node, course: Variant) -> bool:
	return node is Path2D if _Level.is_2d(course) else node is Path3D

## A path with children may carry a platform, so it is taken only when it is named.
static func path_of(course: Variant) -> Node:
	if is_instance_valid(course.get("bot_path")):
		return course.get("bot_path")
	for child: Node in course.get_children():
		if _BotHints.fits(child, course) and child.get_child_count() == 0:
			return child
	return null

static func points_of(path: Node, pixels_per_meter: float) -> Array[Vector3]:
	var points: Array[Vector3] = []
	var place: Transform3D = _Space.transform_of(path, pixels_per_meter)
	if path is Path3D and path.curve != null:
		for point: Vector3 in path.curve.tessellate(_BotHints.SUBDIVISIONS, _BotHints.TOLERANCE_DEGREES):
			points.append((place * point))
	elif path is Path2D and path.curve != null:
		for flat: Vector2 in path.curve.tessellate(_BotHints.SUBDIVISIONS, _BotHints.TOLERANCE_DEGREES):
			points.append((place * _Space.from_2d(flat, pixels_per_meter)))
	return points
