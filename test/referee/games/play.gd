extends Node
## Plays one of the test games on seeded random input. With a `url` it races; without, it reports its states.

const Recorder = preload("recorder.gd")

var args := Probe.args()
var level


func _ready():
	level = load("res://games/%s_level.gd" % args.game).new()
	add_child(level)
	level.course.time_limit_seconds = args.seconds
	level.racer.random.seed = int(args.seed)
	level.racer.cheat = args.get("cheat", "")
	if args.has("url"):
		add_child(load("res://games/entrant.gd").new(level, args.url, args.room))
	else:
		add_child(Recorder.new(level, args.seconds))
