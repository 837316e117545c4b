# Generated from sdk/src/ghosts/ghost.ts. Edit that file, not this one.
## Another racer as this client shows it: a timeline, and the figure that follows it.
extends RefCounted

const _Channel := preload("res://addons/ghostline/channels/channel.gd")
const _Course := preload("res://addons/ghostline/course/course.gd")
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

## What a ghost asks of its stage after a frame.
enum Need { NOTHING, FIGURE, SHOWING }

var id: int
var timeline: _GhostTimeline = _GhostTimeline.new()
## It draws the frames that it can, and `draw` the others.
var glide: _GhostGlide = _GhostGlide.new()
var figure: _GhostFigure = null
## The figure has been posed and the game told of it.
var shown: bool = false
var racer_state: int = 0
## Set for a bot, whose states say nothing of its looks.
var mannerisms: _Mannerisms = null
## Its slot on the grid, where it stands until it has a state to show.
var waiting_pose: Transform3D = Transform3D.IDENTITY
var has_waiting_pose: bool = false
var _racer_name: String = ""
var _away: bool = false
var _movers: _MoverPoses
var _ride: _GhostRide = _GhostRide.new()
var _ghost_values: _GhostValues = _GhostValues.new()
## Up to this sim, there are states on a mover.
var _rides_until: float = -INF
## No fade or blend is under way, so the look can only change with a new state.
var _is_settled: bool = false
var _presence: float = 0.0
var _skips: int = 0
var _acted: _State = null
var _cue: int = -1
var _bot_turn: Quaternion = Quaternion.IDENTITY

func _init(racer_id: int, movers: _MoverPoses) -> void:
	id = racer_id
	_movers = movers

func describe(racer_name: String, away: bool) -> void:
	_racer_name = racer_name
	_away = away
	glide.stop()
	_is_settled = false
	if figure != null and is_instance_valid(figure.node):
		figure.describe(racer_name, away)

func wear(new_figure: _GhostFigure, racer_channels: Array[_Channel]) -> void:
	figure = new_figure
	_presence = 0.0
	_is_settled = false
	_ghost_values.bind(new_figure.node, racer_channels)
	new_figure.describe(_racer_name, _away)
	new_figure.tell("racer_state", racer_state)

func rebind(racer_channels: Array[_Channel]) -> void:
	if figure != null and is_instance_valid(figure.node):
		_ghost_values.bind(figure.node, racer_channels)

func rewind(whole: _GhostTimeline, has_rides: bool, racer_channels: Array[_Channel]) -> void:
	glide.stop()
	timeline = whole
	_rides_until = INF if has_rides else -INF
	_ghost_values = _GhostValues.new()
	rebind(racer_channels)

func add_state(state: _State, race_time: float) -> void:
	if state.mover_index >= 0:
		_rides_until = maxf(_rides_until, state.sim)
	glide.catch_up()
	if timeline.add_state(state, race_time) or state.mover_index >= 0:
		glide.stop()

## Poses the figure for this frame, once the racer has a state to show. `offset` leads from the course to the scene.
func draw(race_time: float, elapsed: float, pixels_per_meter: float, offset: Vector3) -> _Ghost.Need:
	glide.stop()
	if figure == null:
		return _Ghost.Need.FIGURE
	if not timeline.advance(race_time):
		return _wait(figure, elapsed, pixels_per_meter, offset)
	var position: Vector3 = timeline.position
	var rotation: Quaternion = timeline.rotation
	var rides: bool = false
	if mannerisms != null:
		if timeline.from != _acted:
			_act(mannerisms, timeline.from, race_time)
		rotation = (rotation * _bot_turn)
	elif _rides_until > -INF and (_ride.active or timeline.from.sim <= _rides_until):
		rides = true
		# While a scene reloads there are no movers, and the shift stays as it is.
		var course: _Course = _movers.course
		if course != null and is_instance_valid(course.node):
			_ride.follow(timeline, _movers, elapsed)
		position = (position + _ride.shift)
		rotation = (_ride.turn * rotation)
	if not figure.place((position + offset), rotation, pixels_per_meter):
		return _Ghost.Need.FIGURE
	if not _is_settled or not timeline.is_coasting:
		_update_look(figure, race_time, elapsed)
	if _is_settled and not rides and figure.spatial != null:
		var turn: Quaternion = Quaternion.IDENTITY if mannerisms == null else _bot_turn
		glide.start(timeline, race_time, figure.spatial, turn)
	return _Ghost.Need.NOTHING if shown else _Ghost.Need.SHOWING

func _wait(worn: _GhostFigure, elapsed: float, pixels_per_meter: float, offset: Vector3) -> _Ghost.Need:
	if not has_waiting_pose:
		return _Ghost.Need.NOTHING
	var pose: Transform3D = waiting_pose.translated(offset)
	if not worn.place(pose.origin, pose.basis.get_rotation_quaternion(), pixels_per_meter):
		return _Ghost.Need.FIGURE
	# Its first state is a skip, and leads on from here with no fade.
	_skips = 0
	_fade(worn, elapsed)
	_skips = 1
	return _Ghost.Need.NOTHING if shown else _Ghost.Need.SHOWING

func _update_look(worn: _GhostFigure, race_time: float, elapsed: float) -> void:
	var line: _GhostTimeline = timeline
	if line.from.racer_state != racer_state:
		racer_state = line.from.racer_state
		worn.tell("racer_state", racer_state)
	if not line.due_values.is_empty():
		for due: PackedByteArray in line.due_values:
			_ghost_values.apply(due, race_time)
		line.due_values.clear()
	var is_blending: bool = _ghost_values.is_blending
	var is_fading: bool = _presence < 1.0 or line.starved or _away or line.skips != _skips
	_is_settled = not is_blending and not is_fading
	if is_blending:
		_ghost_values.blend(elapsed)
	if is_fading:
		_fade(worn, elapsed)

func _act(example: _Mannerisms, state: _State, race_time: float) -> void:
	_acted = state
	_is_settled = false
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
