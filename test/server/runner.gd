extends Node3D
## Runs along +X at 10 m/s through one gate, and reports what its client tells it.

var client := GhostlineClient.new()
var racer := Node3D.new()
var is_racing := false


func _ready() -> void:
	var args: Dictionary = Probe.args()
	add_child(racer)
	var course := GhostlineCourse.new()
	course.start = Marker3D.new()
	course.add_child(course.start)
	var gate := GhostlineCheckpoint3D.new()
	gate.position.x = args.get("meters", 30.0)
	gate.rotation.y = -PI / 2
	course.add_child(gate)
	add_child(course)
	client.server_url = args.url
	client.player_name = args.name
	client.credentials = args.get("credentials", "")
	client.racer_state = int(args.get("state", 0))
	client.racer = racer
	client.race_started.connect(func() -> void: is_racing = true)
	client.joined.connect(func(id: int) -> void: Probe.report("joined", id))
	client.ghost_added.connect(func(id: int, _ghost: Node) -> void: Probe.report("ghost_added", id))
	client.ghost_removed.connect(func(id: int) -> void: Probe.report("ghost_removed", id))
	client.event_received.connect(func(event: String, data: Variant) -> void: Probe.report("event", [event, data]))
	client.failed.connect(func(_code: int, message: String) -> void: Probe.report("failed", message))
	add_child(client)


func _physics_process(delta: float) -> void:
	if is_racing:
		racer.position.x += 10.0 * delta
