extends Node2D
## Plays arena.gd in lockstep. Steer with the arrow keys, or pass `-- --autopilot`.

const Arena := preload("res://arena.gd")
const FRAMES := 2000

var lockstep := GhostlineLockstep.new()
var arena: Arena
var my_id := -1
var autopilot := "--autopilot" in OS.get_cmdline_user_args()
var _status := Label.new()


func _ready() -> void:
	_status.position = Vector2(16, 12)
	add_child(_status)
	add_child(lockstep)
	lockstep.lobby_changed.connect(func(peers: Array[GhostlineRacer]) -> void:
		_say("%d of %d players are here." % [peers.size(), lockstep.peer_count]))
	lockstep.started.connect(_on_started)
	lockstep.frame_ready.connect(_on_frame_ready)
	lockstep.peer_dropped.connect(func(id: int, _frame: int, reason: String) -> void:
		arena.remove(id)
		_say(reason))
	lockstep.ended.connect(func(scores: Array[int]) -> void: _end("All agree on the scores: %s" % [scores], 0))
	lockstep.desynced.connect(func(_frame: int, message: String) -> void: _end(message, 1))
	lockstep.failed.connect(func(_code: GhostlineClient.Failure, message: String) -> void: _end(message, 1))
	lockstep.join()


func _on_started(random_seed: int, peers: Array[GhostlineRacer]) -> void:
	arena = Arena.new(random_seed, peers.map(func(peer: GhostlineRacer) -> int: return peer.id))
	for peer in peers:
		if peer.is_local:
			my_id = peer.id
	_say("You are green. Get the coin!")


func _on_frame_ready(frame: int, inputs: Dictionary) -> void:
	arena.step(inputs)
	lockstep.checksum = arena.checksum()
	lockstep.input = Arena.input_for(_direction())
	if frame == FRAMES - 1:
		lockstep.finish(arena.scores.values())
	queue_redraw()


func _direction() -> Vector2i:
	if autopilot:
		return (arena.coin - arena.positions[my_id] - arena.velocities[my_id] * lockstep.input_delay).sign()
	return Vector2i(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down").sign())


func _draw() -> void:
	if arena == null:
		return
	var pixels := 1.0 / Arena.UNITS_PER_PIXEL
	draw_circle(arena.coin * pixels, 10.0, Color.GOLD)
	for id in arena.positions:
		var center := arena.positions[id] * pixels
		draw_circle(center, Arena.RADIUS * pixels, Color.SEA_GREEN if id == my_id else Color.SLATE_BLUE)
		draw_string(ThemeDB.fallback_font, center + Vector2(-20, 6), str(arena.scores[id]), HORIZONTAL_ALIGNMENT_CENTER, 40)


func _say(text: String) -> void:
	_status.text = text
	print(text)


func _end(text: String, exit_code: int) -> void:
	_say(text)
	if "--autopilot" in OS.get_cmdline_user_args():
		get_tree().quit(exit_code)
