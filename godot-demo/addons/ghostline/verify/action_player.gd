# Generated from sdk/src/verify/action_player.ts. Edit that file, not this one.
## Makes `Input` say of one action what it said in the run. A press or a release shows at once, and as "just" in the next
## step. So `prepare` makes those that the run saw as just happened, and `settle` those that its own step made.
extends RefCounted

const _ActionPlayer := preload("res://addons/ghostline/verify/action_player.gd")
const _InputLog := preload("res://addons/ghostline/verify/input_log.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _TrackCursor := preload("res://addons/ghostline/verify/track_cursor.gd")

## No real joypad has a number from here up.
const FIRST_DEVICE: int = 1000

var action: String
var flag_track: _TrackCursor
var level_track: _TrackCursor
var prepared_step: int = -1
var flags: int = 0
var was_pressed: bool = false
var level: float = 0.0
## Only a joypad's event can give an action a raw strength that differs from its strength.
var stick: InputEventJoypadMotion = InputEventJoypadMotion.new()
var stick_level: float = 0.0

func _init(recorded: Dictionary, index: int) -> void:
	action = recorded.get("name")
	flag_track = _TrackCursor.new(recorded.get("flags"))
	level_track = _TrackCursor.new(recorded.get("levels"))
	stick.device = _ActionPlayer.FIRST_DEVICE + index
	stick.axis_value = 1.0
	InputMap.action_add_event(action, stick)

## When the step before `step` is over.
func prepare(step: int) -> void:
	if step != prepared_step:
		was_pressed = has(_InputLog.PRESSED)
	prepared_step = step
	flags = int(flag_track.at(step))
	level = level_track.at(step) / _Protocol.INPUT_LEVELS
	if has(_InputLog.CHANGED_UNSEEN):
		rewind()
	if has(_InputLog.STICK) and stick_level == 0.0 and Input.is_action_pressed(action):
		# From a key, or a stick at its very end: the stick takes over with no release in between.
		keep_pressed_by_stick()
	elif stick_level > 0.0 or has(_InputLog.STICK):
		hand_over_stick()
	if has(_InputLog.STICK):
		return
	if has(_InputLog.JUST_RELEASED):
		Input.action_release(action)
	var is_held: bool = has(_InputLog.PRESSED) and Input.is_action_pressed(action)
	if has(_InputLog.JUST_PRESSED) or is_held:
		Input.action_press(action, level)
	if has(_InputLog.JUST_RELEASED) and not has(_InputLog.PRESSED):
		Input.action_release(action)

## As that step begins.
func settle() -> void:
	if has(_InputLog.STICK):
		return
	if has(_InputLog.PRESSED):
		Input.action_press(action, level)
	elif Input.is_action_pressed(action):
		Input.action_release(action)
	elif Input.is_action_just_released(action) and not has(_InputLog.JUST_RELEASED):
		Input.action_release(action)

## As the prepared step begins. A release that shows without cause is one that `settle` can hide.
func needs_rewind() -> bool:
	return (has(_InputLog.CHANGED_UNSEEN) or has(_InputLog.JUST_PRESSED) != Input.is_action_just_pressed(action) or (has(_InputLog.JUST_RELEASED) and not Input.is_action_just_released(action)))

## Puts the action as it was ahead of what the prepared step saw as just happened.
func rewind() -> void:
	var is_wanted: bool = was_pressed != has(_InputLog.CHANGED_UNSEEN)
	if is_wanted == Input.is_action_pressed(action):
		return
	if stick_level > 0.0:
		push_stick(0.0)
	if is_wanted:
		Input.action_press(action, 0.0)
	else:
		Input.action_release(action)

func has(flag: int) -> bool:
	return (flags & flag) != 0

func keep_pressed_by_stick() -> void:
	if has(_InputLog.PRESSED):
		Input.action_press(action, 0.0)
	else:
		Input.action_release(action)
	push_stick(level)

## While the stick has the action, and in the step in which it gives it up.
func hand_over_stick() -> void:
	var is_stick: bool = has(_InputLog.STICK)
	if has(_InputLog.PRESSED) and not is_stick:
		Input.action_press(action, level)
	if not has(_InputLog.PRESSED) and Input.is_action_pressed(action):
		Input.action_release(action)
	push_stick(level if is_stick else 0.0)

func push_stick(amount: float) -> void:
	var event: InputEventJoypadMotion = stick.duplicate()
	event.device = stick.device
	event.axis_value = amount
	stick_level = amount
	Input.parse_input_event(event)
	Input.flush_buffered_events()
