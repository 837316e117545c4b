# Generated from sdk/src/scene/game_speed.ts. Edit that file, not this one.
## Meets the two ways in which the engine's physics steps leave the clock, although `Engine.time_scale` is 1.
extends RefCounted

const _GameSpeed := preload("res://addons/ghostline/scene/game_speed.gd")

## Well inside what the referee allows, and more than a step or the clock's error explains.
const MOST_LEAD_SECONDS: float = 0.1

const WINDOW_SECONDS: float = 1.0

## The editor's nearest speeds are 0.75 and 1.25.
const TOLERANCE: float = 0.15

## Only a game that the editor runs has a game speed.
var is_watching: bool = EngineDebugger.is_active()
var has_stopped_smoothing: bool = false
var window_began_at: float = INF
var steps_before_window: int = 0
var was_off_pace: bool = false
var frame: int = -1
var steps_in_frame: int = 0
var has_dropped_steps: bool = false

## Godot's delta smoothing counts every frame as at least one refresh of the screen. A minimised window makes frames
## faster than that, and would gain up to a second.
func stop_gaining() -> void:
	if not OS.delta_smoothing:
		return
	OS.delta_smoothing = false
	has_stopped_smoothing = true

## Due when the race is over for this scene.
func restore_smoothing() -> void:
	if has_stopped_smoothing:
		OS.delta_smoothing = true
	has_stopped_smoothing = false

## The editor's game speed changes how often steps come, and no script can read it. So the steps are counted.
func count_step(now: float) -> void:
	steps_in_frame = steps_in_frame + 1 if Engine.get_process_frames() == frame else 1
	frame = Engine.get_process_frames()
	if steps_in_frame >= Engine.max_physics_steps_per_frame:
		has_dropped_steps = true
	# A window starts and ends with a frame, so it holds that frame's steps whole.
	if steps_in_frame > 1:
		return
	var seconds: float = now - window_began_at
	if seconds >= 0.0 and seconds < _GameSpeed.WINDOW_SECONDS:
		return
	var steps: int = Engine.get_physics_frames() - steps_before_window
	if seconds > 0.0:
		judge(steps / seconds / Engine.physics_ticks_per_second)
	window_began_at = now
	steps_before_window = Engine.get_physics_frames()
	has_dropped_steps = false

## A hitch or a breakpoint is slow too, but shows as a frame with all the steps that one may have.
func judge(speed: float) -> void:
	var is_slow: bool = speed < 1.0 - _GameSpeed.TOLERANCE and not has_dropped_steps
	var is_off_pace: bool = is_slow or speed > 1.0 + _GameSpeed.TOLERANCE
	if is_off_pace and was_off_pace:
		is_watching = false
		push_warning("Ghostline: the game runs at about " + str(str(snappedf(speed, 0.05))) + " times its speed. Slower, the racer loses time; faster, it earns clock strikes. Reset the game speed in the editor's Game tab.")
	was_off_pace = is_off_pace
