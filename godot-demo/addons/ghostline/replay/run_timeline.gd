# Generated from sdk/src/replay/run_timeline.ts. Edit that file, not this one.
## A ghost's timeline whose states are all known, so that it shows any sim at once, with no delay and no guess.
extends "res://addons/ghostline/ghosts/playback/ghost_timeline.gd"

const _RunTimeline := preload("res://addons/ghostline/replay/run_timeline.gd")

## Every channel is sent again within this time, so the states of so long ago say all of a look.
const LOOK_BACK_SECONDS: float = 4.0

## Enough to see the next landing on a mover.
const STATES_AHEAD: int = 12

## Past the last state, the ghost grows faint.
var fades_at_end: bool = false
var all: Array[_State]
var index: int = -1
var way: _Arc = _Arc.new()

func _init(run_states: Array[_State]) -> void:
	all = run_states

## Whether going to `sim` skips some of the run, or goes back in it.
func is_leap(sim: float) -> bool:
	if index < 0 or (index > 0 and sim < from.sim):
		return true
	return minf(sim, all[all.size() - 1].sim) - playhead > _RunTimeline.LOOK_BACK_SECONDS

func advance(sim: float) -> bool:
	var before: int = index
	var last: int = all.size() - 1
	if is_leap(sim):
		index = index_at(sim - _RunTimeline.LOOK_BACK_SECONDS)
		collect(index)
		collect(index + 1)
		breaks += 1
	while index < last and all[index + 1].sim <= sim:
		index += 1
		if _Arc.is_cut(all[index - 1], all[index]):
			breaks += 1
		# One ahead, since a value blends in on the way to its state.
		collect(index + 1)
	if index != before:
		take_seat()
	playhead = clampf(sim, all[0].sim, all[last].sim)
	starved = fades_at_end and sim > playhead
	var is_on_arc: bool = to != from
	position = way.position_at(playhead) if is_on_arc else from.position
	rotation = way.rotation_at(playhead) if is_on_arc else from.rotation
	return true

func take_seat() -> void:
	states = all.slice(index, index + _RunTimeline.STATES_AHEAD)
	from = states[0]
	to = states[1] if states.size() > 1 and not _Arc.is_cut(from, states[1]) else from
	if to != from:
		way.join(from, to)

func collect(at: int) -> void:
	if at < all.size() and not all[at].game_values.is_empty():
		due_values.append(all[at].game_values)

## Of the last state at or before `sim`, or of the first.
func index_at(sim: float) -> int:
	var low: int = 0
	var high: int = all.size()
	while high - low > 1:
		var middle: int = (low + high) >> 1
		if all[middle].sim <= sim:
			low = middle
		else:
			high = middle
	return low
