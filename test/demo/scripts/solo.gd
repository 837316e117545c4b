extends Node
## Lets the autopilot play a course once for each seed, with no server.

var level: Level
var guide: GateGuide
var seconds := 0.0
var falls := 0
var zones_met := {}


func _ready() -> void:
	var runs := []
	for random_seed in Probe.args().seeds:
		level = load("res://courses/%s.tscn" % Probe.args().course).instantiate()
		add_child(level)
		guide = GateGuide.new(level.course, level.pogo)
		level.add_child(guide)
		level.add_child(Autopilot.new(level.pogo, guide, int(random_seed)))
		level.set_racing(true)
		seconds = 0.0
		falls = 0
		while not guide.is_done() and seconds < level.course.time_limit_seconds:
			await get_tree().process_frame
		runs.append({finished = guide.is_done(), seconds = seconds, falls = falls})
		level.free()
	Probe.finish({runs = runs, zones = zones_met.keys()})


func _physics_process(delta: float) -> void:
	if not is_instance_valid(level):
		return
	var shove_at: float = Probe.args().get("shoveAt", INF)
	if seconds < shove_at and seconds + delta >= shove_at:
		level.pogo.position.y -= 6.0
	seconds += delta
	for zone in get_tree().get_nodes_in_group("zones"):
		if zone.contains(level.pogo.global_position + level.pogo.velocity * delta):
			zones_met[zone.name] = true
	if level.has_fallen() or Input.is_action_pressed("respawn"):
		falls += 1
		var spot: Node3D = level.course.start if guide.passed == 0 else guide.gates[(guide.passed - 1) % guide.gates.size()].respawn_point
		level.pogo.place(spot.global_transform)
		guide.rewound.emit()
