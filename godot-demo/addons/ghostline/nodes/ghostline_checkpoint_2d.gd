# Generated from sdk/src/nodes/ghostline_checkpoint_2d.ts. Edit that file, not this one.
## A gate that racers must pass.
##
## A line centred on this node, along its Y, and crossed along its +X. Turn the node for another direction.
## The checkpoints under a [GhostlineCourse] are passed in tree order, and the last is the finish.
@tool
@icon("../icons/checkpoint_2d.svg")
extends Node2D
class_name GhostlineCheckpoint2D

const _Editing := preload("res://addons/ghostline/scene/editing.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")

## The gate's length in pixels, before the node's scale.
@export_range(1.0, 4096.0, 1.0, "or_greater", "suffix:px")
var size: float = 400.0
## Where a racer comes back after a fall, once it has passed this gate. If unset, it comes back to the gate's centre.
@export
var respawn_point: Node2D = null
## Makes this another way through the gate before it in tree order: racers pass any one of them.
@export
var is_alternative: bool = false

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		add_to_group(_Level.GATES)
	elif what == Node.NOTIFICATION_READY and Engine.is_editor_hint():
		_Editing.attach(self)

func _get_configuration_warnings() -> PackedStringArray:
	return _Editing.warnings(self)
