class_name Tester
extends Runner
## The runner with an overlay, and a playtester's eyes and fingers.

var overlay := GhostlineOverlay.new()
var _last_seen := []


func setup() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	add_child(overlay)
	play()


func play() -> void:
	pass


func _process(_delta: float) -> void:
	var seen := _controls().map(func(control: Control) -> String: return control.text)
	if seen != _last_seen:
		Probe.report("seen", "|".join(seen))
	_last_seen = seen


## Waits for a control whose text starts so.
func sight(text: String) -> Control:
	while true:
		await frames(3)
		for control: Control in _controls():
			if control.text.begins_with(text):
				return control
	return null


func frames(count: int) -> void:
	for _frame in count:
		await get_tree().process_frame


## With the second finger, for which Godot emulates no mouse.
func tap(text: String) -> void:
	var point := (await sight(text)).get_global_rect().get_center()
	for is_down: bool in [true, false]:
		var touch := InputEventScreenTouch.new()
		touch.index = 1
		touch.position = point
		touch.pressed = is_down
		get_viewport().push_input(touch, true)


func click(point: Vector2) -> void:
	for is_down: bool in [true, false]:
		var press := InputEventMouseButton.new()
		press.button_index = MOUSE_BUTTON_LEFT
		press.position = point
		press.pressed = is_down
		get_viewport().push_input(press, true)


func fill(caption: String, text: String) -> void:
	(await sight(caption)).get_parent().get_child(1).text = text


func _controls() -> Array:
	return overlay.find_children("*", "Control", true, false).filter(
		func(control: Control) -> bool: return "text" in control and control.is_visible_in_tree())
