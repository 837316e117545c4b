# Generated from sdk/src/scene/step_tap.ts. Edit that file, not this one.
## Sees every physics step of a race, to record inputs or to play them. `verify/` loads only in a game that does.
extends RefCounted

const _RacerFeed := preload("res://addons/ghostline/scene/racer_feed.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _StepTap := preload("res://addons/ghostline/scene/step_tap.gd")

## The engine's metadata that holds the verifier, in a process that plays a run's inputs.
const VERIFIER: String = "ghostline_verifier"

const RECORDER: String = "res://addons/ghostline/verify/input_recorder.gd"

## Null unless this process plays a run's inputs. It has `setup`, `link_for` and `tap_for`.
static func verifier() -> RefCounted:
	return (Engine.get_meta(_StepTap.VERIFIER)) if Engine.has_meta(_StepTap.VERIFIER) else null

## Null for a client that neither records nor plays.
static func for_seat(scene: _SceneBinding, session: _Session) -> _StepTap:
	var playing: RefCounted = _StepTap.verifier()
	var tap: _StepTap = null if playing == null else (playing.call("tap_for", scene.client))
	if tap == null and scene.client.record_input and not scene.client.spectator:
		tap = (ResourceLoader.load(_StepTap.RECORDER)).call("new")
	if tap != null:
		tap.attach(scene, session)
	return tap

func attach(_scene: _SceneBinding, _session: _Session) -> void:
	pass

## A countdown has begun.
func begin_race(_scene: _SceneBinding) -> void:
	pass

## Ahead of the game's nodes, in each step of the countdown and of sim.
func before_step(_scene: _SceneBinding, _feed: _RacerFeed) -> void:
	pass

## Whether `before_step` has taken this step for itself, so that the race must do nothing in it.
func is_resting() -> bool:
	return false

## It does not come for a step in which the game reloads its scene.
func after_step(_scene: _SceneBinding, _feed: _RacerFeed) -> void:
	pass

## After each poll of the link.
func tend(_scene: _SceneBinding) -> void:
	pass

func hear(_message: _ServerMessage) -> void:
	pass

func before_leave() -> void:
	pass
