# Generated from godot-demo/src/race/time_trial.ts. Edit that file, not this one.
## A race against two ghosts: the record, and the player's own best.
extends Node
class_name TimeTrial

const ROWS_SHOWN: int = 5

var client: GhostlineClient
var record: GhostlineReplay = GhostlineReplay.new()
var best: GhostlineReplay = GhostlineReplay.new()

func _init(racing_client: GhostlineClient) -> void:
	client = racing_client

func _ready() -> void:
	record.source = GhostlineReplay.Source.RECORD
	record.run_changed.connect(_name_record)
	_add_replay(record)
	best.source = GhostlineReplay.Source.PERSONAL_BEST
	best.ghost_name = "Your best"
	_add_replay(best)
	client.joined.connect(func(_racer_id: int) -> void: _ask_for_times())
	client.race_ended.connect(func(_results: Array[GhostlineResult]) -> void: _ask_for_times())

func _add_replay(replay: GhostlineReplay) -> void:
	replay.client = client
	replay.ghost_added.connect(_paint)
	add_child(replay)

func _name_record() -> void:
	if record.run != null:
		record.ghost_name = "Record: " + str(record.run.racer_name)

func _paint(ghost: Node) -> void:
	if ghost is PogoGhost:
		ghost.paint(Looks.suit_of(ghost.racer_data, 0))

func _ask_for_times() -> void:
	client.request_leaderboard(1, TimeTrial.ROWS_SHOWN)
