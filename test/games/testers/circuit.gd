extends "trucks.gd"
## Drives one race round the ring road at the test's pace, and reports the time trial.

const CENTRE := Vector3(50, 0, 0)


func play(_client: GhostlineClient, body: Node) -> void:
	var outward: Vector3 = (body.global_position - CENTRE) * Vector3(1, 0, 1)
	var goal := CENTRE + outward.normalized().rotated(Vector3.UP, 0.25) * CENTRE.x
	var turn: float = 8.0 * body.to_local(goal).normalized().x
	hold("left", turn)
	hold("right", -turn)
	hold("forward", clampf(args.pace - body.linear_velocity.length(), 0.0, 1.0))


func _listen(client: GhostlineClient) -> void:
	super(client)
	client.joined.connect(_on_joined.bind(client))
	client.race_ended.connect(func(_results): client.auto_ready = false; client.request_leaderboard())
	client.record_set.connect(func(time, previous): Probe.report("record", {time = time, previous = previous}))
	client.leaderboard_received.connect(func(board): Probe.report("leaderboard", board.entries.map(
			func(entry): return {name = entry.name, time = entry.time, is_local = entry.is_local})))


func _on_joined(_id: int, client: GhostlineClient) -> void:
	var best: GhostlineReplay = client.get_node("../Best")
	best.ghost_added.connect(func(ghost): _meet_ghost(0, ghost))
	best.split_compared.connect(func(_index, seconds): Probe.report("split", seconds))
	client.request_leaderboard()
