# Generated from sdk/src/ghosts/ghost_stage.ts. Edit that file, not this one.
## Holds the ghosts of one client, and draws them once a frame.
extends Node

const _Channel := preload("res://addons/ghostline/channels/channel.gd")
const _ChannelFinder := preload("res://addons/ghostline/channels/channel_finder.gd")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _Ghost := preload("res://addons/ghostline/ghosts/ghost.gd")
const _GhostClock := preload("res://addons/ghostline/ghosts/playback/ghost_clock.gd")
const _GhostDelay := preload("res://addons/ghostline/ghosts/playback/ghost_delay.gd")
const _GhostFigure := preload("res://addons/ghostline/ghosts/look/ghost_figure.gd")
const _GhostStage := preload("res://addons/ghostline/ghosts/ghost_stage.gd")
const _GhostTimeline := preload("res://addons/ghostline/ghosts/playback/ghost_timeline.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Mannerisms := preload("res://addons/ghostline/ghosts/look/mannerisms.gd")
const _MoverPoses := preload("res://addons/ghostline/ghosts/playback/mover_poses.gd")
const _RacerCopy := preload("res://addons/ghostline/ghosts/look/racer_copy.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

## A ghost's first frame makes its translucent materials.
const SHOWN_A_FRAME: int = 2

const COPYING_USEC: int = 2000

## The node is in the tree and in its place.
signal ghost_added(id: int, node: Node)
signal ghost_removed(id: int)
## Counts where the racer that the stage is given is its model.
var parts: _RacerParts = null
## How far a model stands above the body whose positions the states carry.
var lift_meters: float = 0.0
var _opacity: float = -1.0
var _racer: Node = null
var _ghost_scene: PackedScene = null
var _synced_properties: Array = []
var _flat: bool = false
var _pixels_per_meter: float = 100.0
var _movers: _MoverPoses = _MoverPoses.new()
## The default ghost and the racer's channels. They are worked out once for all ghosts.
var _racer_copy: _RacerCopy = null
var _channels: Array[_Channel] = []
## Which racer the present figures were made for.
var _model: String = ""
var _cast: Array[_Ghost] = []
var _by_id: Dictionary = {}
var _mannerisms: _Mannerisms = _Mannerisms.new(null)
var _has_bots: bool = false
## Name, away and bot, by id.
var _infos: Dictionary = {}
## By id: each racer's data, and the scene that the game picked for it, if it did.
var _data: Dictionary = {}
var _picked: Dictionary = {}
var _clock: _GhostClock = _GhostClock.new()
var _drawn_time: float = -INF

func _init() -> void:
	set_meta(_Level.GHOST_KEY, true)

func _notification(what: int) -> void:
	# Figures that stand in another viewport are not freed with the stage.
	if what != Object.NOTIFICATION_PREDELETE:
		return
	for ghost: _Ghost in _cast:
		if ghost.figure != null and is_instance_valid(ghost.figure.node):
			ghost.figure.node.queue_free()

## Call it again when any of these changes. The racer may be null until it spawns.
func configure(racer: Node, course: _Course, ghost_scene: PackedScene, synced_properties: Array) -> void:
	var restyled: bool = ghost_scene != _ghost_scene
	_racer = racer
	_ghost_scene = ghost_scene
	_synced_properties = synced_properties
	_movers.course = course
	if course != null:
		_pixels_per_meter = course.node.get("pixels_per_meter")
		_flat = course.is_2d()
	if racer == null and not restyled:
		return
	if racer != null:
		_flat = racer is Node2D
	_channels = _ChannelFinder.new(racer, synced_properties, parts).channels
	# A scene that is reloaded brings a new racer of the same make, and the ghosts stay as they are.
	var model: String = "" if racer == null else "" + str(racer.get_class()) + " " + str(racer.scene_file_path)
	var remodelled: bool = model != _model and ghost_scene == null
	if model != _model:
		_mannerisms = _Mannerisms.new(racer)
	_model = model
	_racer_copy = null
	for ghost: _Ghost in _cast.duplicate():
		if restyled or remodelled:
			_remove_figure(ghost)
		else:
			ghost.rebind(_channels)
		_describe(ghost)

func set_opacity(opacity: float) -> void:
	_opacity = opacity
	for ghost: _Ghost in _cast:
		if ghost.figure != null:
			ghost.figure.set_opacity(opacity)

func set_cast(ids: Array) -> void:
	var before: Array[_Ghost] = _cast
	var cast: Array[_Ghost] = []
	var by_id: Dictionary = {}
	for entry: Variant in ids:
		var id: int = entry
		if by_id.has(id):
			continue
		var ghost: _Ghost = (_by_id.get(id)) if _by_id.has(id) else _new_ghost(id)
		by_id.set(id, ghost)
		cast.append(ghost)
	_cast = cast
	_by_id = by_id
	for old: _Ghost in before:
		if not by_id.has(old.id):
			_remove_figure(old)

func set_racer_info(id: int, racer_name: String, away: bool, is_bot: bool = false) -> void:
	_infos.set(id, [racer_name, away, is_bot])
	var ghost: _Ghost = _ghost_of(id)
	if ghost != null:
		_describe(ghost)

## `picked` takes the place of the client's ghost scene.
func set_look(id: int, data: Dictionary, picked: PackedScene) -> void:
	var ghost: _Ghost = _ghost_of(id)
	var is_restyled: bool = picked != _picked.get(id)
	_data.set(id, data)
	_picked.set(id, picked)
	if ghost == null:
		return
	if is_restyled:
		_remove_figure(ghost)
	_describe(ghost)
	if ghost.figure != null and is_instance_valid(ghost.figure.node):
		ghost.figure.tell("racer_data", data)

func set_waiting_pose(id: int, pose: Transform3D) -> void:
	var ghost: _Ghost = _ghost_of(id)
	if ghost == null:
		return
	ghost.waiting_pose = pose
	ghost.has_waiting_pose = true

## Takes the local racer's present state, as an example for the ghosts of bots.
func observe_racer(state: _State) -> void:
	if _has_bots:
		_mannerisms.observe(state, _channels)

func cast_ids() -> Array[int]:
	var ids: Array[int] = []
	for ghost: _Ghost in _cast:
		ids.append(ghost.id)
	return ids

## Keeps these racers' ghosts off the screen, and no others.
func veil(ids: Array[int]) -> void:
	for ghost: _Ghost in _cast:
		if ghost.figure != null:
			ghost.figure.set_veiled(ids.has(ghost.id))

func add_state(id: int, state: _State, race_time: float) -> void:
	var ghost: _Ghost = _ghost_of(id)
	if ghost != null:
		ghost.add_state(state, race_time)

## Has a ghost follow a timeline that is whole, and forget the values that it has shown.
func rewind(id: int, timeline: _GhostTimeline, has_rides: bool) -> void:
	var ghost: _Ghost = _ghost_of(id)
	if ghost != null:
		ghost.rewind(timeline, has_rides, _channels)

## For a stage with no course. 0 means 3D.
func assume_scale(pixels_per_meter: float) -> void:
	if _movers.course != null:
		return
	_flat = pixels_per_meter > 0.0
	if _flat:
		_pixels_per_meter = pixels_per_meter

## Ghosts are paced by `race_time`, since Godot smooths and caps its delta.
func draw(present: float) -> void:
	var race_time: float = _clock.follow(present)
	var elapsed: float = clampf(race_time - _drawn_time, 0.0, 1.0)
	_drawn_time = race_time
	if not _cast.is_empty():
		draw_at(race_time, elapsed)

## For a replay, whose time may stand still or leap. `elapsed` paces the fades.
func draw_at(race_time: float, elapsed: float) -> void:
	var offset: Vector3 = Vector3.ZERO if _movers.course == null else _movers.course.origin.follow()
	offset.y += lift_meters
	var has_built: bool = false
	var shown: int = 0
	for ghost: _Ghost in _cast:
		if ghost.glide.draw(race_time, offset) or (shown >= _GhostStage.SHOWN_A_FRAME and not ghost.shown):
			continue
		var need: _Ghost.Need = ghost.draw(race_time, elapsed, _pixels_per_meter, offset)
		if need == _Ghost.Need.SHOWING:
			shown += 1
			_show(ghost)
		elif need == _Ghost.Need.FIGURE and not has_built:
			# One a frame, so that a full room causes no hitch.
			has_built = true
			_build_figure(ghost)

## Removes every ghost and forgets their names, for a new race.
func clear() -> void:
	set_cast([])
	_infos.clear()
	_data.clear()
	_picked.clear()
	_has_bots = false
	_racer_copy = null
	_drawn_time = -INF

## How late the ghosts are drawn on average, apart from their senders' own lag.
func delay_seconds() -> float:
	if _cast.is_empty():
		return _GhostDelay.LEAST_SECONDS
	var sum: float = 0.0
	for ghost: _Ghost in _cast:
		sum += ghost.timeline.delay.seconds
	return sum / _cast.size()

## Null until the racer's ghost is in the tree.
func node_of(id: int) -> Node:
	var ghost: _Ghost = _ghost_of(id)
	if ghost == null or ghost.figure == null or not is_instance_valid(ghost.figure.node):
		return null
	return ghost.figure.node if ghost.figure.node.is_inside_tree() else null

## Of the state that is being drawn, or 0.
func racer_state_of(id: int) -> int:
	var ghost: _Ghost = _ghost_of(id)
	return 0 if ghost == null else ghost.racer_state

func _ghost_of(id: int) -> _Ghost:
	return _by_id.get(id) as _Ghost

func _new_ghost(id: int) -> _Ghost:
	var ghost: _Ghost = _Ghost.new(id, _movers)
	_describe(ghost)
	return ghost

func _describe(ghost: _Ghost) -> void:
	var info: Array = _infos.get(ghost.id, ["", false, false])
	ghost.describe(info[0], info[1])
	# A game's own ghost scene need not face as its racer does, unless physics turns both.
	var is_copy: bool = _ghost_scene == null and _picked.get(ghost.id) == null
	var is_like_racer: bool = is_copy or _model.begins_with("VehicleBody3D")
	ghost.mannerisms = _mannerisms if info[2] == true and is_like_racer else null
	if ghost.mannerisms != null:
		_has_bots = true

func _build_figure(ghost: _Ghost) -> void:
	_remove_figure(ghost)
	var racer: Node = _racer if is_instance_valid(_racer) else null
	var usec: int = Time.get_ticks_usec() + _GhostStage.COPYING_USEC
	if _racer_copy == null or _racer_copy.has_failed():
		if racer == null:
			_model = ""
		_channels = _ChannelFinder.new(racer, _synced_properties, parts).channels
		_racer_copy = _RacerCopy.new(racer if _ghost_scene == null else null, _flat)
	var is_copied: bool = _racer_copy.scene != null
	_racer_copy.go_on(usec)
	if not is_copied and Time.get_ticks_usec() >= usec:
		return
	var node: Node = _instantiate(_picked.get(ghost.id))
	if node == null:
		node = _instantiate_ghost_scene()
	var is_default: bool = node == null
	if node == null and _racer_copy.scene != null:
		node = _racer_copy.scene.instantiate()
	if node == null:
		return
	var figure: _GhostFigure = _GhostFigure.new(node, is_default)
	figure.set_opacity(_opacity)
	node.name = "Ghost" + str(ghost.id)
	node.set("visible", false)
	figure.tell("racer_data", _data.get(ghost.id, {}))
	_home_for(racer).add_child(node, true)
	ghost.wear(figure, _channels)

func _instantiate(scene: PackedScene) -> Node:
	if scene == null:
		return null
	var node: Node = scene.instantiate() if scene.can_instantiate() else null
	if node != null and node.is_class("Node2D" if _flat else "Node3D"):
		return node
	if node != null:
		node.free()
	push_warning("Ghostline: the root of ghost_scene must be a Node3D, or a Node2D in 2D. Ghosts use the default look.")
	return null

func _instantiate_ghost_scene() -> Node:
	var node: Node = _instantiate(_ghost_scene)
	if node != null or _ghost_scene == null:
		return node
	_ghost_scene = null
	_racer_copy = _RacerCopy.new(_racer if is_instance_valid(_racer) else null, _flat)
	return null

## Ghosts belong in the racer's world, which in split screen need not be the client's.
func _home_for(racer: Node) -> Node:
	if racer == null or not racer.is_inside_tree() or not is_inside_tree():
		return self
	var layer: CanvasLayer = racer.get_canvas_layer_node() if racer is CanvasItem else null
	if layer != null:
		return layer
	var viewport: Viewport = racer.get_viewport()
	var above: Node = get_parent()
	while above != null and not (above is Viewport) and not (_flat and above is CanvasLayer):
		above = above.get_parent()
	if viewport == null or above == viewport:
		return self
	return viewport

func _show(ghost: _Ghost) -> void:
	var figure: _GhostFigure = ghost.figure
	# A listener may have changed the cast while it was being drawn.
	if figure == null:
		return
	ghost.shown = true
	figure.node.set("visible", true)
	ghost_added.emit(ghost.id, figure.node)

func _remove_figure(ghost: _Ghost) -> void:
	var figure: _GhostFigure = ghost.figure
	var was_shown: bool = ghost.shown
	ghost.glide.stop()
	ghost.figure = null
	ghost.shown = false
	if figure != null and is_instance_valid(figure.node):
		figure.node.queue_free()
	if was_shown:
		ghost_removed.emit(ghost.id)
