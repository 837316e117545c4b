# Generated from sdk/src/nodes/ghostline_replay.ts. Edit that file, not this one.
## Shows a [GhostlineRun] as a ghost.
##
## Beside a [GhostlineClient], the ghost sets off with the player in every race, with no delay. With [method play],
## [method pause] and [method seek] it runs by itself and needs no server, and the course's movers follow it.
@icon("../icons/replay.svg")
extends Node
class_name GhostlineReplay

const _Course := preload("res://addons/ghostline/course/course.gd")
const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _ReplayScene := preload("res://addons/ghostline/replay/replay_scene.gd")
const _ReplayView := preload("res://addons/ghostline/replay/replay_view.gd")
const _RunFile := preload("res://addons/ghostline/runs/run_file.gd")
const _RunSource := preload("res://addons/ghostline/replay/run_source.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")

## Where [member run] comes from.
enum Source {
	## The game sets it.
	GIVEN,
	## The server's run behind this player's best time, on the client's course and class.
	PERSONAL_BEST,
	## The server's run behind the best time of all.
	RECORD,
}

## A node now shows the run. The replay moves it and frees it.
signal ghost_added(ghost: Node)
## [member source] has brought another [member run], which is null if there is none.
signal run_changed
## The player passed a gate, this many seconds later than the run did. Below 0 the player leads. The index is as in [signal GhostlineClient.checkpoint_passed].
signal split_compared(index: int, seconds: float)
## [method play] has reached the end of the run.
signal finished
## Anything but GIVEN fetches [member run] over the client's connection, and again when a race has changed it.
@export
var source: GhostlineReplay.Source = GhostlineReplay.Source.GIVEN
## The run to show. It may be set or replaced at any time.
@export
var run: GhostlineRun = null
## Keeps in step with the client's races, and shows nothing between them. [method play], [method pause] and [method seek] turn it off.
@export
var follows_race: bool = true
## Gives the races, the course and the ghost's look. If unset, the nearest one in the tree is used, if there is one.
@export
var client: GhostlineClient = null
## The node that the ghost is a copy of. If unset, it is the client's racer.
@export
var racer: Node = null
## What the ghost looks like. If unset, it looks as the client's ghosts do.
@export
var ghost_scene: PackedScene = null
## How opaque the ghost is, from 0 to 1. Below 0, it is as the client's ghosts.
@export_range(-1.0, 1.0, 0.01)
var ghost_opacity: float = -1.0
## The name above the ghost, such as "Your best". If empty, it is the run's [member GhostlineRun.racer_name].
@export
var ghost_name: String = ""
# Made here and driven by signals, so that a script that extends this class may have its own _init and _ready.
var _source: _RunSource = _RunSource.new()
var _around: _ReplayScene = _ReplayScene.new(self)
var _view: _ReplayView = _make_view()
var _time: float = 0.0
var _is_playing: bool = false
var _has_movers: bool = false
var _checked_run: GhostlineRun = null

## Runs on from [method get_time], or after the end from the start.
func play() -> void:
	seek(0.0 if _time >= get_length() else _time)
	_is_playing = true

## Holds the ghost, its animation and the course's movers.
func pause() -> void:
	seek(_time)
	_is_playing = false

## Goes to this many seconds from the start, and plays on if it was playing.
func seek(seconds: float) -> void:
	follows_race = false
	_has_movers = true
	_time = 0.0 if is_nan(seconds) else clampf(seconds, 0.0, get_length())

## Whether it runs by itself now.
func is_playing() -> bool:
	return _is_playing and not follows_race

## The seconds from the start that the ghost shows.
func get_time() -> float:
	return _time

## How many seconds the run takes to play, or 0 with none.
func get_length() -> float:
	if run == null or run._file.states.is_empty():
		return 0.0
	return run._file.states[run._file.states.size() - 1].sim

## The node that shows the run, for a camera to follow. It is null while there is none.
func get_ghost() -> Node:
	return _view.stage.node_of(_ReplayView.GHOST_ID)

