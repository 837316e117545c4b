# Generated from sdk/src/editor/warnings.ts. Edit that file, not this one.
## The configuration warnings of the addon's nodes. Each says how to mend the scene.
@tool
extends RefCounted

const _Android := preload("res://addons/ghostline/editor/android.gd")
const _ClientWarnings := preload("res://addons/ghostline/editor/client_warnings.gd")
const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _MoverWarnings := preload("res://addons/ghostline/editor/mover_warnings.gd")
const _Problems := preload("res://addons/ghostline/course/problems.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Warnings := preload("res://addons/ghostline/editor/warnings.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

## The cosine past which a gate points back the way that racers come.
const BACKWARDS: float = -0.7

static func of(node: Node) -> PackedStringArray:
	var found: Array[String] = []
	if node is GhostlineCourse:
		found = _Warnings.of_course(node)
	elif node is GhostlineClient:
		found = _ClientWarnings.of(node)
	elif node is GhostlineMover:
		found = _MoverWarnings.of(node)
	elif node.is_in_group(_Level.GATES):
		found = _Warnings.of_gate(node)
	elif node.is_in_group(_Level.RESPAWN_POINTS):
		found = _Warnings.of_respawn_point(node)
	else:
		found = _Warnings.of_zone(node)
	var warnings: PackedStringArray = PackedStringArray()
	for text: String in found:
		if not text.is_empty():
			warnings.append(text)
	return warnings

static func of_course(course: GhostlineCourse) -> Array[String]:
	var found: Array[String] = [_Problems.of_settings(course)]
	var parent: Node = course.get_parent()
	if not _Space.is_spatial(course) and not _Space.transform_of(parent, 1.0).is_equal_approx(Transform3D.IDENTITY):
		found.append("The parent is moved, turned or scaled, and the gates under this node do not follow it. Reset its transform, or move this node out of it.")
	found.append_array(_MoverWarnings.of_untimed_parts(course))
	for warning: String in _Android.warnings():
		found.append(warning)
	return found

static func of_gate(gate: Node) -> Array[String]:
	var found: Array[String] = []
	var course: GhostlineCourse = _Level.course_around(gate)
	# A scene with no course at all is a gate that will be instanced under one.
	if course == null and gate.get_tree().has_group(_Level.COURSES):
		found.append("This checkpoint is part of no course. Move it under the GhostlineCourse.")
	found.append(_Problems.of_gate(gate, _Warnings.is_2d(gate, course)))
	if course != null and _Warnings.faces_backwards(gate, course):
		found.append("This gate points back along the course, and counts only when crossed along its arrow. Turn it round.")
	return found

## Against both the way to it and the way on, so that a gate in a hairpin passes.
static func faces_backwards(gate: Node, course: GhostlineCourse) -> bool:
	var gates: Array = _Gates.of(course)
	var index: int = _Gates.index_of(gate, course)
	if index < 0 or (index == 0 and not is_instance_valid(course.start)):
		return false
	var here: Vector3 = _Space.pose_of(gate, 1.0).origin
	var forward: Vector3 = _Gates.forward_of(gate)
	var before: Vector3 = _Space.pose_of(course.start if index == 0 else gates[index - 1], 1.0).origin
	if forward.dot(before.direction_to(here)) > _Warnings.BACKWARDS:
		return false
	if index == gates.size() - 1:
		return true
	return forward.dot(here.direction_to(_Space.pose_of(gates[index + 1], 1.0).origin)) < 0.0

static func of_respawn_point(point: Node) -> Array[String]:
	var course: GhostlineCourse = point.get_tree().get_first_node_in_group(_Level.COURSES)
	var found: Array[String] = [_Problems.of_respawn_point(point, _Warnings.is_2d(point, course))]
	return found

static func of_zone(zone: Node) -> Array[String]:
	var course: GhostlineCourse = zone.get_tree().get_first_node_in_group(_Level.COURSES)
	var found: Array[String] = [_Problems.of_zone(zone, _Warnings.is_2d(zone, course))]
	if not found[0].is_empty() or _Zones.kind_of(zone) != "teleporter":
		return found
	if zone.call("contains", (zone.get("exit")).get("global_position")):
		found.append("The exit is inside this teleporter, so the racer would never leave it. Move the exit out.")
	return found

static func is_2d(node: Node, course: GhostlineCourse) -> bool:
	return _Level.is_2d(course) if course != null and is_instance_valid(course.start) else node is Node2D
