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
		race()
	else:
		add_child(Recorder.new(level, args.seconds))


func race():
	var client := GhostlineClient.new()
	client.server_url = args.url
	client.room = args.room
	client.racer = level.racer
	client.course = level.course
	client.failed.connect(func(_code, message): push_error(message))
	client.race_ended.connect(func(_results): Probe.finish())
	add_child(client)
