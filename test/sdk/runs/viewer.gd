extends Node3D
## Plays a run with no client and no server, beside a lift that rises a metre a second.

var replay := GhostlineReplay.new()
var lift := AnimatableBody3D.new()
var racer := Node3D.new()
var ends := 0


func _ready() -> void:
	var course := GhostlineCourse.new()
	course.start = Marker3D.new()
	course.add_child(course.start)
	course.add_child(GhostlineCheckpoint3D.new())
	var mover := GhostlineMover.new()
	mover.pose_requested.connect(func(time: float) -> void: lift.position.y = time)
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	lift.add_child(shape)
	lift.add_child(mover)
	racer.add_child(MeshInstance3D.new())
	replay.racer = racer
	replay.run = GhostlineRun.from_bytes(Probe.args().run.hex_decode())
	replay.finished.connect(func() -> void: ends += 1)
	for node in [lift, course, racer, replay]:
		add_child(node)

	await look("idle", 30)
	replay.play()
	await look("played", 60)
	replay.pause()
	await look("paused", 30)
	replay.seek(4.5)
	await look("on the lift", 3)
	replay.seek(2.95)
	await look("before the respawn", 3)
	replay.seek(5.5)
	replay.play()
	await look("ended", 90)
	replay.play()
	await look("again", 30)
	replay.run = null
	await look("emptied", 3)
	Probe.finish()


func look(moment: String, frames: int) -> void:
	for frame in frames:
		await get_tree().physics_frame
	await get_tree().process_frame
	await get_tree().create_timer(0.0).timeout
	var ghost := replay.get_ghost()
	Probe.report(moment, {
		time = replay.get_time(), playing = replay.is_playing(), lift = lift.position.y, ends = ends,
		at = ghost.global_position if ghost else null, state = ghost.get_meta("racer_state") if ghost else null,
		name = ghost.get_meta("racer_name") if ghost else null,
	})
