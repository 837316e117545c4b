extends Node
## Plays each of the test's `plays` in turn, and reports what the SDK would have sent.

signal played(run: Dictionary)

const Recorder = preload("res://recorder.gd")


func _ready():
	for play in Probe.args().plays:
		var level = load("res://games/%s.gd" % play.game).new()
		level.play = play
		add_child(level)
		level.racer.hands.random.seed = int(play.seed)
		var recorder := Recorder.new(level, play.seconds)
		recorder.on_done = played.emit
		add_child(recorder)
		Probe.report("played", await played)
		recorder.queue_free()
		level.queue_free()
		await get_tree().process_frame
	Probe.finish()
