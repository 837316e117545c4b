# Generated from sdk/src/session/race.ts. Edit that file, not this one.
## The session's state machine, and the keeper of sim.
##
## LOBBY → COUNTDOWN → RACING → LOBBY, or LOBBY → WATCHING → LOBBY. A new countdown voids any phase.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _PlacementFloor := preload("res://addons/ghostline/racer/placement/placement_floor.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _Rig := preload("res://addons/ghostline/session/rig.gd")
const _Run := preload("res://addons/ghostline/session/run.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

## Less lag than this is the jitter of the engine's frames, and is not worth its bytes.
const LEAST_LAG_SECONDS: float = 0.01

## A racer held in mid-air learns of it this long before the start, so that its coyote time has run out.
const LET_GO_SECONDS: float = 0.3

enum Phase { LOBBY, COUNTDOWN, RACING, WATCHING }

var phase: Phase = _Race.Phase.LOBBY
## The server time of the start.
var start_time: float = 0.0
var has_start: bool = false
var sim: float = 0.0
var strikes: int = 0
## Race time minus local time, as of the last frame.
var clock_offset: float = 0.0
var link: _Link
var outline: Dictionary
var run: _Run
## The local time until which a correction holds racer and sim, or 0.
var held_until: float = 0.0
## The racer that was last sent to the start.
var placed_instance: int = 0
## Whether this scene has heard `race_started`.
var is_announced: bool = false
## A course's movers are fixed once a race is under way, so one that has none needs no more steps.
var moverless_course: int = 0
var began_paused: bool = false
var has_warned: bool = false

func _init(seat: _Link, course_outline: Dictionary) -> void:
	link = seat
	outline = course_outline
	run = _Run.new(seat, course_outline)

## Seconds since the start by the server's clock, at a local time.
func time_at(local: float) -> float:
	return link.clock.time_at(local) - start_time

## Takes a message about this client's own race.
func hear(rig: _Rig, type: int, message: Dictionary) -> void:
	if type == _ServerMessages.Type.COUNTDOWN:
		count_down(rig, message)
	elif type == _ServerMessages.Type.CHECKPOINT:
		pass_checkpoint(rig, message)
	elif type == _ServerMessages.Type.MISSED:
		rig.announce("checkpoint_missed", [message.get("gate")])
	elif type == _ServerMessages.Type.CORRECTION:
		correct(rig, message)
	elif type == _ServerMessages.Type.FINISHED:
		rig.announce("finished", [message.get("place"), message.get("time")])
	elif type == _ServerMessages.Type.DISQUALIFIED:
		strikes = message.get("strikes")
		rig.announce("disqualified", [message.get("reason")])

func end(rig: _Rig) -> void:
	enter(_Race.Phase.LOBBY)
	if rig.course != null:
		rig.course._model.movers.release(rig.client.get_instance_id())

## A new scene has taken over, and learns where the race stands.
func restage(rig: _Rig) -> void:
	is_announced = false
	run.forget_racer()
	if phase == _Race.Phase.COUNTDOWN:
		announce_countdown(rig)

## The scene is going, and no more steps may come.
func flush() -> void:
	if phase == _Race.Phase.RACING:
		run.flush()

func respawn(rig: _Rig) -> void:
	if phase == _Race.Phase.RACING:
		run.respawn(rig)
	else:
		rig.send_to(0)

## Runs ahead of the game's physics step. Returns whether `after_step` must follow it.
func before_step(rig: _Rig, delta: float) -> bool:
	var is_running: bool = phase == _Race.Phase.RACING and is_announced and held_until == 0.0
	var is_placed: bool = placed_instance != 0 and run.destination == _Run.NO_PLACEMENT
	var is_routine: bool = is_running and is_placed and run.racer_instance == rig.racer_instance
	var counts_as_sim: bool = is_routine or prepare_step(rig, delta)
	var course: GhostlineCourse = rig.course
	if phase == _Race.Phase.LOBBY or course == null:
		return false
	if counts_as_sim:
		began_paused = course.get_tree().paused
		if not began_paused:
			sim += delta
		if Engine.time_scale != 1.0:
			warn_of_time_scale()
	if rig.course_instance != moverless_course and not course._model.movers.set_sim(sim, rig.client.get_instance_id()) and sim > 0.0:
		moverless_course = rig.course_instance
	return phase != _Race.Phase.WATCHING

func after_step(rig: _Rig, delta: float) -> void:
	if phase == _Race.Phase.COUNTDOWN:
		hold_for_start(rig)
	if phase != _Race.Phase.RACING or delta <= 0.0:
		return
	if held_until > 0.0:
		rig.hold_at(run.destination)
		return
	if began_paused or rig.client.get_tree().paused:
		# A pause can begin or end within a step, and a racer can be exempt from it. Only its movement tells.
		var has_moved: bool = rig.racer != null and rig.position().distance_to(run.position) > 0.0
		sim += delta * (int(has_moved) - int(not began_paused))
		if not has_moved:
			run.flush()
			return
	var lag: float = _Link.local_time() + clock_offset - sim
	run.sample(rig, sim, delta, 0.0 if lag < _Race.LEAST_LAG_SECONDS else lag)

func enter(next: Phase) -> void:
	phase = next
	held_until = 0.0
	clock_offset = time_at(link.polled_at) - link.polled_at
	link.clock.racing = link.clock.is_synced() if next == _Race.Phase.WATCHING else next != _Race.Phase.LOBBY

func count_down(rig: _Rig, message: Dictionary) -> void:
	start_time = message.get("time")
	has_start = true
	sim = 0.0
	strikes = 0
	run = _Run.new(link, outline)
	placed_instance = 0
	moverless_course = 0
	is_announced = false
	link.send(_ClientMessages.acknowledge(message.get("start")))
	enter(_Race.Phase.COUNTDOWN if (message.get("racing")) else _Race.Phase.WATCHING)
	if phase == _Race.Phase.COUNTDOWN:
		announce_countdown(rig)

func announce_countdown(rig: _Rig) -> void:
	rig.announce("countdown_started", [maxf(0.0, -time_at(_Link.local_time()))])

func keep_at_start(rig: _Rig) -> void:
	if rig.racer_instance == placed_instance:
		rig.hold_at(0)
	else:
		placed_instance = rig.racer_instance
		rig.send_to(0)

func hold_for_start(rig: _Rig) -> void:
	rig.hold_at(0)
	if not rig.auto_place or rig.racer == null or rig.course == null:
		return
	if time_at(_Link.local_time()) > -_Race.LET_GO_SECONDS:
		return
	_PlacementFloor.feign_standing(rig.racer, rig.course.pixels_per_meter)

## All that a step may need besides the routine. Returns whether the step counts as sim.
func prepare_step(rig: _Rig, delta: float) -> bool:
	if phase == _Race.Phase.COUNTDOWN:
		keep_at_start(rig)
		if phase == _Race.Phase.COUNTDOWN and time_at(_Link.local_time()) >= 0.0:
			enter(_Race.Phase.RACING)
	if phase == _Race.Phase.WATCHING:
		follow_race_clock(delta)
	return phase == _Race.Phase.RACING and prepare_racer(rig)

func prepare_racer(rig: _Rig) -> bool:
	if not is_announced:
		is_announced = true
		rig.announce("race_started")
		if phase != _Race.Phase.RACING or rig.course == null:
			return false
	# A game may spawn its racer only now.
	if placed_instance == 0 and rig.racer != null:
		keep_at_start(rig)
	if held_until > 0.0:
		if _Link.local_time() < held_until:
			return false
		held_until = 0.0
		rig.send_to(run.destination)
	run.prepare(rig, sim)
	return true

func warn_of_time_scale() -> void:
	if has_warned:
		return
	has_warned = true
	push_warning("Ghostline: Engine.time_scale is " + str(str(snappedf(Engine.time_scale, 0.01))) + " in a race. Below 1 the racer loses time, and above 1 it earns a clock strike. Keep it at 1 until the race ends.")

## A watcher has no sim of its own. Its movers keep near the race clock, in even steps.
func follow_race_clock(delta: float) -> void:
	if not link.clock.racing and not link.clock.is_synced():
		return
	link.clock.racing = true
	var race_time: float = maxf(0.0, time_at(_Link.local_time()))
	sim = race_time if sim == 0.0 else sim + clampf(race_time - sim, 0.9 * delta, 1.1 * delta)

func pass_checkpoint(rig: _Rig, message: Dictionary) -> void:
	var passed: int = maxi(1, message.get("passed"))
	var gates: int = run.gates.gates_per_lap()
	run.gates.confirm(passed, message.get("sim"))
	rig.announce("checkpoint_passed", [(passed - 1) % gates, message.get("time")])
	if passed % gates == 0:
		rig.announce("lap_completed", [roundi(float(passed) / gates), message.get("time")])

func correct(rig: _Rig, message: Dictionary) -> void:
	if phase != _Race.Phase.RACING:
		return
	if not run.accept_correction(message.get("number"), message.get("passed")):
		return
	var wait_seconds: float = message.get("wait")
	strikes = message.get("strikes")
	held_until = link.polled_at + wait_seconds if wait_seconds > 0.0 else 0.0
	rig.send_to(run.destination)
	rig.announce("corrected", [message.get("reason")])
