extends SceneTree
## Races a game's own scene through the client and its recorder, with no server and so at any pace. It reports the
## states and the upload.

const StandIn = preload("res://addons/ghostline/verify/stand_in.gd")
const Sent = preload("res://addons/ghostline/wire/client_messages.gd")
const Heard = preload("res://addons/ghostline/wire/server_messages.gd")
const Reader = preload("res://addons/ghostline/wire/reader.gd")
const Hands = preload("hands.gd")

const COUNTDOWN_SECONDS := 1.5
const HOLD_SECONDS := 1.0
const PATIENCE_SECONDS := 120.0


## In the verifier's place, it gives the client a link and leaves it its own recorder.
class Venue:
	extends RefCounted

	var setup := {}
	var link: StandIn

	func link_for(hello):
		link = StandIn.new(hello)
		return link

	func tap_for(_client):
		return null


var args: Dictionary
var venue := Venue.new()
var states: Array[String] = []
var inputs := PackedByteArray()
var confirmed := 0


func _initialize() -> void:
	race_all(Probe.args())


func race_all(shared: Dictionary) -> void:
	venue.setup = {course_name = shared.get("course", "")}
	Engine.set_meta("ghostline_verifier", venue)
	for own: Dictionary in shared.runs:
		args = own.merged(shared)
		OS.set_environment("PROBE_ARGS", JSON.stringify(args))
		await race()
		venue.link = null
		states = []
		inputs = PackedByteArray()
		confirmed = 0
		paused = false
		unload_current_scene()
		for node in root.get_children():
			node.free()
		for action in InputMap.get_actions():
			Input.action_release(action)
	Engine.remove_meta("ghostline_verifier")
	Probe.finish()


func client() -> GhostlineClient:
	return get_first_node_in_group("_ghostline_clients")


func race() -> void:
	await process_frame
	if args.has("tester"):
		# The tester adds them itself.
		for action in InputMap.get_actions():
			if not action.begins_with("ui_"):
				InputMap.erase_action(action)
		var tester: Node = load("res://testers/%s.gd" % args.tester).new()
		root.add_child(tester)
		tester.set_process(false)
	change_scene_to_file(args.scene)
	while venue.link == null or client().racer == null:
		await process_frame
	var hands := Hands.new(args)
	root.add_child(hands)
	await create_timer(hands.random.randf_range(0.1, 2.0)).timeout
	if args.has("course"):
		var demo: Node = current_scene.race
		demo.add_child(load("res://scripts/input/autopilot.gd").new(demo.level.pogo, demo.guide, int(args.seed)))
	var link := venue.link
	var session = client()._session()
	var course: Dictionary = session.race.outline
	link.sent.connect(hear)
	link.count_down(COUNTDOWN_SECONDS, 0)
	# The client's look at the level takes more frames on a busy machine, and must not make another run.
	while not session.race.is_running() or Engine.get_process_frames() % int(args.frameRate) != 0:
		await process_frame
	hands.start_anew()
	if args.has("pausesInCountdownFor"):
		create_timer(COUNTDOWN_SECONDS - 0.5).timeout.connect(pause_for.bind(args.pausesInCountdownFor))
	while confirmed < course.gates.size() * course.get("laps", 1) and session.race.sim < PATIENCE_SECONDS:
		await physics_frame
		link.step_clock.seconds += 1.0 / Engine.physics_ticks_per_second
		if confirmed < session.race.gates.passed:
			confirmed += 1
			link.confirm_gate(confirmed, session.race.sim)
		if session.race.sim > args.get("struckAt", INF):
			args.erase("struckAt")
			strike(link)
	await create_timer(0.2).timeout
	link.inbox.append_array([Heard.__InputsWanted.new(Reader.new()), Heard.__InputsKept.new(Reader.new())])
	await process_frame
	await process_frame
	client().leave()
	Probe.report("made", {course = course, states = states, inputs = inputs})


func pause_for(seconds: float) -> void:
	paused = true
	create_timer(seconds).timeout.connect(set_pause.bind(false))


func strike(link: StandIn) -> void:
	var correction := Heard.__Correction.new(Reader.new())
	correction.number = 1
	correction.wait = PATIENCE_SECONDS
	link.inbox.append(correction)
	confirmed = 0
	# A hold ends by the wall clock, which would make another run each time.
	await create_timer(HOLD_SECONDS).timeout
	client()._session().race.held_until = link.polled_at


func hear(message) -> void:
	if message is Sent.__States:
		states.append(Marshalls.raw_to_base64(message.encode()))
	elif message is Sent.__Inputs:
		inputs.append_array(message.chunk)
