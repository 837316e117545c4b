# Generated from sdk/src/verify/stand_in.ts. Edit that file, not this one.
## A link with no server behind it. The client and the game run as in any race, on what its owner tells them.
extends "res://addons/ghostline/link/link.gd"

const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _StepClock := preload("res://addons/ghostline/verify/step_clock.gd")

signal sent(message: _ClientMessage)
var step_clock: _StepClock = _StepClock.new()

func _init(who: _Hello) -> void:
	var capabilities: Array[String] = []
	capabilities.assign(_Protocol.CAPABILITIES.keys())
	hello = who
	agreement = _Agreement.new("")
	agreement.settle(_Protocol.PROTOCOL_VERSION, capabilities)
	clock = step_clock
	seat_id = 1
	state = _Link.State.OPEN

func tell_room(course_name: String, race_seed: int) -> void:
	# A message that reads no bytes has every field empty.
	var room: _ServerMessages.__Room = _ServerMessages.__Room.new(_Reader.new())
	room.info.course = course_name
	room.is_named = true
	room.seed = race_seed
	inbox.append(room)

func count_down(seconds: float, slot: int) -> void:
	var own: _ServerMessages.__Slot = _ServerMessages.__Slot.new(_Reader.new())
	own.id = seat_id
	own.slot = slot
	var grid: _ServerMessages.__Grid = _ServerMessages.__Grid.new(_Reader.new())
	grid.slots.append(own)
	var countdown: _ServerMessages.__Countdown = _ServerMessages.__Countdown.new(_Reader.new())
	countdown.racing = true
	step_clock.seconds = -seconds
	inbox.append_array([grid, countdown])

func confirm_gate(passed: int, sim: float) -> void:
	var checkpoint: _ServerMessages.__Checkpoint = _ServerMessages.__Checkpoint.new(_Reader.new())
	checkpoint.passed = passed
	checkpoint.time = sim
	checkpoint.sim = sim
	inbox.append(checkpoint)

func poll() -> void:
	polled_at = read_time()
	awake = float(Engine.get_physics_frames()) / Engine.physics_ticks_per_second

func send(message: _ClientMessage) -> void:
	sent.emit(message)

func leave() -> void:
	state = _Link.State.CLOSED

func open_window() -> void:
	pass

func has_time() -> bool:
	return true

func needs_every_frame() -> bool:
	return true

func backlog_seconds() -> float:
	return 0.0
