# Generated from sdk/src/nodes/ghostline_respawn_point_2d.ts. Edit that file, not this one.
## A place to come back to that is no gate.
##
## A racer that has come within [member radius] respawns here, until it passes a gate or another of these.
@tool
@icon("../icons/respawn_point_2d.svg")
extends Node2D
class_name GhostlineRespawnPoint2D

const _Editing := preload("res://addons/ghostline/scene/editing.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")

## How near the racer's origin must come, in pixels.
@export_range(1.0, 2048.0, 1.0, "or_greater", "suffix:px")
var radius: float = 200.0

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		add_to_group(_Level.RESPAWN_POINTS)
	elif what == Node.NOTIFICATION_READY and Engine.is_editor_hint():
		_Editing.attach(self)

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)
