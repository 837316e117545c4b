# Generated from sdk/src/replay/replay_view.ts. Edit that file, not this one.
## One run's ghost, on a stage of its own.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _GhostStage := preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const _ReplayScene := preload("res://addons/ghostline/replay/replay_scene.gd")
const _ReplayView := preload("res://addons/ghostline/replay/replay_view.gd")
const _RunFile := preload("res://addons/ghostline/runs/run_file.gd")
const _RunTimeline := preload("res://addons/ghostline/replay/run_timeline.gd")

const GHOST_ID: int = 0

var stage: _GhostStage = _GhostStage.new()
## Null while no ghost is shown.
var file: _RunFile = null
var timeline: _RunTimeline = null
## What the stage was last given, to tell when that changes.
var setting: int = 0
var opacity: float = -1.0
var shown_name: String = ""

## With no `own_scene`, the ghost looks as the client's do.
func dress(around: _ReplayScene, own_scene: PackedScene) -> void:
	var look: Node = null if around.parts == null else around.parts.look()
	var scene: PackedScene = own_scene
	var synced: Array[NodePath] = []
	if around.binding != null:
		if scene == null:
			scene = around.binding.client.ghost_scene
		synced = around.binding.synced_properties
	stage.lift_meters = around.lift_meters
	var given: Array = [around.parts, look, around.course, scene, synced]
	if given.hash() == setting:
		return
	setting = given.hash()
	stage.parts = around.parts
	stage.configure(look, around.course, scene, synced)

## Stops the ghost's own animations and scripts, or lets them go on.
func hold(is_held: bool) -> void:
	var ghost: Node = stage.node_of(_ReplayView.GHOST_ID)
	if ghost == null or is_held == (ghost.process_mode == Node.PROCESS_MODE_DISABLED):
		return
	ghost.process_mode = Node.PROCESS_MODE_DISABLED if is_held else Node.PROCESS_MODE_INHERIT

func show(run_file: _RunFile, data: Dictionary, picked: PackedScene) -> void:
	hide()
	file = run_file
	timeline = _RunTimeline.new(run_file.states)
	stage.set_cast([_ReplayView.GHOST_ID])
	stage.set_look(_ReplayView.GHOST_ID, data, picked)
	stage.set_racer_info(_ReplayView.GHOST_ID, shown_name, false)

func hide() -> void:
	if file == null:
		return
	file = null
	timeline = null
	stage.clear()

func style(ghost_name: String, ghost_opacity: float) -> void:
	if ghost_name != shown_name:
		stage.set_racer_info(_ReplayView.GHOST_ID, ghost_name, false)
	if ghost_opacity != opacity:
		stage.set_opacity(ghost_opacity)
	shown_name = ghost_name
	opacity = ghost_opacity

func draw(sim: float, elapsed: float, is_in_race: bool) -> void:
	var timeline: _RunTimeline = self.timeline
	var file: _RunFile = self.file
	if timeline == null or file == null:
		return
	timeline.fades_at_end = is_in_race
	if timeline.is_leap(sim):
		stage.rewind(_ReplayView.GHOST_ID, timeline, file.has_rides)
	stage.assume_scale(file.header.pixels_per_meter)
	stage.draw_at(sim, elapsed)
