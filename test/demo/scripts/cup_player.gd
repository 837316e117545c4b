extends Node
## Plays the demo's cup on autopilot, and reports what its player sees. `loads` is how long the second level takes.

var main: Main = load("res://main.tscn").instantiate()


func _ready() -> void:
	Engine.max_fps = 30
	main.child_entered_tree.connect(watch)
	add_child(main)
	main.cup.points_changed.connect(report_points, CONNECT_DEFERRED)


func watch(node: Node) -> void:
	if node is Level and main.cup.races_run == 1:
		OS.delay_msec(int(1000 * Probe.args().loads))
	if node is Race:
		node.client.joined.connect(func(id: int) -> void: Probe.report("joined", id))
		node.client.failed.connect(func(_code: int, message: String) -> void: Probe.report("failed", message))
		node.client.race_started.connect(report_start.bind(node))
		node.client.race_ended.connect(report_results)


func report_start(race: Race) -> void:
	var room := race.client.get_room()
	var looks := []
	for id: int in [1, 2, 3]:
		var ghost := race.client.get_ghost(id) as PogoGhost
		if ghost:
			looks.append(ghost.racer_data.values()[0])
	var course := race.level.course
	var slot: int = course.grid.get_children().find_custom(
		func(marker: Node3D) -> bool: return marker.global_position.distance_to(race.level.pogo.global_position) < 0.3
	)
	Probe.report("started", {room = room.name, host = room.host_id, course = course.course_name, slot = slot, looks = looks})


func report_results(results: Array[GhostlineResult]) -> void:
	Probe.report("results", results.map(func(result: GhostlineResult) -> Dictionary:
		return {id = result.racer_id, place = result.place, strikes = result.strikes}))


func report_points() -> void:
	var table := main.find_children("*", "PanelContainer", true, false).filter(func(panel: Node) -> bool: return panel is CupTable)
	Probe.report("points", table[0].find_children("*", "Label", true, false).map(func(label: Label) -> String: return label.text))
