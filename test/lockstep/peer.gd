extends "res://main.gd"
## The example game on autopilot. It reports its node's signals, and a digest of every frame that it ran.

var args := Probe.args()
var frames := 0
var digest := 0
var is_in_order := true
var last_input_of := {}


func _ready() -> void:
	autopilot = true
	Engine.max_fps = 120
	for key: String in args.node:
		lockstep.set(key, args.node[key])
	super()
	lockstep.started.connect(func(random_seed: int, peers: Array[GhostlineRacer]) -> void:
		Probe.report("started", {seed = random_seed, id = my_id, peers = peers.size()}))
	lockstep.peer_dropped.connect(func(id: int, frame: int, reason: String) -> void:
		Probe.report("dropped", {id = id, frame = frame, next = frames, last = last_input_of[id], reason = reason}))
	lockstep.ended.connect(func(scores: Array[int]) -> void:
		Probe.report("ended", {scores = scores, frames = frames, digest = digest, inOrder = is_in_order}))
	lockstep.desynced.connect(func(frame: int, message: String) -> void: Probe.report("desynced", [frame, message]))
	lockstep.failed.connect(func(code: GhostlineClient.Failure, message: String) -> void: Probe.report("failed", [code, message]))


func _on_frame_ready(frame: int, inputs: Dictionary) -> void:
	if frame == int(args.get("nudgeAt", -1)):
		arena.scores[my_id] += 1
	super(frame, inputs)
	is_in_order = is_in_order and frame == frames
	frames += 1
	digest = hash([digest, inputs, arena.checksum()])
	for id: int in inputs:
		last_input_of[id] = frame
	if frame % 100 == 0:
		Probe.report("frame", frame)
	if frame == int(args.get("bloatAt", -1)):
		lockstep.input.resize(65)
	if frame == int(args.get("freeAt", -1)):
		lockstep.queue_free()
