# Generated from sdk/src/verify/input_log.ts. Edit that file, not this one.
## One run's inputs as they are recorded, and their bytes. The server's `verify/inputs.ts` reads those.
extends RefCounted

const _InputLog := preload("res://addons/ghostline/verify/input_log.gd")
const _Listed := preload("res://addons/ghostline/verify/listed.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _Track := preload("res://addons/ghostline/verify/track.gd")
const _Writer := preload("res://addons/ghostline/wire/writer.gd")

const MAGIC: String = "GLIN"

## The bits of an action's flags.
const PRESSED: int = 1

const JUST_PRESSED: int = 2

const JUST_RELEASED: int = 4

## Its strength is its level less the dead zone, as a joypad's is.
const STICK: int = 8

## It was pressed or released in steps that the run leaves out, such as those of a pause.
const CHANGED_UNSEEN: int = 16

## Those of the countdown, and then those of sim.
var steps: int = 0
var countdown_steps: int = 0
var heading: _Writer = _Writer.new(0, _Protocol.PROTOCOL_VERSION)
var actions: Array[String] = []
var flags: Array[_Track] = []
var levels: Array[_Track] = []
## Of the actions whose flags in the next step have `CHANGED_UNSEEN`.
var unseen_indexes: Array[int] = []
var paths: Array[NodePath] = []
## For each property, a track for each of its numbers.
var tracks_of: Array = []
var before: _Track = _Track.new()
var within: _Track = _Track.new()
var paused: _Track = _Track.new()
var anchors: _Writer = _Writer.new(0, _Protocol.PROTOCOL_VERSION)
var anchor_count: int = 0

func _init(scene: _SceneBinding) -> void:
	var client: Variant = scene.client
	var current: Node = client.get_tree().current_scene
	heading.text("" if current == null else current.scene_file_path)
	heading.text(client.name)
	for title: String in _Listed.actions(client):
		actions.append(title)
		flags.append(_Track.new())
		levels.append(_Track.new())
	for path: NodePath in client.recorded_properties:
		var none: Array[_Track] = []
		paths.append(path)
		tracks_of.append(none)

## Each listed property's numbers now. They are empty where it is missing.
func read_properties(scene: _SceneBinding) -> Array[PackedFloat32Array]:
	var all: Array[PackedFloat32Array] = []
	for path: NodePath in paths:
		var node: Node = _Listed.owner_of(scene, path)
		all.append(_Listed.numbers_of(null if node == null else node.get_indexed(_Listed.property_of(path))))
	return all

## As a step begins that does not directly follow the last one added.
func look_for_unseen_changes() -> void:
	unseen_indexes.clear()
	for index in range(actions.size()):
		var action: String = actions[index]
		if not InputMap.has_action(action):
			continue
		var is_down: bool = Input.is_action_just_pressed(action)
		var is_up: bool = Input.is_action_just_released(action)
		var pressed_until_now: bool = Input.is_action_pressed(action) if is_down == is_up else is_up
		if pressed_until_now != ((flags[index].value & _InputLog.PRESSED) != 0):
			unseen_indexes.append(index)

## Adds a step, with the actions as they are now. A placement is the gate count of its checkpoint, or -1.
func add_step(properties: Array[PackedFloat32Array], anchor: PackedFloat32Array, placed_before: int, placed_within: int) -> void:
	for index in range(actions.size()):
		note_action(index)
	for index in range(properties.size()):
		note_property(tracks_of[index], properties[index])
	before.note(steps, placed_before + 1)
	within.note(steps, placed_within + 1)
	if not anchor.is_empty():
		anchors.unsigned(steps)
		anchors.blob(anchor.to_byte_array())
		anchor_count += 1
	unseen_indexes.clear()
	steps += 1

## The step that was added last is one of the countdown, which goes on while the game is paused.
func note_countdown_step(was_paused: bool) -> void:
	paused.note(steps - 1, int(was_paused))
	countdown_steps = steps

## The first listed property that never had a value that can be recorded, or "".
func missing_property() -> String:
	for index in range(paths.size()):
		if tracks_of[index].is_empty():
			return str(paths[index])
	return ""

func to_bytes() -> PackedByteArray:
	var body: _Writer = _Writer.new(0, _Protocol.PROTOCOL_VERSION)
	body.unsigned(steps)
	body.unsigned(countdown_steps)
	body.rest(heading.bytes.slice(1))
	body.unsigned(actions.size())
	for index in range(actions.size()):
		body.text(actions[index])
		flags[index].write(body)
		levels[index].write(body)
	body.unsigned(paths.size())
	for index in range(paths.size()):
		body.text(str(paths[index]))
		body.unsigned(tracks_of[index].size())
		for track: _Track in tracks_of[index]:
			track.write(body)
	before.write(body)
	within.write(body)
	paused.write(body)
	body.unsigned(anchor_count)
	body.rest(anchors.bytes.slice(1))
	var bytes: PackedByteArray = _InputLog.MAGIC.to_ascii_buffer()
	bytes.append(_Protocol.INPUTS_VERSION)
	bytes.append_array(body.bytes.slice(1).compress(FileAccess.COMPRESSION_DEFLATE))
	return bytes

func note_action(index: int) -> void:
	var action: String = actions[index]
	if not InputMap.has_action(action):
		return
	var raw: float = Input.get_action_raw_strength(action)
	var bits: int = int(Input.is_action_pressed(action)) * _InputLog.PRESSED
	if Input.is_action_just_pressed(action):
		bits += _InputLog.JUST_PRESSED
	if Input.is_action_just_released(action):
		bits += _InputLog.JUST_RELEASED
	if raw > 0.0 and raw != Input.get_action_strength(action):
		bits += _InputLog.STICK
	if unseen_indexes.has(index):
		bits += _InputLog.CHANGED_UNSEEN
	flags[index].note(steps, bits)
	# The least push must not round to none.
	var level: int = clampi(roundi(raw * _Protocol.INPUT_LEVELS), 1, _Protocol.INPUT_LEVELS) if raw > 0.0 else 0
	levels[index].note(steps, level)

## A float is kept as its bits, which for near values differ little.
func note_property(tracks: Array[_Track], numbers: PackedFloat32Array) -> void:
	var bits: PackedInt32Array = numbers.to_byte_array().to_int32_array()
	while tracks.size() < bits.size():
		tracks.append(_Track.new())
	for index in range(bits.size()):
		if is_finite(numbers[index]):
			tracks[index].note(steps, bits[index])
