extends Node
## What a person does with a screen. The tests append it to their scripts.


func until(condition: Callable) -> void:
	while not condition.call():
		await get_tree().process_frame


func frames(count: int) -> void:
	for _frame in count:
		await get_tree().process_frame


func tap(event: InputEvent, values: Dictionary) -> void:
	for key: String in values:
		event.set(key, values[key])
	for is_down: bool in [true, false]:
		var sent: InputEvent = event.duplicate()
		sent.set("pressed", is_down)
		Input.parse_input_event(sent)
		Input.flush_buffered_events()
	await frames(3)


func touch(control: Control, finger: int) -> void:
	await tap(InputEventScreenTouch.new(), {index = finger, position = control.get_global_rect().get_center()})


func shown(root: Node, type: String) -> Array:
	return root.find_children("*", type, true, false).filter(func(control): return control.is_visible_in_tree())


func button_in(root: Node, text: String) -> Button:
	var found := shown(root, "Button").filter(func(one): return one.text.begins_with(text))
	return found[0] if found else null


func texts(root: Node) -> Array:
	return shown(root, "Label").map(func(label): return label.text).filter(func(text): return text.strip_edges() != "")
