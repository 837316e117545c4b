# Generated from sdk/src/scene/frame_pace.ts. Edit that file, not this one.
## Finds the sim that a racer's pose belongs to. A game that moves in `_process` makes one move a frame, however many
## physics steps the frame has. Taken step by step, a slow frame would be a halt and then a teleport.
extends RefCounted

const _FramePace := preload("res://addons/ghostline/scene/frame_pace.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")

const WATCH_PERIOD_SECONDS: float = 0.25

## A racer that also moves in this many physics steps in a row goes by the physics clock after all.
const MIXED_STEPS: int = 3

## A step that shows nothing new.
const SKIP: float = -1.0

## The local time from which `watch` is due again.
var watch_at: float = 0.0
var moves_in_frames: bool = false
var is_known: bool = false
var is_mixed: bool = false
var probe_at: float = 0.0
var probed_place: Vector3 = Vector3.INF
## How far the last frame's time lay past the last physics step, in steps.
var fraction: float = 0.0
var frame: int = -1
var place_before_frame: Vector3 = Vector3.INF
var place_before_step: Vector3 = Vector3.INF
var steps_moved_in: int = 0
var has_changed_clock: bool = false

## At the start of a frame, before the nodes' `_process`.
func watch(scene: _SceneBinding, now: float) -> void:
	fraction = Engine.get_physics_interpolation_fraction()
	if now >= probe_at:
		probe(scene, now)
	watch_at = 0.0 if moves_in_frames else probe_at

func before_step(scene: _SceneBinding) -> void:
	place_before_step = scene.position()

## After a physics step that ends at `sim`: the sim of the racer's pose, or SKIP. It was last sampled at `sampled`.
func stamp(scene: _SceneBinding, sim: float, delta: float, sampled: Vector3) -> float:
	var frames: int = Engine.get_process_frames()
	var is_new_frame: bool = frames != frame
	frame = frames
	if is_new_frame:
		place_before_frame = sampled
	if moves_in_frames:
		note_step(scene.position() != place_before_step)
	# The two clocks are up to a step apart, which must not be all that lies between two samples.
	if has_changed_clock:
		has_changed_clock = false
		return _FramePace.SKIP
	if moves_in_frames:
		return sim - (1.0 - fraction) * delta if is_new_frame else _FramePace.SKIP
	if is_new_frame or sampled == place_before_frame:
		return sim
	return _FramePace.SKIP if scene.position() == sampled else sim

func note_step(has_moved: bool) -> void:
	steps_moved_in = steps_moved_in + 1 if has_moved else 0
	if steps_moved_in < _FramePace.MIXED_STEPS:
		return
	is_mixed = true
	moves_in_frames = false

func probe(scene: _SceneBinding, now: float) -> void:
	scene.refresh()
	var is_settled: bool = is_mixed or scene.racer is RigidBody3D or scene.racer is RigidBody2D
	# Until the racer first moves, every frame is probed.
	if is_settled or is_known:
		probe_at = now + _FramePace.WATCH_PERIOD_SECONDS
	if is_settled or scene.racer == null or scene.client.get_tree().paused:
		return
	# A new tween has its turn after every node, and after the game's tweens. A pause must not put that turn off.
	var tween: Tween = scene.client.get_tree().create_tween().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS)
	tween.tween_callback(end_probe.bind(scene, scene.position()))

func end_probe(scene: _SceneBinding, before: Vector3) -> void:
	if not is_instance_valid(scene.client) or not scene.client.is_inside_tree() or scene.client.get_tree().paused:
		return
	scene.refresh()
	var after: Vector3 = scene.position()
	var has_moved_since: bool = before != probed_place and probed_place != Vector3.INF
	probed_place = after
	if after == Vector3.INF or (after == before and not has_moved_since):
		return
	var has_moved_in_frame: bool = after != before
	is_known = true
	has_changed_clock = has_moved_in_frame and not moves_in_frames
	moves_in_frames = has_moved_in_frame
	fraction = Engine.get_physics_interpolation_fraction()
	watch_at = 0.0
