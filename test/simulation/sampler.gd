extends Node
## Takes the SDK's sampler through each plan's steps, and reports the states that it gives and in which step.

const Sampler = preload("res://addons/ghostline/racer/sampling/state_sampler.gd")
const Contact = preload("res://addons/ghostline/racer/sampling/contact.gd")


## A bot's body says when it touches the world, so the plan says it here too.
class PlannedContact:
	extends Contact

	var is_touching := false

	func touches(_racer: Node, _course: Node, _meters: Vector3, _seconds := 0.0) -> bool:
		return is_touching


func _ready() -> void:
	Probe.finish(JSON.parse_string(FileAccess.get_file_as_string("res://plans.json")).map(sample))


func sample(plan: Dictionary) -> Array:
	var course := GhostlineCourse.new()
	var racer := Node3D.new()
	var sampler := Sampler.new()
	var contact := PlannedContact.new()
	sampler.contact = contact
	var sent := []
	for tick: int in plan.steps.size():
		var step: Dictionary = plan.steps[tick]
		racer.position = Vector3(step.at[0], step.at[1], step.at[2])
		racer.rotation.y = step.yaw
		contact.is_touching = step.grounded
		if tick == 0:
			sampler.begin(racer, course._model)
			continue
		if step.arrival == "placed":
			sampler.cut()
		var states := sampler.step(racer, course._model, tick / plan.ticks, 1.0 / plan.ticks, step.lag, 0, []).duplicate()
		if step.finishes:
			states.append_array(sampler.flush())
		for state in states:
			sent.append({
				sentIn = tick, tick = roundi(state.sim * plan.ticks), cuts = state.cuts % 4,
				grounded = state.grounded, resting = state.resting, velocity = state.velocity,
			})
	racer.free()
	course.free()
	return sent
