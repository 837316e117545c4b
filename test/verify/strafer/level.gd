extends Node3D
## A first-person sprint for a joypad and a mouse. Under test, `person.gd` plays it through real input events.

const STICKS := {west = [0, -1], east = [0, 1], north = [1, -1], south = [1, 1]}


func _enter_tree():
	for action in STICKS.keys() + ["leap", "fly"]:
		if InputMap.has_action(action):
			InputMap.erase_action(action)
		InputMap.add_action(action, 0.2)
	for action in STICKS:
		var motion := InputEventJoypadMotion.new()
		motion.axis = STICKS[action][0]
		motion.axis_value = STICKS[action][1]
		InputMap.action_add_event(action, motion)
	InputMap.action_add_event("leap", InputEventJoypadButton.new())


func _ready():
	var args := Probe.args() if OS.has_environment("PROBE_ARGS") else {}
	var ground := StaticBody3D.new()
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = Vector3(200, 1, 520)
	ground.add_child(shape)
	ground.position.y = -1.5
	add_child(ground)
	var course := GhostlineCourse.new()
	course.course_name = "sprint"
	course.tuning = GhostlineTuning.character()
	course.start = Marker3D.new()
	course.add_child(course.start)
	for meters in [8, 16]:
		var gate := GhostlineCheckpoint3D.new()
		gate.size = Vector2(40, 10)
		gate.position.z = -meters
		course.add_child(gate)
	add_child(course)
	if not args.is_empty():
		add_child(load("res://person.gd").new(args, $Client))
