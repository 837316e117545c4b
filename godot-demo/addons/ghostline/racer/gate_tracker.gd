# Generated from sdk/src/racer/gate_tracker.ts. Edit that file, not this one.
## This racer's progress, from the very states that the server will judge. It runs ahead of the server's word, so that
## a fall during an outage returns to the gate just passed. The server's gates are a little larger than these, so it
## confirms every crossing that is counted here.
extends RefCounted

const _GateFrame := preload("res://addons/ghostline/racer/gate_frame.gd")
const _GateTracker := preload("res://addons/ghostline/racer/gate_tracker.gd")
const _RespawnRule := preload("res://addons/ghostline/racer/respawn_rule.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")

## A path between two beats strays from their straight line by less than this.
const EDGE_METERS: float = 1.0

## The count may be a beat old, in which the racer can pass this many gates.
const GATES_WATCHED: int = 3

const NO_POINT: int = -1

## Gates passed, over all laps.
var passed: int = 0
## The count in the server's latest word.
var last_confirmed: int = 0
var rule: _RespawnRule
var total: int
## The respawn point that was touched last, and the count then.
var point: int = _GateTracker.NO_POINT
var passed_at_point: int = 0
var position: Vector3 = Vector3.ZERO
## The cut count of the last state, or -1 when no path leads on from it.
var cuts: int = -1
var last_cut_sim: float = 0.0
var passed_after_cut: int = 0
## Whether the racer has been clearly behind a finish that lies under the start.
var has_gone_round: bool = false

func _init(outline: Dictionary) -> void:
	rule = _RespawnRule.new(outline)
	total = gates_per_lap() * (outline.get("laps", 1))

func gates_per_lap() -> int:
	return rule.gate_count

func is_on_last_leg() -> bool:
	return passed == total - 1

## By which alternative the racer passed its last gate, counted from 1, or 0.
func alternative() -> int:
	return rule.alternatives.get(passed, 0)

## The respawn point that the racer has touched since its last gate, or NO_POINT.
func respawn_point() -> int:
	return point if passed_at_point == passed else _GateTracker.NO_POINT

## Whether one step goes through the plane of the finish, inside the gate or not.
func meets_finish(from: Vector3, to: Vector3) -> bool:
	for gate: _GateFrame in rule.ways_after(total - 1):
		if gate.share_at_plane(from, to) >= 0.0:
			return true
	return false

## The finish in front of which a point lies within `meters`, or null.
func finish_ahead(place: Vector3, meters: float) -> _GateFrame:
	for gate: _GateFrame in rule.ways_after(total - 1):
		var depth: float = gate.depth(place)
		if depth < 0.0 and depth >= -meters and gate.outside_meters(place) <= 0.0 and not is_shut(gate, passed):
			return gate
	return null

## Whether a straight path passes the plane of a coming gate near its edge, where a bend decides.
func grazes_gate(from: Vector3, to: Vector3) -> bool:
	for count in range(passed, mini(passed + _GateTracker.GATES_WATCHED, total)):
		for gate: _GateFrame in rule.ways_after(count):
			var share: float = gate.share_at_plane(from, to)
			if share < 0.0:
				continue
			var reach: float = _GateTracker.EDGE_METERS
			var outside: float = gate.outside_meters(from.lerp(to, share))
			if outside > -reach and outside < reach:
				return true
	return false

## Takes the next state that is sent.
func follow(state: _State) -> void:
	var to: Vector3 = _StateCodec.quantised(state.position)
	var is_joined: bool = state.cuts == cuts
	if is_joined:
		pass_gates(to)
	else:
		if passed < total and not rule.is_at_point(respawn_point(), to):
			passed = rule.passed_after_cut(passed, position, to)
		last_cut_sim = state.sim
		passed_after_cut = passed
		has_gone_round = false
	var touched: int = rule.point_touched(position if is_joined else to, to)
	if touched != _GateTracker.NO_POINT:
		point = touched
		passed_at_point = passed
	position = to
	cuts = state.cuts

## The server saw a crossing, perhaps in its margin. One from before the last cut may have been given up since.
func confirm(confirmed: int, sim: float) -> void:
	last_confirmed = confirmed
	if sim >= last_cut_sim:
		passed = clampi(confirmed, passed, total)

func confirm_alternative(count: int, which: int) -> void:
	if count > 0 and which < rule.ways_after(count - 1).size():
		rule.alternatives.set(count, which)

## The server's word on the cut at `sim`. Only it knows which count a flag of the game's own stands for.
func confirm_return(count: int, sim: float) -> void:
	if sim < last_cut_sim - 0.001 or count == passed_after_cut:
		return
	passed = mini(count, total)
	passed_after_cut = passed
	point = _GateTracker.NO_POINT

## A correction: the server has counted no more than this.
func restart_from(confirmed: int) -> void:
	passed = mini(confirmed, total)
	point = _GateTracker.NO_POINT
	cuts = -1

## For a server that has none.
func forget_respawn_points() -> void:
	rule.points.clear()

## One path can cross several gates, but only in their order along it.
func pass_gates(to: Vector3) -> void:
	var reached: float = 0.0
	for _each in range(mini(gates_per_lap(), total - passed)):
		reached = pass_next(to, reached)
		if reached < 0.0:
			return

func pass_next(to: Vector3, reached: float) -> float:
	var ways: Array = rule.ways_after(passed)
	var is_first: bool = gates_per_lap() > 1 and passed % gates_per_lap() == 0
	for which in range(ways.size()):
		var gate: _GateFrame = ways[which]
		if is_shut(gate, passed):
			has_gone_round = gate.depth(position) < -2.0 * _GateFrame.LINE_DEPTH_METERS
			if not has_gone_round:
				continue
		var is_line: bool = is_first and gate.is_under_start
		var share: float = gate.share_at_plane(position, to, _GateFrame.LINE_DEPTH_METERS if is_line else 0.0)
		if share < (0.0 if is_line else reached) or gate.outside_meters(position.lerp(to, share)) > 0.0:
			continue
		passed += 1
		rule.alternatives.set(passed, which)
		if passed % gates_per_lap() == 0:
			has_gone_round = false
		return maxf(share, reached)
	return _GateFrame.NO_CROSSING

## With no gate elsewhere before it, a finish under the start counts only for a racer who comes round to it.
func is_shut(gate: _GateFrame, count: int) -> bool:
	var gates: int = gates_per_lap()
	return gate.is_under_start and not has_gone_round and gates <= 2 and count % gates == gates - 1
