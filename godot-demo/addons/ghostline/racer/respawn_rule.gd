# Generated from sdk/src/racer/respawn_rule.ts. Edit that file, not this one.
## What a cut does to a racer's progress, as the referee has it.
extends RefCounted

const _RespawnRule := preload("res://addons/ghostline/racer/respawn_rule.gd")

## A cut that lands this near a respawn point is a respawn there.
const RESPAWN_METERS: float = 4.0

## A teleporter's trigger fires on the racer's edge, and its exit may sit a body's height off the marker.
const BODY_METERS: float = 2.5

var start: Vector3
var points: Array[Vector3] = []
var teleporters: Array[Dictionary] = []

func _init(outline: Dictionary) -> void:
	start = _RespawnRule.vector_of(outline, "start")
	for gate: Dictionary in outline.get("gates"):
		points.append(_RespawnRule.vector_of(gate, "respawn"))
	for zone: Dictionary in outline.get("zones", []):
		if zone.get("kind") == "teleporter":
			teleporters.append(zone)

## Landing on an earlier checkpoint of this lap, or on the start, gives up the gates since. A teleporter does not.
func passed_after_cut(passed: int, from: Vector3, to: Vector3) -> int:
	if is_teleport(from, to):
		return passed
	var lap_start: int = passed - (passed % points.size())
	var nearest: int = passed
	var nearest_meters: float = _RespawnRule.RESPAWN_METERS
	for count in range(passed, maxi(lap_start, 1) - 1, -1):
		var meters: float = to.distance_to(points[(count - 1) % points.size()])
		if meters >= nearest_meters:
			continue
		nearest = count
		nearest_meters = meters
	return lap_start if to.distance_to(start) < nearest_meters else nearest

static func vector_of(record: Dictionary, key: String) -> Vector3:
	var parts: Dictionary = record.get(key)
	return Vector3(parts.get("x"), parts.get("y"), parts.get("z"))

## From the world to a gate or zone of the outline: X across, Y up, and Z forward.
static func frame_of(record: Dictionary) -> Transform3D:
	var forward: Vector3 = _RespawnRule.vector_of(record, "forward")
	var up: Vector3 = _RespawnRule.vector_of(record, "up")
	return Transform3D(up.cross(forward), up, forward, _RespawnRule.vector_of(record, "center")).inverse()

func is_teleport(from: Vector3, to: Vector3) -> bool:
	for zone: Dictionary in teleporters:
		if to.distance_to(_RespawnRule.vector_of(zone, "exit")) > _RespawnRule.BODY_METERS:
			continue
		var half_size: Vector3 = (_RespawnRule.vector_of(zone, "size") / 2.0)
		var outside: Vector3 = ((_RespawnRule.frame_of(zone) * from).abs() - half_size)
		if maxf(outside.x, maxf(outside.y, outside.z)) <= _RespawnRule.BODY_METERS:
			return true
	return false
