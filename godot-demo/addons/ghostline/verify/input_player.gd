# Generated from sdk/src/verify/input_player.ts. Edit that file, not this one.
## Plays a run's inputs through one client, and notes what comes of them. The server's `verify/judge.ts` judges that.
extends "res://addons/ghostline/scene/step_tap.gd"

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Anchors := preload("res://addons/ghostline/verify/anchors.gd")
const _Controls := preload("res://addons/ghostline/verify/controls.gd")
const _InputPlayer := preload("res://addons/ghostline/verify/input_player.gd")
const _Listed := preload("res://addons/ghostline/verify/listed.gd")
const _PlacementWatch := preload("res://addons/ghostline/verify/placement_watch.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _StandIn := preload("res://addons/ghostline/verify/stand_in.gd")
const _Trace := preload("res://addons/ghostline/verify/trace.gd")
const _TrackCursor := preload("res://addons/ghostline/verify/track_cursor.gd")

## A level's bodies come to rest, and its scripts get going, before the countdown.
const SETTLING_SECONDS: float = 1.0

## Some games spawn their racer only at the start.
const RACER_WAIT_SECONDS: float = 5.0

## An anchor this far from the replay, in metres or metres a second, is not applied, and ends it.
const ASTRAY: float = 40.0

var trace: _Trace = _Trace.new()
## The step under way, or the next.
var step: int = 0
var is_over: bool = false
var job: Dictionary
var course_name: String
var session: _Session = null
var joined_at: float = -1.0
var has_counted_down: bool = false
var is_open: bool = false
var confirmed: int = 0
var controls: _Controls
var paths: Array[NodePath] = []
var tracks_of: Array = []
var before: _TrackCursor
var within: _TrackCursor
var placements: _PlacementWatch = _PlacementWatch.new()
var anchors: _Anchors = _Anchors.new()
var anchor_index: int = 0

## `recorded` is the verifier's job: the inputs, and what the run says of its race.
func _init(recorded: Dictionary) -> void:
	job = recorded
	course_name = recorded.get("courseName")
	controls = _Controls.new(recorded)
	before = _TrackCursor.new(recorded.get("placedBefore"))
	within = _TrackCursor.new(recorded.get("placedWithin"))

func attach(_scene: _SceneBinding, own: _Session) -> void:
	session = own
	joined_at = -1.0
	link().sent.connect(trace.note_message)
	link().tell_room(course_name, number("seed"))

func tend(scene: _SceneBinding) -> void:
	var race: _Race = (session).race
	var link: _StandIn = self.link()
	while confirmed < race.gates.passed:
		confirmed += 1
		link.confirm_gate(confirmed, race.sim)
	if has_counted_down:
		return
	var is_loaded: bool = scene.course != null and race.outline.get("name") == course_name
	if joined_at < 0.0:
		joined_at = link.awake
	var wait: float = _InputPlayer.SETTLING_SECONDS if is_loaded and scene.racer != null else _InputPlayer.RACER_WAIT_SECONDS
	if scene.course == null or link.awake - joined_at < wait:
		return
	has_counted_down = true
	take_listed(scene.client)
	link.count_down(-race_time(), number("slot"))

func begin_race(scene: _SceneBinding) -> void:
	trace.note_game(scene, (session).race.outline)
	if not scene.client.record_input:
		end("its GhostlineClient has record_input off")
	elif Engine.physics_ticks_per_second != number("tickRate"):
		end("it runs " + str(Engine.physics_ticks_per_second) + " physics steps a second, not " + str(number("tickRate")))
	controls.prepare(0)

func before_step(scene: _SceneBinding, feed: _RacerFeed) -> void:
	if is_open:
		close_step()
	if is_over or not controls.begin_step(scene.client.get_tree()):
		return
	is_open = true
	trace.before_step(scene, place(scene, feed, int(before.at(step)) - 1))
	for index in range(paths.size()):
		set_property(scene, index)
	meet_anchor(scene)

func is_resting() -> bool:
	return controls.is_resting()

func after_step(scene: _SceneBinding, feed: _RacerFeed) -> void:
	if not is_open:
		return
	var race: _Race = (session).race
	var was_placed: bool = place(scene, feed, int(within.at(step)) - 1)
	if was_placed:
		scene.hold()
	trace.after_step(scene, race.sim if race.phase == _Race.Phase.RACING else -1.0, was_placed)
	close_step()
	if is_over:
		feed.flush()

## `problem` says why the game could not play the run to its end.
func end(problem: String) -> void:
	if not is_over:
		trace.problem = problem
	is_over = true

func link() -> _StandIn:
	return (session).link

func number(key: String) -> int:
	return int(job.get(key))

func race_time() -> float:
	return float(step - number("countdownSteps")) / number("tickRate")

func close_step() -> void:
	is_open = false
	step += 1
	link().step_clock.seconds = race_time()
	controls.prepare(step)
	if step >= number("steps"):
		end("")

## Whatever else the run has recorded is passed over.
func take_listed(client: Variant) -> void:
	var listed: Array[String] = _Listed.actions(client)
	# The keys of whoever watches must not steer.
	for title: String in listed:
		InputMap.action_erase_events(title)
	for action: Dictionary in job.get("actions"):
		if listed.has(action.get("name")):
			controls.add(action)
	for property: Dictionary in job.get("properties"):
		var path: NodePath = NodePath(property.get("path"))
		if not client.recorded_properties.has(path):
			continue
		var tracks: Array[_TrackCursor] = []
		for track: Dictionary in property.get("tracks"):
			tracks.append(_TrackCursor.new(track))
		paths.append(path)
		tracks_of.append(tracks)

func set_property(scene: _SceneBinding, index: int) -> void:
	var node: Node = _Listed.owner_of(scene, paths[index])
	if node == null:
		return
	var numbers: PackedFloat32Array = PackedFloat32Array()
	for track: _TrackCursor in tracks_of[index]:
		numbers.append(track.at(step))
	var property: NodePath = _Listed.property_of(paths[index])
	var present: Variant = node.get_indexed(property)
	if not (_Listed.numbers_of(present) == numbers):
		node.set_indexed(property, _Listed.value_like(present, numbers))

## Makes a recorded respawn or correction, unless the game has made it itself. Returns whether there was one.
func place(scene: _SceneBinding, feed: _RacerFeed, passed: int) -> bool:
	if placements.take(scene):
		return true
	if passed < 0:
		return false
	var race: _Race = (session).race
	if race.phase == _Race.Phase.RACING:
		feed.flush()
		if passed != race.gates.passed:
			race.gates.restart_from(passed)
		feed.respawn()
	else:
		scene.send_to(0)
	return placements.take(scene)

func meet_anchor(scene: _SceneBinding) -> void:
	var all: Array = job.get("anchors")
	if anchor_index >= all.size() or int(all[anchor_index].get("step")) != step:
		return
	var wanted: PackedFloat32Array = PackedFloat32Array(all[anchor_index].get("numbers"))
	anchor_index += 1
	if scene.course == null or scene.racer == null:
		return
	var present: PackedFloat32Array = anchors.read(scene, scene.course)
	trace.note_anchor(anchor_index - 1, (session).race.sim, present)
	if present.size() != wanted.size():
		return
	for index in range(wanted.size()):
		if absf(wanted[index] - present[index]) > _InputPlayer.ASTRAY:
			end("")
	if not is_over:
		anchors.apply(scene, scene.course, present, wanted)
