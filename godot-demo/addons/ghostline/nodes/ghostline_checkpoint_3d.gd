# Generated from sdk/src/nodes/ghostline_checkpoint_3d.ts. Edit that file, not this one.
## A gate that racers must pass.
##
## A rectangle centred on this node, in its XY plane, and crossed along its -Z.
## The checkpoints under a [GhostlineCourse] are passed in tree order, and the last is the finish.
@tool
@icon("../icons/checkpoint_3d.svg")
extends Node3D
class_name GhostlineCheckpoint3D

const _Editing := preload("res://addons/ghostline/scene/editing.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")

## The gate's width and height in metres, before the node's scale.
@export_custom(PropertyHint.PROPERTY_HINT_NONE, "suffix:m", PropertyUsageFlags.PROPERTY_USAGE_DEFAULT)
var size: Vector2 = Vector2(8.0, 6.0)
## Where a racer comes back after a fall, once it has passed this gate. It faces that node's -Z.
## If unset, it comes back to the gate's centre, upright and facing on through the gate.
@export
var respawn_point: Node3D = null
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
