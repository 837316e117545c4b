# Generated from sdk/src/verify/input_recorder.ts. Edit that file, not this one.
## Keeps what the game reads in each step of a run, from the countdown on, and hands it to the upload at the finish.
extends "res://addons/ghostline/scene/step_tap.gd"

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Anchors := preload("res://addons/ghostline/verify/anchors.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _InputLog := preload("res://addons/ghostline/verify/input_log.gd")
const _InputRecorder := preload("res://addons/ghostline/verify/input_recorder.gd")
const _InputUpload := preload("res://addons/ghostline/verify/input_upload.gd")
const _Listed := preload("res://addons/ghostline/verify/listed.gd")
const _PlacementWatch := preload("res://addons/ghostline/verify/placement_watch.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

const ANCHOR_SECONDS: float = 0.5

var session: _Session = null
var upload: _InputUpload = null
## Null outside a run.
var run: _InputLog = null
var anchors: _Anchors = _Anchors.new()
var placements: _PlacementWatch = _PlacementWatch.new()
var anchor_due_step: int = 0
var racer_instance: int = 0
## The engine's count of physics steps, at the last one that was kept.
var kept_frame: int = 0
var has_warned: bool = false
# The step under way, as it began. It is kept only if it turns out to be sim, or of the countdown.
var is_open: bool = false
var is_countdown: bool = false
var is_paused: bool = false
var frame: int = 0
var sim: float = 0.0
var properties: Array[PackedFloat32Array] = []
var anchor: PackedFloat32Array = PackedFloat32Array()
var placed_before: int = -1

func attach(scene: _SceneBinding, own: _Session) -> void:
	session = own
	upload = _InputUpload.new(own, "" + str(scene.client.server_url) + " " + str(scene.client.player_id))

func begin_race(scene: _SceneBinding) -> void:
	var session: _Session = self.session
	run = null
	is_open = false
	if not scene.client.record_input or session.race.phase != _Race.Phase.COUNTDOWN:
		return
	var problem: String = _Listed.problem(scene.client)
	if problem != "":
		warn("this run's inputs are not recorded: " + str(problem) + ".")
	if problem != "" or not session.link.agreement.allows("inputs"):
		return
	run = _InputLog.new(scene)
	anchor_due_step = 0
	placed_before = -1
	session.link.send(_ClientMessages.__RecordsInput.new())

func before_step(scene: _SceneBinding, feed: _RacerFeed) -> void:
	if is_open:
		close_step(-1)
	var run: _InputLog = self.run
	var race: _Race = (session).race
	if run == null or race.has_outcome or run.steps >= _Protocol.MAX_INPUT_STEPS:
		return
	if feed.pace.moves_in_frames:
		warn("the racer moves in _process, so its runs cannot be verified. Move it in _physics_process.")
	is_open = true
	is_countdown = race.phase == _Race.Phase.COUNTDOWN
	is_paused = scene.client.get_tree().paused
	frame = Engine.get_physics_frames()
	if frame > kept_frame + 1:
		run.look_for_unseen_changes()
	sim = race.sim
	properties = run.read_properties(scene)
	if placements.take(scene):
		placed_before = scene.destination
	# A racer that is new, or has just been sent somewhere, is in its place only after this step.
	var is_settled: bool = scene.racer != null and scene.racer_instance == racer_instance and placed_before < 0
	var is_due: bool = not is_countdown and run.steps >= anchor_due_step
	racer_instance = scene.racer_instance
	if is_due and is_settled and scene.course != null:
		anchor = anchors.read(scene, scene.course)
	else:
		anchor = PackedFloat32Array()

func after_step(scene: _SceneBinding, _feed: _RacerFeed) -> void:
	if is_open:
		close_step(scene.destination if placements.take(scene) else -1)

func tend(_scene: _SceneBinding) -> void:
	(upload).tend()

func hear(message: _ServerMessage) -> void:
	var upload: _InputUpload = self.upload
	if message is _ServerMessages.__InputsKept:
		upload.forget(message.ticket)
	if not (message is _ServerMessages.__InputsWanted) or run == null:
		return
	if is_open:
		close_step(-1)
	var missing: String = run.missing_property()
	if missing != "":
		warn("recorded_properties has \"" + str(missing) + "\", which is no bool, number, Vector2, Vector3 or Quaternion.")
	var bytes: PackedByteArray = run.to_bytes()
	run = null
	if bytes.size() <= _Protocol.MAX_INPUT_BYTES:
		upload.add(message.ticket, bytes)
	else:
		warn("this run's inputs take " + str(bytes.size()) + " bytes, and the limit is " + str(_Protocol.MAX_INPUT_BYTES) + ".")

func before_leave() -> void:
	(upload).hurry()

func close_step(placed_within: int) -> void:
	var run: _InputLog = self.run
	is_open = false
	if not is_countdown and (session).race.sim <= sim:
		# A step in a pause is none of the run's, but a respawn from the pause menu is.
		if placed_within >= 0:
			placed_before = placed_within
		return
	if not anchor.is_empty():
		anchor_due_step = run.steps + ceili(_InputRecorder.ANCHOR_SECONDS * Engine.physics_ticks_per_second)
	if placed_within >= 0 or placed_before >= 0:
		anchor_due_step = 0
	run.add_step(properties, anchor, placed_before, placed_within)
	kept_frame = frame
	if is_countdown:
		run.note_countdown_step(is_paused)
	placed_before = -1

func warn(sentence: String) -> void:
	if not has_warned:
		push_warning("Ghostline: " + str(sentence))
	has_warned = true
