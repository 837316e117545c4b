# Generated from sdk/src/course/movers/script_driver.ts. Edit that file, not this one.
## Leaves the posing to the scripts that are connected to a mover's signal.
@tool
extends "res://addons/ghostline/course/movers/driver.gd"

var _mover: Node

func _init(mover: Node, period_seconds: float) -> void:
	_mover = mover
	seconds = period_seconds

func pose(at: float) -> void:
	_mover.emit_signal("pose_requested", at)

func targets() -> Array[Node]:
	var nodes: Array[Node] = []
	var parent: Node = _mover.get_parent()
	if parent != null:
		nodes.append(parent)
	return nodes
