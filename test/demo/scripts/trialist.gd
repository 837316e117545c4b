extends Node
## Runs the demo with its own arguments, and reports what the screen says in a time trial.

var main: Main = load("res://main.tscn").instantiate()


func _ready() -> void:
	add_child(main)
	var trial := main.race.trial
	trial.client.leaderboard_received.connect(func(_board: GhostlineLeaderboard) -> void: show_screen("times"))
	trial.best.split_compared.connect(func(_index: int, _seconds: float) -> void: show_screen("split"))
	trial.client.race_ended.connect(func(_results: Array[GhostlineResult]) -> void: trial.client.auto_ready = false)


func show_screen(moment: String) -> void:
	await get_tree().create_timer(0.3).timeout
	var labels := main.find_children("*", "Label", true, false)
	var shown := labels.filter(func(label: Node) -> bool: return label.is_visible_in_tree())
	var trial := main.race.trial
	Probe.report(moment, {
		texts = shown.map(func(label: Node) -> String: return label.text),
		ghosts = [trial.record, trial.best].map(func(replay: GhostlineReplay) -> Variant:
			return [replay.get_ghost().racer_name, replay.get_ghost().racer_data] if replay.get_ghost() else null),
	})
