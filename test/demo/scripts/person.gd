extends Node
## Uses the demo as a person does: the join screen, the lobby, then keys, gamepad and touch.

var main: Main = load("res://main.tscn").instantiate()


func _ready() -> void:
	main.child_entered_tree.connect(shorten_race)
	add_child(main)
	await join("[b]Zoë[/b]", "nonsense://nowhere")
	await until(func(): return button("Try again") != null)
	Probe.report("failure", texts())
	await press("Leave")
	await join("[b]Zoë[/b]", Probe.args().address)
	await until(func(): return button("Ready") != null)
	Probe.report("lobby", texts())
	await press("Ready")
	await main.race.client.race_started

	var pogo := main.race.level.pogo
	for device in ["key", "stick", "finger"]:
		await ride(device, true)
		await until(func(): return pogo.position.z < -3.0)
		await ride(device, false)
		send(InputEventKey.new(), {physical_keycode = KEY_R, pressed = true})
		await until(func(): return pogo.position.z > -1.0)
		send(InputEventKey.new(), {physical_keycode = KEY_R, pressed = false})
		Probe.report("rode", {device = device, throttle_after = Input.get_axis("brake", "accelerate")})

	pogo.position = Vector3(6, 1, -23)
	await until(func(): return texts().any(func(text): return "missed" in text))
	Probe.report("missed", texts())
	await until(func(): return button("Next race") != null)
	Probe.report("results", texts())
	await press("Next race")
	await main.race.client.countdown_started
	Probe.finish()


func shorten_race(node: Node) -> void:
	if node is Level:
		node.get_node("Course").time_limit_seconds = 8.0


func join(racer_name: String, address: String) -> void:
	await until(func(): return button("Join") != null)
	var fields := main.find_children("*", "LineEdit", true, false)
	fields[0].text = racer_name
	fields[1].text = address
	button("Join").pressed.emit()
	await get_tree().process_frame


func ride(device: String, is_down: bool) -> void:
	match device:
		"key":
			send(InputEventKey.new(), {physical_keycode = KEY_W, pressed = is_down})
		"stick":
			send(InputEventJoypadMotion.new(), {axis = JOY_AXIS_LEFT_Y, axis_value = -float(is_down)})
		"finger":
			var to_window := get_viewport().get_final_transform()
			send(InputEventScreenTouch.new(), {position = to_window * Vector2(150, 450), pressed = is_down})
			if is_down:
				send(InputEventScreenDrag.new(), {position = to_window * Vector2(150, 350)})
	await get_tree().process_frame


func send(event: InputEvent, values: Dictionary) -> void:
	for key in values:
		event.set(key, values[key])
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func until(condition: Callable) -> void:
	while not condition.call():
		await get_tree().process_frame


func press(text: String) -> void:
	button(text).pressed.emit()
	await get_tree().process_frame


func shown(type: String) -> Array:
	return main.find_children("*", type, true, false).filter(func(control): return control.is_visible_in_tree())


func button(text: String) -> Button:
	var found := shown("Button").filter(func(one): return one.text == text)
	return found[0] if found else null


func texts() -> Array:
	return shown("Label").map(func(label): return label.text).filter(func(text): return text != "")
