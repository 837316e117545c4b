extends Node
## Times the steps in which a session reads a fetched run, in microseconds. The least of several tries counts.

const RunFile = preload("res://addons/ghostline/runs/run_file.gd")
const RecordRequests = preload("res://addons/ghostline/session/record_requests.gd")
const TRIES := 9


func _ready() -> void:
	var bytes: PackedByteArray = JSON.parse_string(FileAccess.get_file_as_string("res://plans.json"))[0].hex_decode()
	var least := {}
	for attempt in TRIES:
		var file := RunFile.new()
		var is_read := false
		var step := 0
		while not is_read:
			var began := Time.get_ticks_usec()
			if step == 0:
				file.open(bytes)
			else:
				is_read = file.read_states(RecordRequests.STATES_READ_AT_ONCE)
			least[step] = minf(least.get(step, INF), Time.get_ticks_usec() - began)
			step += 1
		assert(file.problem == "")
	Probe.finish(least.values())
