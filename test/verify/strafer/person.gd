extends Node
## Never holds the stick or the mouse still, taps the button, sometimes within one frame, and reports what it hears.

var random := RandomNumberGenerator.new()
var args: Dictionary
var client: GhostlineClient
var age := 0.0
var look := 0.0
var is_leaping := false


func _init(given: Dictionary, own: GhostlineClient) -> void:
	process_mode = PROCESS_MODE_ALWAYS
	args = given
	client = own
	random.seed = int(args.seed)
	client.server_url = args.url
	client.auto_ready = args.get("races", true)
	client.finished.connect(func(_place, _time): Probe.report("finished"))
	client.verification_changed.connect(func(status, reason): Probe.report(status, reason))
	client.race_ended.connect(_on_race_ended)
	client.reward_decided.connect(func(result): Probe.report("reward", {rewarded = result.rewarded, verification = result.verification}))


func _on_race_ended(results: Array[GhostlineResult]) -> void:
	client.auto_ready = false
	Probe.report("results", {pending = results[0].reward_pending, verification = results[0].verification})


func _process(delta: float) -> void:
	age += delta
	if args.has("hitch") and random.randf() < delta:
		OS.delay_msec(int(args.hitch))
	push(JOY_AXIS_LEFT_X, 0.5 * sin(3.1 * age))
	push(JOY_AXIS_LEFT_Y, -args.get("pace", 0.7) * (1.0 + 0.7 * sin(1.7 * age)))
	var mouse := InputEventMouseMotion.new()
	mouse.screen_relative.x = roundf(200.0 * sin(2.3 * age) - look)
	look += mouse.screen_relative.x
	Input.parse_input_event(mouse)
	for _tap in 2:
		if random.randf() < minf(0.4, 3.0 * delta):
			var button := InputEventJoypadButton.new()
			is_leaping = not is_leaping
			button.pressed = is_leaping
			Input.parse_input_event(button)
	if args.has("flies") and client.get_sim_time() > 1.0:
		Input.action_press("fly")


func push(axis: JoyAxis, amount: float) -> void:
	var motion := InputEventJoypadMotion.new()
	motion.axis = axis
	motion.axis_value = clampf(amount + random.randfn(0.0, 0.01), -1.0, 1.0)
	Input.parse_input_event(motion)
