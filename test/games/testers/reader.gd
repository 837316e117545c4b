extends SceneTree
## Plays the tutorial's level as its reader does, and reports what its HUD says.

var said := {}
var is_racing := false
var ghosts := 0


func _initialize() -> void:
	var level: Node = load("res://level.tscn").instantiate()
	level.get_node("Client").ghost_added.connect(func(_id, _ghost): ghosts += 1)
	root.add_child(level)


func _physics_process(_delta: float) -> bool:
	for label: Label in root.get_node("Level/Hud").find_children("*", "Label", true, false):
		if label.is_visible_in_tree() and not said.has(label.text) and not label.text.left(1).is_valid_int():
			said[label.text] = true
			print("PROBE ", JSON.stringify({event = "status", data = {text = label.text, ghosts = ghosts}}))
	is_racing = said.has("Go!")
	var at: Vector3 = root.get_node("Level/Player").position
	_hold("ui_up", is_racing and at.z > -45.0)
	_hold("ui_accept", at.z < -10.0 and at.z > -11.0)
	return false


func _hold(action: String, is_down: bool) -> void:
	if not is_down:
		Input.action_release(action)
	elif not Input.is_action_pressed(action):
		Input.action_press(action)
