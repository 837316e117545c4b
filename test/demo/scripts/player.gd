extends Node
## Runs the whole demo on its autopilot, and meddles with it as `play` says.

var play: String = Probe.args().play
var random := RandomNumberGenerator.new()
var race: Race
var pogo: Pogo
var autopilot: Autopilot
var seconds := 0.0
var next_meddling := 1.0
var last_position: Vector3
var corrections := []


func _ready() -> void:
	var main: Main = load("res://main.tscn").instantiate()
	add_child(main)
	race = main.race
	pogo = race.level.pogo
	autopilot = race.get_children().filter(func(child): return child is Autopilot)[0]
	random.seed = race.options.autopilot_seed
	race.client.corrected.connect(func(reason): corrections.append("%.2f s at %s: %s" % [seconds, last_position, reason]))
	race.client.disqualified.connect(func(_reason): finish("disqualified"))
	race.client.race_ended.connect(func(results): finish(GhostlineResult.Outcome.find_key(results[0].outcome).to_lower()))
	race.client.failed.connect(func(_code, message): finish(message))
	# After the pogo has moved, and before the client samples it.
	process_physics_priority = 1


func finish(outcome: String) -> void:
	Probe.finish({outcome = outcome, strikes = race.client.get_stats().strikes, corrections = corrections, gates = race.guide.passed})


func _physics_process(delta: float) -> void:
	if not pogo.is_physics_processing():
		return
	seconds += delta
	match play:
		"random":
			if seconds > next_meddling:
				take_turns_with_autopilot()
			if seconds > Probe.args().seconds:
				finish("racing")
		"speed":
			pogo.move_and_collide(Vector3(pogo.velocity.x, 0, pogo.velocity.z) * 0.3 * delta)
		"hover":
			# A body that floats low from its very first step is one on springs, for all that anybody can tell.
			if seconds > 6.0 and pogo.position.y > 1.0 and pogo.velocity.y < Pogo.GRAVITY * delta:
				pogo.velocity.y = Pogo.GRAVITY * delta
		"teleport":
			if seconds > next_meddling:
				next_meddling += 2.0
				pogo.global_position -= pogo.global_basis.z * 8.0
	last_position = pogo.global_position


## Random input alone would fall off at the start, so the autopilot carries it round the course.
func take_turns_with_autopilot() -> void:
	autopilot.set_physics_process(random.randf() < 0.5)
	if autopilot.is_physics_processing():
		next_meddling = seconds + random.randf_range(1.0, 3.0)
		return
	next_meddling = seconds + random.randf_range(0.1, 0.7)
	Actions.push("steer_left", "steer_right", random.randf_range(-1.0, 1.0))
	Actions.push("brake", "accelerate", clampf(random.randf_range(-1.0, 3.0), -1.0, 1.0))
	Actions.hold("big_hop", random.randi_range(0, 1))
	if random.randf() < 0.05:
		race.client.respawn()
