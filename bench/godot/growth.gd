extends "res://bench/scene.gd"
## Races again and again on a clock of frames, which the server follows, and counts what Godot holds mid-race.

const FRAMES_PER_TURN := 3
const COUNTED_AT_SIM := 30.0

var pacer := StreamPeerTCP.new()


func _ready() -> void:
	pacer.connect_to_host("127.0.0.1", int(Probe.args().pacer_port))
	while pacer.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		pacer.poll()
	pacer.set_no_delay(true)
	super()


func _process(delta: float) -> void:
	var frame := Engine.get_process_frames()
	if frame % FRAMES_PER_TURN == 0:
		pacer.put_u32(frame)
		pacer.get_u8()
	if is_moving and absf(sim - COUNTED_AT_SIM) < delta / 2:
		Probe.report("held", {
			seconds = frame * delta,
			ghosts = ghosts,
			objects = Performance.get_monitor(Performance.OBJECT_COUNT),
			bytes = OS.get_static_memory_usage(),
		})
