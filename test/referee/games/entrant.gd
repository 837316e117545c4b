extends GhostlineClient
## Races a test game against a server.


func _init(level, url: String, room_name: String):
	server_url = url
	room = room_name
	racer = level.racer
	course = level.course
	corrected.connect(func(reason): Probe.report("corrected", reason))
	failed.connect(func(_code, message): push_error(message))
	race_ended.connect(func(_results): Probe.finish({met = level.racer.met.keys()}))
