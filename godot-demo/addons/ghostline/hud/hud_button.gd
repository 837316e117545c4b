# Generated from sdk/src/hud/hud_button.ts. Edit that file, not this one.
## A button that also answers any finger, and a gamepad's lower face button, whatever the project's input settings.
extends Button

## Godot has repeated the present touch as a click, just before it.
var is_clicked: bool = false

func _init(parent: Node, variation: String = "") -> void:
	theme_type_variation = variation
	parent.add_child(self)

## An empty title hides it.
func offer(title: String, least_height: float) -> void:
	text = title
	visible = title != ""
	custom_minimum_size = Vector2(least_height, least_height)

func _gui_input(event: InputEvent) -> void:
	if not is_unknown_to_button(event):
		return
	accept_event()
	if event.is_pressed() or event.is_canceled():
		return
	if event is InputEventScreenTouch and not Rect2(Vector2.ZERO, size).has_point(event.position):
		return
	pressed.emit()

func is_unknown_to_button(event: InputEvent) -> bool:
	if event is InputEventJoypadButton:
		return event.button_index == JoyButton.JOY_BUTTON_A and not event.is_action("ui_accept")
	if not (event is InputEventScreenTouch) or event.device == InputEvent.DEVICE_ID_EMULATION:
		return false
	if event.pressed:
		is_clicked = is_pressed()
	return not is_clicked
