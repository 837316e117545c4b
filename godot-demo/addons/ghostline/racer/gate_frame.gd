# Generated from sdk/src/racer/gate_frame.ts. Edit that file, not this one.
## One gate of an outline, in its own frame: X across, Y up, and Z forward.
extends RefCounted

const _GateFrame := preload("res://addons/ghostline/racer/gate_frame.gd")

## As the referee has them: a gate this near to the start is under it, and is then a little thicker than that.
const START_LINE_METERS: float = 1.0

const LINE_DEPTH_METERS: float = 1.04

const NO_CROSSING: float = -1.0

var respawn: Vector3
var forward: Vector3
var is_under_start: bool
var from_course: Transform3D
var half_size: Vector2

func _init(gate: Dictionary, start: Vector3) -> void:
	respawn = _GateFrame.vector_of(gate, "respawn")
	forward = _GateFrame.vector_of(gate, "forward")
	from_course = _GateFrame.frame_of(gate)
	half_size = (Vector2(gate.get("width"), gate.get("height")) / 2.0)
	is_under_start = maxf(absf(depth(start)), outside_meters(start)) <= _GateFrame.START_LINE_METERS

static func vector_of(record: Dictionary, key: String) -> Vector3:
	var parts: Dictionary = record.get(key)
	return Vector3(parts.get("x"), parts.get("y"), parts.get("z"))

## From the course to a gate or zone of the outline.
static func frame_of(record: Dictionary) -> Transform3D:
	var ahead: Vector3 = _GateFrame.vector_of(record, "forward")
	var up: Vector3 = _GateFrame.vector_of(record, "up")
	return Transform3D(up.cross(ahead), up, ahead, _GateFrame.vector_of(record, "center")).inverse()

## How far past the gate's plane a point is.
func depth(point: Vector3) -> float:
	return (from_course * point).z

## Seen along the gate. Zero or less is inside.
func outside_meters(point: Vector3) -> float:
	var offset: Vector3 = (from_course * point).abs()
	return maxf(offset.x - half_size.x, offset.y - half_size.y)

## How far along a straight path it meets the plane, going forward. The path may begin up to `thickness` past it.
func share_at_plane(from: Vector3, to: Vector3, thickness: float = 0.0) -> float:
	var before: float = depth(from)
	if before >= thickness:
		return _GateFrame.NO_CROSSING
	var after: float = depth(to)
	# Far less than the wire's step, and more than this arithmetic differs from the server's.
	if after < 0.0 or after < before + 0.0001:
		return _GateFrame.NO_CROSSING
	return maxf(0.0, before / (before - after))
