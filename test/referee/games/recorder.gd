extends Node
## Does what the client does in a race, with no server and so at any pace.

const Sampler = preload("res://addons/ghostline/racer/sampling/state_sampler.gd")
const Codec = preload("res://addons/ghostline/wire/state_codec.gd")
const Writer = preload("res://addons/ghostline/wire/writer.gd")

var level
var seconds: float
var ticks := -5
var sampler := Sampler.new()
var writer := Writer.new(0, 3)
var course_file: Dictionary
var on_done: Callable = Probe.finish


class MoverClock:
	extends Node

	func _physics_process(delta):
		get_parent().ticks += 1
		get_parent().level.course._model.movers.set_sim(maxi(0, get_parent().ticks) * delta, get_parent().get_instance_id())


func _init(the_level, race_seconds):
	level = the_level
	seconds = race_seconds
	process_physics_priority = 1000
	var clock := MoverClock.new()
	clock.process_physics_priority = -2000
	add_child(clock)


func _physics_process(delta):
	var sim: float = ticks * delta
	if ticks == 0:
		course_file = level.course._model.outline(level.racer)
		course_file.geometry = level.course._model.geometry(level.racer)
		level.course._model.set_pose(level.racer, level.course._model.respawn_pose(0))
		Codec.write(writer, sampler.begin(level.racer, level.course._model))
	elif ticks > 0:
		for state in sampler.step(level.racer, level.course._model, sim, delta, 0.0, 0, []):
			Codec.write(writer, state)
	if sim >= seconds:
		set_physics_process(false)
		on_done.call({course = course_file, states = writer.bytes, met = (level if "met" in level else level.racer).met.keys()})
