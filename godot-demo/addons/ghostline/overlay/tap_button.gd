# Generated from sdk/src/overlay/tap_button.ts. Edit that file, not this one.
## A large button that never takes the focus, and answers any finger: the first is usually steering.
extends Button

const _Look := preload("res://addons/ghostline/overlay/look.gd")

signal tapped
var pressed_at: Vector2 = Vector2.ZERO

func _init(parent: Node, title: String) -> void:
	text = title
	focus_mode = Control.FOCUS_NONE
	custom_minimum_size = Vector2(_Look.TOUCH_SIZE, _Look.TOUCH_SIZE)
	parent.add_child(self)

func _gui_input(event: InputEvent) -> void:
	# Godot repeats a touch as a click, or a click as a touch.
	if event.device == InputEvent.DEVICE_ID_EMULATION or event.is_canceled():
		return
	var is_click: bool = event is InputEventMouseButton and event.button_index == MouseButton.MOUSE_BUTTON_LEFT
	if not (is_click or event is InputEventScreenTouch):
		return
	var point: Vector2 = event.get("position")
	if event.is_pressed():
		pressed_at = point
	elif point.distance_to(pressed_at) < _Look.TOUCH_SIZE:
		tapped.emit()
