# Generated from sdk/src/session/race.ts. Edit that file, not this one.
## The session's state machine, and the keeper of sim. Each `now` is a local time.
##
## LOBBY → COUNTDOWN → RACING → LOBBY, or LOBBY → WATCHING → LOBBY. A new countdown voids any phase.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Events := preload("res://addons/ghostline/session/events.gd")
const _GateTracker := preload("res://addons/ghostline/racer/gate_tracker.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

## How much farther than its body the referee lets a racer reach.
const SPARE_REACH_METERS: float = 0.4

enum Phase { LOBBY, COUNTDOWN, RACING, WATCHING }

var phase: _Race.Phase = _Race.Phase.LOBBY
## Whether it is RACING, and the present scene has been told so.
var is_under_way: bool = false
## Whether this racer has finished or is out, or the race has ended.
var has_outcome: bool = false
## Whether the server has taken back the last countdown.
var is_withdrawn: bool = false
## The race time at which the cut-off closes the race, or 0.
var cut_off_at: float = 0.0
## The course of the next countdown.
var outline: Dictionary
var sim: float = 0.0
var strikes: int = 0
var gates: _GateTracker
## On the grid, from 1, or 0 for the start.
var slot: int = 0
## The number of the last correction that the server ordered.
var correction: int = 0
## The local time until which a correction holds racer and sim, or 0.
var held_until: float = 0.0
## Race time minus local time, as of the last frame.
var clock_offset: float = 0.0
var link: _Link
var events: _Events
## The server time of the start.
var start_time: float = 0.0
var has_start: bool = false
var last_sim_steps: int = -1
var has_warned: bool = false

func _init(seat: _Link, queue: _Events, course_outline: Dictionary) -> void:
	link = seat
	events = queue
	outline = course_outline
	gates = _GateTracker.new(course_outline)

## Seconds since the start, by the server's clock.
func time_at(now: float) -> float:
	return link.clock.time_at(now) - start_time

## Once a frame. Gives the race time at which to draw the ghosts, or INF while there is none.
func begin_frame(now: float) -> float:
	# A watcher's clock may be unsynced, and `follow_race_clock` marks the moment that it no longer is.
	if not link.clock.racing and not (has_start and phase == _Race.Phase.LOBBY):
		return INF
	var race_time: float = link.clock.time_at(now) - start_time
	clock_offset = race_time - now
	return race_time

func count_down(server_time: float, is_racing: bool, now: float) -> void:
	start_time = server_time
	has_start = true
	has_outcome = false
	is_withdrawn = false
	cut_off_at = 0.0
	sim = 0.0
	strikes = 0
	gates = _GateTracker.new(outline_from_slot())
	if not server_knows("routes"):
		gates.forget_respawn_points()
	correction = 0
	last_sim_steps = -1
	enter(_Race.Phase.COUNTDOWN if is_racing else _Race.Phase.WATCHING)
	events.add(_Events.__RaceReset.new())
	announce_phase(now)

## Tells a scene that does not know yet where the race stands. It hears of a start before its next step.
func announce_phase(now: float) -> void:
	is_under_way = false
	if phase == _Race.Phase.COUNTDOWN:
		events.announce("countdown_started", [maxf(0.0, -time_at(now))])
	announce_cut_off(now)

func announce_cut_off(now: float) -> void:
	if cut_off_at > 0.0 and phase != _Race.Phase.LOBBY:
		events.announce("cut_off_started", [maxf(0.0, cut_off_at - time_at(now))])

## Whether this racer is on the course, or about to be, with no outcome yet.
func is_running() -> bool:
	return (phase == _Race.Phase.COUNTDOWN or phase == _Race.Phase.RACING) and not has_outcome

func note_outcome() -> void:
	if has_outcome:
		return
	has_outcome = true
	# In the lobby the game is on its next level already.
	if phase != _Race.Phase.LOBBY:
		events.add(_Events.__RunOver.new())

## Before each physics step, until the race is under way.
func await_start(now: float, delta: float) -> void:
	if phase == _Race.Phase.WATCHING:
		follow_race_clock(now, delta)
	if phase == _Race.Phase.COUNTDOWN and time_at(now) >= 0.0:
		enter(_Race.Phase.RACING)
	if phase != _Race.Phase.RACING:
		return
	is_under_way = true
	events.announce("race_started", [])

func advance_sim(seconds: float) -> void:
	sim += seconds
	if Engine.time_scale != 1.0:
		warn_of_time_scale()

func server_knows(capability: String) -> bool:
	return link.agreement.has(capability)

func send_states(states: Array[_State]) -> void:
	for state: _State in states:
		if state.at_goal or state.body != Vector3.ZERO:
			fit_to_server(state)
		# At a tiny time scale two steps can round to one sim, and sim must rise.
		last_sim_steps = maxi(last_sim_steps + 1, roundi(state.sim * _Protocol.TIME_STEPS_PER_SECOND))
		state.sim = maxf(state.sim, (last_sim_steps - 0.49) / _Protocol.TIME_STEPS_PER_SECOND)
		# The server drops the states from before a correction.
		if state.correction == correction:
			gates.follow(state)
	link.send(_ClientMessages.__States.new(states))

## Returns false for a correction that is out of place, or that the server is only repeating.
func accept_correction(correction_number: int, passed: int, wait_seconds: float) -> bool:
	if phase != _Race.Phase.RACING or correction_number <= correction:
		return false
	correction = correction_number
	gates.restart_from(passed)
	held_until = link.polled_at + wait_seconds if wait_seconds > 0.0 else 0.0
	return true

## Ends a correction's hold if its time is up, and returns whether it did.
func release_if_due(now: float) -> bool:
	if now < held_until:
		return false
	held_until = 0.0
	return true

func note_strikes(count: int) -> void:
	strikes = count

func end() -> void:
	enter(_Race.Phase.LOBBY)

## As the referee has it for this racer, whose start is its slot.
func outline_from_slot() -> Dictionary:
	var grid: Array = outline.get("grid", [])
	if slot < 1 or slot > grid.size():
		return outline
	var own: Dictionary = outline.duplicate()
	own.set("start", grid[slot - 1])
	return own

## An older server knows the body from the outline, and misses only a change.
func fit_to_server(state: _State) -> void:
	if server_knows("bodies"):
		return
	var first: Dictionary = outline.get("body", {})
	var has_grown: bool = not first.is_empty() and state.body.y > (first.get("below")) + _Race.SPARE_REACH_METERS
	if state.at_goal or has_grown:
		link.agreement.allows("bodies")
	state.body = Vector3.ZERO
	state.at_goal = false

func enter(next: _Race.Phase) -> void:
	phase = next
	is_under_way = false
	held_until = 0.0
	clock_offset = time_at(link.polled_at) - link.polled_at
	link.clock.set_racing(link.clock.is_synced() if next == _Race.Phase.WATCHING else next != _Race.Phase.LOBBY)

## A watcher has no sim of its own. Its movers keep near the race clock, in even steps.
func follow_race_clock(now: float, delta: float) -> void:
	if not link.clock.racing and not link.clock.is_synced():
		return
	link.clock.set_racing(true)
	var race_time: float = maxf(0.0, time_at(now))
	sim = race_time if sim == 0.0 else sim + clampf(race_time - sim, 0.9 * delta, 1.1 * delta)

func warn_of_time_scale() -> void:
	if has_warned:
		return
	has_warned = true
	push_warning("Ghostline: Engine.time_scale is " + str(str(snappedf(Engine.time_scale, 0.01))) + " in a race. Below 1 the racer loses time, and above 1 it earns a clock strike. Keep it at 1 until the race ends.")
