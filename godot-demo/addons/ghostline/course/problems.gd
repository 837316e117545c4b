# Generated from sdk/src/course/problems.ts. Edit that file, not this one.
## What keeps a course from being raced, each as its cause and its cure. An empty text means nothing.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _BotHints := preload("res://addons/ghostline/course/bot_hints.gd")
const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _LineUp := preload("res://addons/ghostline/course/line_up.gd")
const _Problems := preload("res://addons/ghostline/course/problems.gd")
const _RespawnPoints := preload("res://addons/ghostline/course/respawn_points.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

static func of_course(course: Variant) -> String:
	if not course.is_inside_tree():
		return "The GhostlineCourse is not in the scene tree. Add it with add_child()."
	var own: String = _Problems.of_settings(course)
	if not own.is_empty():
		return own
	var is_2d: bool = _Level.is_2d(course)
	for point: Node in _RespawnPoints.of(course):
		var problem: String = _Problems.of_respawn_point(point, is_2d)
		if not problem.is_empty():
			return problem
	for gate: Node in _Gates.all_of(course):
		var problem: String = _Problems.of_gate(gate, is_2d)
		if not problem.is_empty():
			return problem
	for zone: Node in _Level.members(course, _Level.ZONES):
		var problem: String = _Problems.of_zone(zone, is_2d)
		if not problem.is_empty():
			return problem
	return ""

static func of_settings(course: Variant) -> String:
	if _Gates.of(course).is_empty():
		return "The course has no gates. Add a GhostlineCheckpoint3D or GhostlineCheckpoint2D under the GhostlineCourse."
	var first: Node = _Gates.of(course)[0]
	if _Gates.is_alternative(first):
		return "Gate \"" + str(first.name) + "\" is an alternative, and no gate comes before it. Turn off \"is_alternative\", or move it after its gate."
	if not is_instance_valid(course.get("start")):
		return "The course has no start. Add a Marker3D or Marker2D where racers set off, and set \"start\" on the GhostlineCourse to it."
	if not _Space.is_spatial(course.get("start")) or course.get("start") == null or not course.start.is_inside_tree():
		return "The start of the course has no position. Set \"start\" to a Node3D or Node2D that is in the scene tree."
	if course.get("laps") < 1 or course.get("laps") > 100:
		return "The course has " + str(course.get("laps")) + " laps. Set \"laps\" to between 1 and 100."
	if course.get("time_limit_seconds") <= 0.0 or course.get("time_limit_seconds") > 7200.0:
		return "The time limit of the course is out of range. Set \"time_limit_seconds\" to between 1 and 7200."
	if course.get("pixels_per_meter") <= 0.0:
		return "The course has no scale. Set \"pixels_per_meter\" to more than 0."
	var of_bots: String = _BotHints.problem_of(course)
	return _LineUp.problem_of(course) if of_bots.is_empty() else of_bots

static func of_gate(gate: Node, is_2d: bool) -> String:
	if is_2d != gate is Node2D:
		return _Problems.other_dimension(gate, "Checkpoint", is_2d)
	var size: Vector2 = _Gates.size_of(gate, 1.0)
	if size.x > 0.0 and size.y > 0.0:
		return ""
	return "Gate \"" + str(gate.name) + "\" has no area, so nobody can pass it. Give it a size and a scale above 0."

static func of_respawn_point(point: Node, is_2d: bool) -> String:
	return "" if is_2d == point is Node2D else _Problems.other_dimension(point, "RespawnPoint", is_2d)

static func of_zone(zone: Node, is_2d: bool) -> String:
	if is_2d != zone is Node2D:
		return _Problems.other_dimension(zone, "Zone", is_2d)
	var kind: String = _Zones.kind_of(zone)
	if not _Zones.KINDS.has(kind):
		return "Zone \"" + str(zone.name) + "\" has the unknown kind " + str(kind) + ". Choose one in \"kind\"."
	if kind == "teleporter" and not is_instance_valid(zone.get("exit")):
		return "Teleporter \"" + str(zone.name) + "\" has no exit. Set \"exit\" to a node where the racer comes out."
	if kind == "move" and (zone.get("tag")).is_empty():
		return "Move zone \"" + str(zone.name) + "\" has no tag. Give it one, and the same to its moves in \"zone_tag\"."
	# A running game may have freed a door that it opened.
	if kind == "door" and Engine.is_editor_hint() and not is_instance_valid(zone.get("door")):
		return "Door zone \"" + str(zone.name) + "\" opens nothing. Set \"door\" to the body that the game opens."
	var size: Vector3 = _Zones.size_of(zone, 1.0)
	return "" if size.x * size.y * size.z > 0.0 else "Zone \"" + str(zone.name) + "\" is flat. Give it a size and a scale above 0."

static func other_dimension(node: Node, what: String, is_2d: bool) -> String:
	var wanted: String = "2D" if is_2d else "3D"
	return "The start of the course is " + str(wanted) + ", and \"" + str(node.name) + "\" is not. Use a Ghostline" + str(what) + str(wanted) + ", or another start."
