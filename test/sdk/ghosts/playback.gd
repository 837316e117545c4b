extends Node
## Samples a path, passes its states through the codec to a ghost stage at given arrival times, and notes where the
## ghost's node stands in each frame.

const Sampler = preload("res://addons/ghostline/racer/sampling/state_sampler.gd")
const Stage = preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const StateCodec = preload("res://addons/ghostline/wire/state_codec.gd")
const Reader = preload("res://addons/ghostline/wire/reader.gd")
const Writer = preload("res://addons/ghostline/wire/writer.gd")
const ID := 2


class Racer:
	extends Node3D

	## A synced property that only ever rises.
	var steps := 0


func _ready() -> void:
	var results := []
	for plan: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://plans.json")):
		Engine.physics_ticks_per_second = int(plan.ticks)
		var sent := sample(plan)
		results.append({frames = play(plan, sent), states = sent.map(describe)})
	Probe.finish(results)


func synced_properties(plan: Dictionary) -> Array:
	return [^":steps"] if plan.countsSteps else []


func sample(plan: Dictionary) -> Array:
	var course := GhostlineCourse.new()
	var racer := Racer.new()
	var sampler := Sampler.new()
	var synced := synced_properties(plan)
	var sent := []
	for tick: int in plan.steps.size():
		var step: Dictionary = plan.steps[tick]
		racer.position = Vector3(step.at[0], step.at[1], step.at[2])
		racer.steps = tick
		var states := [sampler.begin(racer, course._model, 0, synced)] if tick == 0 else Array(
			sampler.step(racer, course._model, tick / plan.ticks, 1.0 / plan.ticks, step.lag, 0, synced))
		for state in states:
			var writer := Writer.new(0, 3)
			StateCodec.write(writer, state)
			sent.append({bytes = writer.bytes, sent_at = tick / plan.ticks, arrivals = step.arrivals})
	racer.free()
	course.free()
	return sent


func decode(bytes: PackedByteArray) -> RefCounted:
	var reader := Reader.new()
	reader.open(bytes, 1, 3)
	return StateCodec.read(reader)


func describe(entry: Dictionary) -> Dictionary:
	var state := decode(entry.bytes)
	return {
		sim = state.sim, cuts = state.cuts, resting = state.resting, velocity = state.velocity,
		bytes = entry.bytes.size() - 1, sentAt = entry.sent_at,
	}


func play(plan: Dictionary, sent: Array) -> Array:
	var queue := []
	for entry: Dictionary in sent:
		for time: float in entry.arrivals:
			queue.append([time, queue.size(), entry.bytes])
	queue.sort_custom(func(a, b): return a[0] < b[0] or (a[0] == b[0] and a[1] < b[1]))

	var viewer := Racer.new()
	var stage := Stage.new()
	add_child(stage)
	var shown: Array[Node3D] = []
	stage.ghost_added.connect(func(_id: int, node: Node3D) -> void: shown.append(node))
	stage.configure(viewer, null, null, synced_properties(plan))
	stage.set_cast([ID])
	# It tells which moment the node is meant to show.
	var timeline: RefCounted = stage._ghost_of(ID).timeline

	var frames := []
	var next := 0
	for time: float in plan.frames:
		while next < queue.size() and queue[next][0] <= time:
			stage.add_state(ID, decode(queue[next][2]), time)
			next += 1
		stage.draw(time)
		stage._ghost_of(ID).glide.catch_up()
		for node in shown:
			frames.append({
				time = time, at = node.position, steps = node.get_meta("steps", 0),
				sim = timeline.playhead, starved = timeline.starved, skips = timeline.skips,
			})
	stage.free()
	viewer.free()
	return frames
