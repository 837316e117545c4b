# Generated from sdk/src/verify/controls.ts. Edit that file, not this one.
## Plays a run's actions and pauses. After the countdown, the steps of a pause are not in the run, and `Input` shows a
## change as "just" in the next step alone. So where a pause has hidden a change, or used it up, the game rests for it.
extends RefCounted

const _ActionPlayer := preload("res://addons/ghostline/verify/action_player.gd")
const _Controls := preload("res://addons/ghostline/verify/controls.gd")
const _TrackCursor := preload("res://addons/ghostline/verify/track_cursor.gd")

## Timers may run on in a pause, so inputs cannot ask for more of it than a racer has by the default stall credit.
const MOST_REST_SECONDS: float = 3.0

enum Rest { NONE, REWOUND, PREPARED }

var rest: _Controls.Rest = _Controls.Rest.NONE
var actions: Array[_ActionPlayer] = []
var countdown_steps: int
var countdown_pauses: _TrackCursor
var is_countdown_paused: bool = false
var step: int = 0
var rested_steps: int = 0

## `job` is the verifier's.
func _init(job: Dictionary) -> void:
	countdown_steps = int(job.get("countdownSteps"))
	countdown_pauses = _TrackCursor.new(job.get("paused"))

func add(recorded: Dictionary) -> void:
	actions.append(_ActionPlayer.new(recorded, actions.size()))

## When the step before `next_step` is over.
func prepare(next_step: int) -> void:
	step = next_step
	for action: _ActionPlayer in actions:
		action.prepare(next_step)

## As a physics step begins. Returns whether it is the prepared one, and not one of a pause.
func begin_step(tree: SceneTree) -> bool:
	follow_countdown_pause(tree)
	if rest == _Controls.Rest.REWOUND:
		prepare(step)
		rest = _Controls.Rest.PREPARED
	elif rest == _Controls.Rest.PREPARED:
		rest = _Controls.Rest.NONE
		tree.paused = false
	elif not tree.paused and needs_rest():
		for action: _ActionPlayer in actions:
			action.rewind()
		rest = _Controls.Rest.REWOUND
		tree.paused = true
	if is_resting():
		rested_steps += 1
	if is_resting() or (tree.paused and step >= countdown_steps):
		return false
	for action: _ActionPlayer in actions:
		action.settle()
	return true

func is_resting() -> bool:
	return rest != _Controls.Rest.NONE

func follow_countdown_pause(tree: SceneTree) -> void:
	var is_paused: bool = step < countdown_steps and countdown_pauses.at(step) > 0.0
	if is_paused != is_countdown_paused:
		tree.paused = is_paused
	is_countdown_paused = is_paused

func needs_rest() -> bool:
	if rested_steps >= _Controls.MOST_REST_SECONDS * Engine.physics_ticks_per_second:
		return false
	for action: _ActionPlayer in actions:
		if action.needs_rewind():
			return true
	return false
