# Generated from sdk/src/nodes/ghostline_respawn_point_3d.ts. Edit that file, not this one.
## A place to come back to that is no gate.
##
## A racer that has come within [member radius] respawns here, until it passes a gate or another of these. It faces this node's -Z, or the next gate if this node is not turned.
@tool
@icon("../icons/respawn_point_3d.svg")
extends Node3D
class_name GhostlineRespawnPoint3D

const _Editing := preload("res://addons/ghostline/scene/editing.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")

## How near the racer's origin must come, in metres.
@export_range(0.1, 50.0, 0.1, "or_greater", "suffix:m")
var radius: float = 4.0

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		add_to_group(_Level.RESPAWN_POINTS)
	elif what == Node.NOTIFICATION_READY and Engine.is_editor_hint():
		_Editing.attach(self)

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)
