# Generated from sdk/src/racer/respawn_rule.ts. Edit that file, not this one.
## The places that a racer may come back to, and what a cut does to its progress, as the referee has it.
extends RefCounted

const _GateFrame := preload("res://addons/ghostline/racer/gate_frame.gd")
const _RespawnRule := preload("res://addons/ghostline/racer/respawn_rule.gd")

## A cut that lands this near a checkpoint is a respawn there.
const RESPAWN_METERS: float = 4.0

## A teleporter's trigger fires on the racer's edge, and its exit may sit a body's height off the marker.
const BODY_METERS: float = 2.5

const AT_POINT_METERS: float = 0.9

var gate_count: int = 0
## By which alternative each gate was passed, by the count then.
var alternatives: Dictionary = {}
## Those that are no gate: a position and a radius each.
var points: Array[Vector4] = []
var start: Vector3
## For each gate, itself and its alternatives.
var ways: Array = []
var teleporters: Array[Dictionary] = []

func _init(outline: Dictionary) -> void:
	start = _GateFrame.vector_of(outline, "start")
	for gate: Dictionary in outline.get("gates"):
		var frames: Array[_GateFrame] = [_GateFrame.new(gate, start)]
		for other: Dictionary in gate.get("alternatives", []):
			frames.append(_GateFrame.new(other, start))
		ways.append(frames)
	gate_count = ways.size()
	for point: Dictionary in outline.get("respawnPoints", []):
		var place: Vector3 = _GateFrame.vector_of(point, "position")
		points.append(Vector4(place.x, place.y, place.z, point.get("radius")))
	for zone: Dictionary in outline.get("zones", []):
		if zone.get("kind") == "teleporter":
			teleporters.append(zone)

## The gate that comes after `passed` others, and its alternatives.
func ways_after(passed: int) -> Array[_GateFrame]:
	return ways[passed % gate_count]

## Landing on an earlier checkpoint of this lap, or on the start, gives up the gates since. A teleporter does not.
func passed_after_cut(passed: int, from: Vector3, to: Vector3) -> int:
	if is_teleport(from, to):
		return passed
	var lap_start: int = passed - (passed % gate_count)
	var nearest: int = passed
	var nearest_meters: float = _RespawnRule.RESPAWN_METERS
	for count in range(passed, maxi(lap_start, 1) - 1, -1):
		var meters: float = to.distance_to(ways_after(count - 1)[alternatives.get(count, 0)].respawn)
		if meters >= nearest_meters:
			continue
		nearest = count
		nearest_meters = meters
	return lap_start if to.distance_to(start) < nearest_meters else nearest

## The index of the respawn point that a straight path touches, or -1. Of several, it is the nearest to its end.
func point_touched(from: Vector3, to: Vector3) -> int:
	var touched: int = -1
	for index in range(points.size()):
		var place: Vector3 = place_of(index)
		if Geometry3D.get_closest_point_to_segment(place, from, to).distance_to(place) > points[index].w:
			continue
		if touched < 0 or place.distance_to(to) < place_of(touched).distance_to(to):
			touched = index
	return touched

func is_at_point(index: int, place: Vector3) -> bool:
	if index < 0:
		return false
	var offset: Vector3 = (place - place_of(index))
	var is_over: bool = Vector2(offset.x, offset.z).length() <= _RespawnRule.AT_POINT_METERS
	return is_over and absf(offset.y) < _RespawnRule.RESPAWN_METERS

func place_of(index: int) -> Vector3:
	return Vector3(points[index].x, points[index].y, points[index].z)

func is_teleport(from: Vector3, to: Vector3) -> bool:
	for zone: Dictionary in teleporters:
		if to.distance_to(_GateFrame.vector_of(zone, "exit")) > _RespawnRule.BODY_METERS:
			continue
		var half_size: Vector3 = (_GateFrame.vector_of(zone, "size") / 2.0)
		var outside: Vector3 = ((_GateFrame.frame_of(zone) * from).abs() - half_size)
		if maxf(outside.x, maxf(outside.y, outside.z)) <= _RespawnRule.BODY_METERS:
			return true
	return false