func _make_view() -> _ReplayView:
	var view: _ReplayView = _ReplayView.new()
	view.stage.ghost_added.connect(func(_id: int, ghost: Node) -> void: ghost_added.emit(ghost))
	_source.found.connect(_on_found)
	_around.checkpoint_passed.connect(_on_checkpoint)
	add_child(view.stage, false, Node.INTERNAL_MODE_BACK)
	add_to_group(_Finder.REPLAYS)
	tree_entered.connect(_on_entered)
	tree_exiting.connect(_on_exiting)
	return view

func _on_entered() -> void:
	get_tree().process_frame.connect(_on_frame)
	get_tree().physics_frame.connect(_on_step)

func _on_exiting() -> void:
	get_tree().process_frame.disconnect(_on_frame)
	get_tree().physics_frame.disconnect(_on_step)
	_around.leave()
	_view.hide()

func _on_found(file: _RunFile) -> void:
	if file == null and run == null:
		return
	run = null if file == null else GhostlineRun.new()
	if file != null and run != null:
		run._take(file)
	run_changed.emit()

func _on_checkpoint(index: int, time: float, passed: int) -> void:
	if follows_race and run != null and passed <= run.splits.size():
		split_compared.emit(index, time - run.splits[passed - 1])

func _on_step() -> void:
	if follows_race or not _has_movers or not is_inside_tree() or not can_process():
		return
	_around.look_around(client, racer)
	if _is_playing:
		_time = minf(_time + get_physics_process_delta_time(), get_length())
	_around.set_movers(_time)
	if not _is_playing or _time < get_length():
		return
	_is_playing = false
	_has_movers = false
	_around.release_movers()
	finished.emit()

func _on_frame() -> void:
	if not is_inside_tree():
		return
	var around: _ReplayScene = _around
	around.look_around(client, racer)
	if source == GhostlineReplay.Source.GIVEN:
		_source.stop()
	elif around.session != null and around.binding != null and around.course != null:
		var wants_record: bool = source == GhostlineReplay.Source.RECORD
		_source.tend(around.session, around.binding.course_instance, around.binding.client.racer_class, wants_record)
	var sim: float = _time
	if follows_race:
		around.release_movers()
		sim = around.session.race.sim if around.session != null and around.is_race_on() else 0.0
		_time = minf(sim, get_length())
	var is_due: bool = not follows_race or (around.is_race_on() and not _is_shown_by_another())
	if run != null and not run._file.states.is_empty() and is_due:
		_draw_run(run, sim)
	else:
		_view.hide()

func _draw_run(shown: GhostlineRun, sim: float) -> void:
	var binding: _SceneBinding = _around.binding
	_view.dress(_around, ghost_scene)
	if _view.file != shown._file:
		_show_run(shown)
	var opacity: float = binding.client.ghost_opacity if ghost_opacity < 0.0 and binding != null else ghost_opacity
	_view.style(shown.racer_name if ghost_name == "" else ghost_name, opacity)
	var is_held: bool = not follows_race and not _is_playing
	_view.hold(is_held)
	var behind: float = 0.0 if is_held or not can_process() else _around.seconds_drawn_behind()
	_view.draw(sim - behind, get_process_delta_time(), follows_race)

func _show_run(shown: GhostlineRun) -> void:
	var binding: _SceneBinding = _around.binding
	var course: _Course = _around.course
	var who: GhostlineRacer = GhostlineRacer.new()
	who.name = shown.racer_name
	who.data = shown.racer_data
	who.racer_class = shown.racer_class
	var picked: PackedScene = binding.ghost_scene_for(who) if binding != null and ghost_scene == null else null
	_view.show(shown._file, shown.racer_data, picked)
	if shown == _checked_run or source != GhostlineReplay.Source.GIVEN or course == null:
		return
	_checked_run = shown
	if not shown.is_of(course.node):
		push_warning("Ghostline: this run is of another revision of the course. Check GhostlineRun.is_of() first.")

# The player's best may be the record too, and one ghost is enough.
func _is_shown_by_another() -> bool:
	if source == GhostlineReplay.Source.GIVEN or run == null:
		return false
	for node: Node in get_tree().get_nodes_in_group(_Finder.REPLAYS):
		var other: GhostlineReplay = node
		if other == self:
			break
		var is_beside: bool = other.follows_race and other._around.binding == _around.binding
		if is_beside and other._view.file != null and other._view.file.header.id == run.id:
			return true
	return false
