# Generated from sdk/src/course/zones.ts. Edit that file, not this one.
## What the 3D and the 2D zone share.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Space := preload("res://addons/ghostline/course/space.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

## In the order of the zones' `Kind`.
const KINDS := ["gravity", "wind", "boost", "teleporter", "water", "ladder", "move", "door"]

## In the order of the zones' `BoostMode`.
const BOOST_MODES := ["add", "set"]

## How far a 2D course reaches along Z, both sides together.
const FLAT_DEPTH_METERS: float = 2.0

static var KIND_BY_PROPERTY: Dictionary = {
	"gravity_scale": "gravity",
	"wind_acceleration": "wind",
	"wind_max_speed": "wind",
	"boost_velocity": "boost",
	"boost_seconds": "boost",
	"boost_mode": "boost",
	"boost_steerable": "boost",
	"boost_fade": "boost",
	"exit": "teleporter",
	"tag": "move",
	"door": "door",
}

static func name_of(kind: int) -> String:
	return _Zones.KINDS[kind] if kind >= 0 and kind < _Zones.KINDS.size() else str(kind)

static func kind_of(zone: Node) -> String:
	return _Zones.name_of(zone.get("kind"))

## Keeps the properties of the other kinds out of the inspector.
static func hide_if_unused(property: Dictionary, kind: int) -> void:
	var own: String = _Zones.name_of(kind)
	if _Zones.KIND_BY_PROPERTY.get(property.get("name"), own) == own:
		return
	property.set("usage", (property.get("usage")) & ~PropertyUsageFlags.PROPERTY_USAGE_EDITOR)

static func to_json(zone: Node, index: int, pixels_per_meter: float) -> Dictionary:
	var kind: String = _Zones.kind_of(zone)
	var pose: Transform3D = _Space.pose_of(zone, pixels_per_meter)
	var json: Dictionary = {
		"name": _Level.stable_name(zone, "" + str(kind) + " zone " + str(index)),
		"kind": kind,
		"center": _Space.vector_json(pose.origin),
		"forward": _Space.vector_json(-pose.basis.z),
		"up": _Space.vector_json(pose.basis.y),
		"size": _Space.vector_json(_Zones.size_of(zone, pixels_per_meter).maxf(_Space.PRECISION)),
	}
	var units_per_meter: float = pixels_per_meter if zone is Node2D else 1.0
	if kind == "gravity":
		json.set("gravityScale", zone.get("gravity_scale"))
	elif kind == "wind":
		json.set("acceleration", _Space.vector_json(_Zones.in_meters(zone.call("get_wind"), pixels_per_meter)))
		_Zones.set_if_given(json, "maxSpeed", (zone.get("wind_max_speed")) / units_per_meter)
	elif kind == "boost":
		json.set("velocity", _Space.vector_json(_Zones.in_meters(zone.call("get_boost"), pixels_per_meter)))
		json.set("seconds", zone.get("boost_seconds"))
		if zone.get("boost_mode") != 0:
			json.set("mode", _Zones.BOOST_MODES[zone.get("boost_mode")])
		if zone.get("boost_steerable") == false:
			json.set("steerable", false)
		_Zones.set_if_given(json, "fade", (zone.get("boost_fade")) / units_per_meter)
	elif kind == "teleporter":
		json.set("exit", _Space.vector_json(_Space.pose_of(zone.get("exit"), pixels_per_meter).origin))
	elif kind == "move":
		json.set("tag", zone.get("tag"))
	return json

static func set_if_given(json: Dictionary, key: String, value: float) -> void:
	if value > 0.0:
		json.set(key, value)

## The indexes of those of a course's zones that open `body`.
static func openers_of(body: Node, doors: Dictionary) -> Array[int]:
	var openers: Array[int] = []
	for index: Variant in doors.keys():
		if is_instance_valid(doors.get(index)) and _Level.holds(doors.get(index), body):
			openers.append(index)
	return openers

## What each door zone of a course opens, by the zone's index.
static func doors_of(course: Node) -> Dictionary:
	var zones: Array = _Level.members(course, _Level.ZONES)
	var doors: Dictionary = {}
	for index in range(zones.size()):
		if _Zones.kind_of(zones[index]) == "door" and is_instance_valid(zones[index].get("door")):
			doors.set(index, zones[index].get("door"))
	return doors

static func size_of(zone: Node, pixels_per_meter: float) -> Vector3:
	var size: Vector3 = _Zones.in_meters(zone.get("size"), pixels_per_meter).abs()
	if zone is Node2D:
		size.z = _Zones.FLAT_DEPTH_METERS
	return _Space.scaled_size(zone, size)

static func in_meters(vector: Variant, pixels_per_meter: float) -> Vector3:
	if typeof(vector) == Variant.Type.TYPE_VECTOR2:
		return _Space.from_2d(vector, pixels_per_meter)
	return vector
