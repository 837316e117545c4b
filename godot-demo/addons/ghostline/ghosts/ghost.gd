# Generated from sdk/src/ghosts/ghost.ts. Edit that file, not this one.
## Another racer as this client shows it: a timeline, and the figure that follows it.
extends RefCounted

const _Channel := preload("res://addons/ghostline/channels/channel.gd")
const _Ghost := preload("res://addons/ghostline/ghosts/ghost.gd")
const _GhostFigure := preload("res://addons/ghostline/ghosts/look/ghost_figure.gd")
const _GhostGlide := preload("res://addons/ghostline/ghosts/playback/ghost_glide.gd")
const _GhostRide := preload("res://addons/ghostline/ghosts/playback/ghost_ride.gd")
const _GhostTimeline := preload("res://addons/ghostline/ghosts/playback/ghost_timeline.gd")
const _GhostValues := preload("res://addons/ghostline/ghosts/playback/ghost_values.gd")
const _Mannerisms := preload("res://addons/ghostline/ghosts/look/mannerisms.gd")
const _MoverPoses := preload("res://addons/ghostline/ghosts/playback/mover_poses.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

const STARVED_PRESENCE: float = 0.25

const AWAY_PRESENCE: float = 0.35

const FADE_OUT_PER_SECOND: float = 1.5

const FADE_IN_PER_SECOND: float = 4.0

var id: int = 0
var timeline: _GhostTimeline = _GhostTimeline.new()
var figure: _GhostFigure = null
## Draws the frames in which nothing but the pose changes.
var glide: _GhostGlide = _GhostGlide.new()
## The figure has been posed and the game told of it.
var shown: bool = false
var racer_state: int = 0
## Set for a bot, whose states say nothing of its looks.
var mannerisms: _Mannerisms = null
var _racer_name: String = ""
var _away: bool = false
var _ride: _GhostRide = _GhostRide.new()
var _ghost_values: _GhostValues = _GhostValues.new()
## Up to this sim, there are states on a mover.
var _rides_until: float = -INF
var _presence: float = 0.0
var _skips: int = 0
var _acted: _State = null
var _cue: int = -1
var _bot_turn: Quaternion = Quaternion.IDENTITY

func describe(racer_name: String, away: bool) -> void:
	_racer_name = racer_name
	_away = away
	glide.stop(timeline)
	if figure != null and is_instance_valid(figure.node):
		figure.describe(racer_name, away)

func wear(new_figure: _GhostFigure, racer_channels: Array[_Channel]) -> void:
	figure = new_figure
	_presence = 0.0
	glide.carry(new_figure)
	_ghost_values.bind(new_figure.node, racer_channels)
	new_figure.describe(_racer_name, _away)
	new_figure.tell("racer_state", racer_state)

func rebind(racer_channels: Array[_Channel]) -> void:
	if figure != null and is_instance_valid(figure.node):
		_ghost_values.bind(figure.node, racer_channels)

func add_state(state: _State, race_time: float) -> void:
	var line: _GhostTimeline = timeline
	if state.mover_index >= 0:
		_rides_until = maxf(_rides_until, state.sim)
	line.coast_to(glide.drawn_time)
	line.add_state(state, race_time)
	if state.mover_index >= 0 or not line.is_steady:
		glide.stop(line)

## Poses the figure for a frame that the glide cannot draw. False while the racer has no state to show.
func draw(worn: _GhostFigure, race_time: float, elapsed: float, movers: _MoverPoses, pixels_per_meter: float) -> bool:
	var line: _GhostTimeline = timeline
	glide.stop(line)
	if not line.advance(race_time):
		return false
	var is_steady: bool = line.is_steady
	if mannerisms != null:
		if line.from != _acted:
			_act(mannerisms, line.from, race_time)
		worn.place(line.position, (line.rotation * _bot_turn), pixels_per_meter)
	elif _ride.active or line.from.sim <= _rides_until:
		is_steady = false
		# While a scene reloads there are no movers, and the shift stays as it is.
		if movers.course != null and is_instance_valid(movers.course.node):
			_ride.follow(line, movers, elapsed)
		var position: Vector3 = (line.position + _ride.shift)
		worn.place(position, (_ride.turn * line.rotation), pixels_per_meter)
	else:
		worn.place(line.position, line.rotation, pixels_per_meter)
	if line.from.racer_state != racer_state:
		racer_state = line.from.racer_state
		worn.tell("racer_state", racer_state)
	if not line.due_values.is_empty():
		for due: PackedByteArray in line.due_values:
			_ghost_values.apply(due, race_time)
		line.due_values.clear()
	if _ghost_values.is_blending:
		is_steady = false
		_ghost_values.blend(elapsed)
	if _presence < 1.0 or line.starved or _away or line.skips != _skips:
		_fade(worn, elapsed)
	elif is_steady:
		var turn: Quaternion = Quaternion.IDENTITY if mannerisms == null else _bot_turn
		glide.start(line, race_time, turn, pixels_per_meter)
	return true

func _act(example: _Mannerisms, state: _State, race_time: float) -> void:
	_acted = state
	_bot_turn = example.turn_for(state)
	var cue: int = example.cue_for(state)
	if cue != _cue:
		_ghost_values.apply(example.values_for(state), race_time)
	_cue = cue

func _fade(worn: _GhostFigure, elapsed: float) -> void:
	var wanted: float = _Ghost.STARVED_PRESENCE if timeline.starved else 1.0
	if _away:
		wanted = _Ghost.AWAY_PRESENCE
	var start: float = _presence if timeline.skips == _skips else 0.0
	_skips = timeline.skips
	var rate: float = _Ghost.FADE_IN_PER_SECOND if wanted > start else _Ghost.FADE_OUT_PER_SECOND
	var presence: float = move_toward(start, wanted, rate * minf(elapsed, 0.1))
	if presence == _presence and shown:
		return
	_presence = presence
	worn.set_presence(presence)
