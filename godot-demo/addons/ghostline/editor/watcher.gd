# Generated from sdk/src/editor/watcher.ts. Edit that file, not this one.
## Keeps its parent's warnings and drawing up to date in the editor. It polls, because they depend on other nodes too:
## their order, their places and their animations.
@tool
extends Node

const _Sketch := preload("res://addons/ghostline/editor/sketch.gd")
const _Sketch2D := preload("res://addons/ghostline/editor/sketch_2d.gd")
const _Sketch3D := preload("res://addons/ghostline/editor/sketch_3d.gd")
const _Warnings := preload("res://addons/ghostline/editor/warnings.gd")
const _Watcher := preload("res://addons/ghostline/editor/watcher.gd")

const DRAWING_SECONDS: float = 0.1

const WARNING_SECONDS: float = 1.0

var _until_drawing: float = 0.0
var _until_warning: float = 0.0
var _warnings_hash: int = 0
var _sketch_hash: int = 0
var _kind_hash: int = 0
var _canvas: Node = null

func _process(delta: float) -> void:
	var node: Node = get_parent()
	_until_drawing -= delta
	_until_warning -= delta
	if _until_drawing <= 0.0 and _Sketch.is_drawn(node):
		redraw(node)
	if _until_warning > 0.0:
		return
	_until_warning = _Watcher.WARNING_SECONDS
	var warnings_hash: int = hash(_Warnings.of(node))
	if warnings_hash != _warnings_hash:
		node.update_configuration_warnings()
	_warnings_hash = warnings_hash

func redraw(node: Node) -> void:
	_until_drawing = _Watcher.DRAWING_SECONDS
	if _canvas == null:
		if node is Node2D:
			_canvas = _Sketch2D.new()
		else:
			_canvas = _Sketch3D.new()
		# An internal child is not listed, copied or saved.
		node.add_child(_canvas, false, Node.INTERNAL_MODE_BACK)
	# Each kind of zone has its own properties in the inspector.
	if hash(node.get("kind")) != _kind_hash:
		node.notify_property_list_changed()
	_kind_hash = hash(node.get("kind"))
	var sketch: _Sketch = _Sketch.new(node)
	var sketch_hash: int = hash([sketch.lines, sketch.label, sketch.color, node.get("global_transform")])
	if sketch_hash != _sketch_hash:
		_canvas.call("present", sketch)
	_sketch_hash = sketch_hash
