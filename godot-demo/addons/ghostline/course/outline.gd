# Generated from sdk/src/course/outline.ts. Edit that file, not this one.
## The course file without its geometry.
@tool
extends RefCounted

const _BotHints := preload("res://addons/ghostline/course/bot_hints.gd")
const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _LineUp := preload("res://addons/ghostline/course/line_up.gd")
const _Outline := preload("res://addons/ghostline/course/outline.gd")
const _RespawnPoints := preload("res://addons/ghostline/course/respawn_points.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

static func of(course: Variant, start: Vector3) -> Dictionary:
	var scale: float = course.get("pixels_per_meter")
	var gates: Array[Dictionary] = []
	for ways: Variant in _Gates.ways_of(course):
		gates.append(_Gates.ways_to_json(ways, scale))
	var zones: Array[Dictionary] = []
	for zone: Node in _Level.members(course, _Level.ZONES):
		zones.append(_Zones.to_json(zone, zones.size(), scale))
	var outline: Dictionary = {
		"format": "ghostline-course",
		"version": 1,
		"name": _Outline.name_of(course),
		"tickRate": Engine.physics_ticks_per_second,
		"laps": course.get("laps"),
		"timeLimitSeconds": course.get("time_limit_seconds"),
		"pixelsPerMeter": null,
		"start": _Space.vector_json(start),
		"gates": gates,
		"zones": zones,
		"tuning": null,
		"geometrySummary": null,
	}
	var points: Array = []
	for point: Node in _RespawnPoints.of(course):
		points.append(_RespawnPoints.to_json(point, scale))
	if not points.is_empty():
		outline.set("respawnPoints", points)
	if _Level.is_2d(course):
		outline.set("pixelsPerMeter", scale)
	if course.get("tuning") != null:
		outline.set("tuning", course.tuning.call("_to_json", scale if _Level.is_2d(course) else 1.0))
	_LineUp.add_to(outline, course)
	_BotHints.add_to(outline, course)
	return outline

static func name_of(course: Variant) -> String:
	if not course.course_name.is_empty():
		return course.course_name.left(100)
	var node: Node = course
	while node != null:
		if not node.scene_file_path.is_empty():
			return node.scene_file_path.get_file().get_basename().left(100)
		node = node.get_parent()
	return "course"
