# Generated from sdk/src/nodes/ghostline_zone_2d.ts. Edit that file, not this one.
## A rectangle in which the game changes how the racer moves.
##
## A zone tells the referee what the game does there, and moves nothing itself. The game can apply it with
## [method contains], or go on using its own areas. The rectangle is centred on this node.
@tool
@icon("../icons/zone_2d.svg")
extends Node2D
class_name GhostlineZone2D

const _Editing := preload("res://addons/ghostline/scene/editing.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Zones := preload("res://addons/ghostline/course/zones.gd")

## What a zone does to a racer inside it.
enum Kind {
	## Gravity is multiplied by [member gravity_scale].
	GRAVITY,
	## The racer is accelerated by [member wind_acceleration].
	WIND,
	## The racer gains [member boost_velocity].
	BOOST,
	## The racer is moved to [member exit].
	TELEPORTER,
	## The racer swims: gravity need not pull it down.
	WATER,
	## The racer climbs: it may hold on, go up and jump off.
	LADDER,
	## The racer may use each [GhostlineMove] whose [member GhostlineMove.zone_tag] is [member tag].
	MOVE,
	## The racer opens [member door], which is solid until then.
	DOOR,
}

## What a boost does to the racer's velocity.
enum BoostMode {
	## [member boost_velocity] is added to it.
	ADD,
	## It becomes [member boost_velocity].
	SET,
}

## What happens in the zone.
@export
var kind: GhostlineZone2D.Kind = GhostlineZone2D.Kind.GRAVITY
## The size of the rectangle in pixels, before the node's scale.
@export_custom(PropertyHint.PROPERTY_HINT_NONE, "suffix:px", PropertyUsageFlags.PROPERTY_USAGE_DEFAULT)
var size: Vector2 = Vector2(200.0, 200.0)
## For gravity: what the racer's gravity is multiplied by.
@export_range(-100.0, 100.0, 0.01)
var gravity_scale: float = 0.3
## For wind: the acceleration in pixels per second squared, along this node's axes.
@export_custom(PropertyHint.PROPERTY_HINT_NONE, "suffix:px/s²", PropertyUsageFlags.PROPERTY_USAGE_DEFAULT)
var wind_acceleration: Vector2 = Vector2(500.0, 0.0)
## For wind: the most that it adds to the racer's top speed, in pixels per second. At 0, what it gives in 5 s.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:px/s")
var wind_max_speed: float = 0.0
## For a boost: the velocity that the racer gains, in pixels per second, along this node's axes.
@export_custom(PropertyHint.PROPERTY_HINT_NONE, "suffix:px/s", PropertyUsageFlags.PROPERTY_USAGE_DEFAULT)
var boost_velocity: Vector2 = Vector2(1000.0, 0.0)
## For a boost: how many seconds the racer may keep the extra speed after it has left the zone.
@export_range(0.0, 60.0, 0.01, "suffix:s")
var boost_seconds: float = 2.0
## For a boost: whether it adds to the racer's velocity, or replaces it.
@export
var boost_mode: GhostlineZone2D.BoostMode = GhostlineZone2D.BoostMode.ADD
## For a boost: whether the racer can turn the extra speed in another direction.
@export
var boost_steerable: bool = true
## For a boost: how fast the extra speed fades after [member boost_seconds], in pixels per second squared. At 0 it
## fades as slowly as a coasting car's, and only once the racer has landed.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:px/s²")
var boost_fade: float = 0.0
## For a teleporter: where the racer comes out.
@export
var exit: Node2D = null
## For a move: the [member GhostlineMove.zone_tag] of the moves that work here. Zones may share one.
@export
var tag: String = ""
## For a door: the body that the game opens or breaks, or a node above several. The zone is its trigger.
@export
var door: Node = null

## Whether [param point], in global pixels, is in the zone.
func contains(point: Vector2) -> bool:
	var local: Vector2 = to_local(point)
	return absf(local.x) * 2.0 <= size.x and absf(local.y) * 2.0 <= size.y

## [member wind_acceleration] along the global axes, in pixels per second squared.
func get_wind() -> Vector2:
	return global_transform.orthonormalized().basis_xform(wind_acceleration)

## [member boost_velocity] along the global axes, in pixels per second.
func get_boost() -> Vector2:
	return global_transform.orthonormalized().basis_xform(boost_velocity)

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		add_to_group(_Level.ZONES)
	elif what == Node.NOTIFICATION_READY and Engine.is_editor_hint():
		_Editing.attach(self)

func _validate_property(property: Dictionary) -> void:
	_Zones.hide_if_unused(property, kind)

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)
