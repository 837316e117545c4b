extends Node
## Samples a path, passes its states through the codec, and plays them on a timeline at given arrival times.

const Sampler = preload("res://addons/ghostline/racer/sampling/state_sampler.gd")
const Timeline = preload("res://addons/ghostline/ghosts/playback/ghost_timeline.gd")
const Glide = preload("res://addons/ghostline/ghosts/playback/ghost_glide.gd")
const Figure = preload("res://addons/ghostline/ghosts/look/ghost_figure.gd")
const StateCodec = preload("res://addons/ghostline/wire/state_codec.gd")
const Reader = preload("res://addons/ghostline/wire/reader.gd")
const Writer = preload("res://addons/ghostline/wire/writer.gd")


func _ready() -> void:
	var results := []
	for plan: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://plans.json")):
		Engine.physics_ticks_per_second = int(plan.ticks)
		var sent := sample(plan)
		results.append({
			frames = play(plan, sent),
			states = sent.map(func(entry): return {
				sim = entry.state.sim, cuts = entry.state.cuts, resting = entry.state.resting,
				velocity = entry.state.velocity, bytes = entry.bytes, sentAt = entry.sent_at,
			}),
		})
	Probe.finish(results)


func sample(plan: Dictionary) -> Array:
	var course := GhostlineCourse.new()
	var racer := Node3D.new()
	var sampler := Sampler.new()
	var sent := []
	for tick: int in plan.steps.size():
		var step: Dictionary = plan.steps[tick]
		racer.position = Vector3(step.at[0], step.at[1], step.at[2])
		var states := [sampler.begin(racer, course._model)] if tick == 0 else Array(
			sampler.step(racer, course._model, tick / plan.ticks, 1.0 / plan.ticks, step.lag, 0, []))
		for state in states:
			var writer := Writer.new(0)
			StateCodec.write(writer, state)
			var reader := Reader.new()
			reader.open(writer.bytes)
			sent.append({
				state = StateCodec.read(reader), bytes = writer.bytes.size() - 1,
				sent_at = tick / plan.ticks, arrivals = step.arrivals,
			})
	racer.free()
	course.free()
	return sent


func play(plan: Dictionary, sent: Array) -> Array:
	var queue := []
	for entry: Dictionary in sent:
		for time: float in entry.arrivals:
			queue.append([time, queue.size(), entry.state])
	queue.sort_custom(func(a, b): return a[0] < b[0] or (a[0] == b[0] and a[1] < b[1]))
	var timeline := Timeline.new()
	var figure := Figure.new(Node3D.new(), false)
	var glide := Glide.new()
	glide.carry(figure)
	var frames := []
	var next := 0
	for time: float in plan.frames:
		while next < queue.size() and queue[next][0] <= time:
			timeline.add_state(queue[next][2], time)
			next += 1
		if timeline.is_steady and glide.draw(time):
			timeline.coast_to(time)
		else:
			glide.stop(timeline)
			if not timeline.advance(time):
				continue
			figure.place(timeline.position, timeline.rotation, 1.0)
			if plan.glides and timeline.is_steady:
				glide.start(timeline, time, Quaternion.IDENTITY, 1.0)
		frames.append({time = time, sim = timeline.playhead, at = figure.node.position, starved = timeline.starved, skips = timeline.skips})
	figure.node.free()
	return frames
