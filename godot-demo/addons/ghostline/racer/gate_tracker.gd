# Generated from sdk/src/racer/gate_tracker.ts. Edit that file, not this one.
## This racer's progress, from the very states that the server will judge. It runs ahead of the server's word, so that
## a fall during an outage returns to the gate just passed. The server's gates are a little larger than these, so it
## confirms every crossing that is counted here.
extends RefCounted

const _RespawnRule := preload("res://addons/ghostline/racer/respawn_rule.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")

## Gates passed, over all laps.
var passed: int = 0
var respawn_rule: _RespawnRule
var total: int
var frames: Array[Transform3D] = []
var half_sizes: Array[Vector2] = []
var position: Vector3 = Vector3.ZERO
## The cut count of the last state, or -1 when no path leads on from it.
var cuts: int = -1
var last_cut_sim: float = 0.0

func _init(outline: Dictionary) -> void:
	respawn_rule = _RespawnRule.new(outline)
	for gate: Dictionary in outline.get("gates"):
		frames.append(_RespawnRule.frame_of(gate))
		half_sizes.append((Vector2(gate.get("width"), gate.get("height")) / 2.0))
	total = frames.size() * (outline.get("laps", 1))

func gates_per_lap() -> int:
	return frames.size()

func is_on_last_leg() -> bool:
	return passed == total - 1

## Whether one step goes through the plane of the finish, inside the gate or not.
func meets_finish(from: Vector3, to: Vector3) -> bool:
	var frame: Transform3D = frames[frames.size() - 1]
	return (frame * from).z < 0.0 and (frame * to).z >= 0.0

## Takes the next state that is sent.
func follow(state: _State) -> void:
	var to: Vector3 = _StateCodec.quantised(state.position)
	if state.cuts == cuts:
		passed = passed_on_reaching(to)
	else:
		if passed < total:
			passed = respawn_rule.passed_after_cut(passed, position, to)
		last_cut_sim = state.sim
	position = to
	cuts = state.cuts

## The server saw a crossing, perhaps in its margin. One from before the last cut may have been given up since.
func confirm(confirmed: int, sim: float) -> void:
	if sim >= last_cut_sim:
		passed = clampi(confirmed, passed, total)

## A correction: the server has counted no more than this.
func restart_from(confirmed: int) -> void:
	passed = mini(confirmed, total)
	cuts = -1

func passed_on_reaching(to: Vector3) -> int:
	var count: int = passed
	var reached: float = 0.0
	# One path can cross several gates, but only in their order along it.
	while count < total and count - passed < frames.size():
		var index: int = count % frames.size()
		var before: Vector3 = (frames[index] * position)
		var after: Vector3 = (frames[index] * to)
		if before.z >= 0.0 or after.z < 0.0:
			break
		var share: float = before.z / (before.z - after.z)
		var point: Vector3 = before.lerp(after, share).abs()
		if share < reached or point.x > half_sizes[index].x or point.y > half_sizes[index].y:
			break
		reached = share
		count += 1
	return count
