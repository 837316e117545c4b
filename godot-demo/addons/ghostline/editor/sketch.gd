# Generated from sdk/src/editor/sketch.ts. Edit that file, not this one.
## What to draw for a gate or a zone, in the world: in the scene's own units, with Y up.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Gates := preload("res://addons/ghostline/course/gates.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Sketch := preload("res://addons/ghostline/editor/sketch.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

const GATE_COLOR := Color(0.2, 0.95, 0.8)

const FINISH_COLOR := Color(1.0, 0.82, 0.2)

## In the order of the zones' kinds.
const ZONE_COLORS := [Color(0.72, 0.55, 1.0), Color(0.5, 0.8, 1.0), Color(1.0, 0.55, 0.2), Color(1.0, 0.45, 0.8), Color(0.25, 0.5, 1.0), Color(0.8, 0.7, 0.45), Color(0.6, 0.95, 0.35), Color(1.0, 0.35, 0.3)]

const DASHES: int = 16

## Two points a line.
var lines: PackedVector3Array = PackedVector3Array()
## The corners of a gate's opening, in order.
var pane: PackedVector3Array = PackedVector3Array()
var label: String = ""
var label_position: Vector3 = Vector3.ZERO
var color: Color = _Sketch.GATE_COLOR
var _pose: Transform3D
var _is_2d: bool

func _init(node: Node) -> void:
	_pose = _Space.pose_of(node, 1.0)
	_is_2d = node is Node2D
	if node.is_in_group(_Level.GATES):
		add_gate(node)
	elif node.is_in_group(_Level.RESPAWN_POINTS):
		add_respawn_point(node)
	else:
		add_zone(node)

static func is_drawn(node: Node) -> bool:
	return node.is_in_group(_Level.GATES) or node.is_in_group(_Level.ZONES) or node.is_in_group(_Level.RESPAWN_POINTS)

func add_gate(gate: Node) -> void:
	var size: Vector2 = _Gates.size_of(gate, 1.0)
	var half: Vector3 = Vector3(0.0 if _is_2d else size.x * 0.5, size.y * 0.5, 0.0)
	add_box(half)
	for corner: Vector2 in PackedVector2Array([Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]):
		pane.append((_pose * Vector3(half.x * corner.x, half.y * corner.y, 0.0)))
	var reach: float = 0.6 * (half.y if _is_2d else minf(size.x, size.y))
	add_arrow((_Gates.forward_of(gate) * reach))
	if is_instance_valid(gate.get("respawn_point")):
		add_dashes(_Gates.respawn_pose(gate, 1.0).origin)
	var course: Node = _Level.course_around(gate)
	if course == null:
		return
	var gates: Array = _Gates.of(course)
	var index: int = _Gates.index_of(gate, course)
	var is_finish: bool = index == gates.size() - 1
	label = "" + str(index + 1) + ": finish" if is_finish else str(index + 1)
	if _Gates.is_alternative(gate):
		label = "or " + str(label)
	if is_finish:
		color = _Sketch.FINISH_COLOR

func add_respawn_point(point: Node) -> void:
	var spoke: Vector3 = Vector3(point.get("radius"), 0.0, 0.0)
	var axis: Vector3 = Vector3.BACK if _is_2d else Vector3.UP
	var turn: float = PI / _Sketch.DASHES
	for side in range(2 * _Sketch.DASHES):
		var from: Vector3 = (_pose.origin + spoke.rotated(axis, side * turn))
		add_line(from, (_pose.origin + spoke.rotated(axis, (side + 1) * turn)))
	if not _is_2d:
		add_arrow((_Gates.forward_of(point) * spoke.x / 2.0))
	label = "respawn"
	label_position = (_pose.origin + Vector3(0.0, spoke.x / 2.0, 0.0))

func add_zone(zone: Node) -> void:
	var size: Vector3 = _Zones.size_of(zone, 1.0)
	var reach: float = minf(size.x, size.y) * 0.45
	label = _Zones.kind_of(zone)
	color = _Sketch.ZONE_COLORS[posmod(zone.get("kind"), _Sketch.ZONE_COLORS.size())]
	add_box((size * Vector3(0.5, 0.5, 0.0 if _is_2d else 0.5)))
	if label == "gravity":
		var scale: float = zone.get("gravity_scale")
		label = "gravity × " + str(str(snappedf(scale, 0.01)))
		add_arrow(Vector3(0.0, -signf(scale) * reach, 0.0))
	elif label == "wind" or label == "boost":
		add_arrow((_Zones.in_meters(zone.call("get_" + str(label)), 1.0).normalized() * reach))
	elif label == "move":
		label = "move: " + str(str(zone.get("tag")))
	elif label == "door":
		var door: Variant = zone.get("door")
		if is_instance_valid(door) and _Space.is_spatial(door):
			add_dashes(_Space.pose_of(door, 1.0).origin)
	elif label == "teleporter" and is_instance_valid(zone.get("exit")):
		add_dashes(_Space.pose_of(zone.get("exit"), 1.0).origin)

func add_line(from: Vector3, to: Vector3) -> void:
	if from.is_equal_approx(to):
		return
	lines.append(from)
	lines.append(to)

func add_box(half: Vector3) -> void:
	var box: AABB = AABB(-half, (half * 2.0))
	# A corner's bits say on which side of each axis it lies, so an edge joins two that differ in one.
	for corner in range(8):
		for bit in PackedInt32Array([1, 2, 4]):
			if (corner & bit) != 0:
				continue
			add_line((_pose * box.get_endpoint(corner)), (_pose * box.get_endpoint(corner + bit)))
	label_position = (_pose * Vector3(0.0, half.y, 0.0))

func add_arrow(shaft: Vector3) -> void:
	var tip: Vector3 = (_pose.origin + shaft)
	var neck: Vector3 = _pose.origin.lerp(tip, 0.7)
	var across: Vector3 = shaft.cross(Vector3.BACK if absf(shaft.normalized().z) < 0.9 else Vector3.UP).normalized()
	add_line(_pose.origin, tip)
	if shaft.is_zero_approx():
		return
	for quarter in range(0, 4, 2 if _is_2d else 1):
		var barb: Vector3 = across.rotated(shaft.normalized(), quarter * PI * 0.5)
		add_line(tip, (neck + (barb * shaft.length() * 0.18)))

func add_dashes(to: Vector3) -> void:
	for dash in range(_Sketch.DASHES):
		var from: Vector3 = _pose.origin
		add_line(from.lerp(to, (dash + 0.5) / _Sketch.DASHES), from.lerp(to, (dash + 1.0) / _Sketch.DASHES))
