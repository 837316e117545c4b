# Generated from sdk/src/verify/verifier.ts. Edit that file, not this one.
## Starts a game's scene with no server, has a run's inputs played in it, and writes the trace.
extends RefCounted

const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _GameData := preload("res://addons/ghostline/wire/game_data.gd")
const _Hello := preload("res://addons/ghostline/wire/hello.gd")
const _InputPlayer := preload("res://addons/ghostline/verify/input_player.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _StandIn := preload("res://addons/ghostline/verify/stand_in.gd")
const _StepTap := preload("res://addons/ghostline/scene/step_tap.gd")
const _Verifier := preload("res://addons/ghostline/verify/verifier.gd")

## Names the job's file. An argument would reach the game's own parser.
const JOB_VARIABLE: String = "GHOSTLINE_VERIFY"

## How long a game may take to join, or to go on with a race that it has stopped.
const PATIENCE_SECONDS: float = 20.0

## What `GhostlineClient.get_run_to_verify` returns.
var setup: Dictionary
var job: Dictionary
var player: _InputPlayer
var has_joined: bool = false

func _init() -> void:
	job = JSON.parse_string(FileAccess.get_file_as_string(OS.get_environment(_Verifier.JOB_VARIABLE)))
	player = _InputPlayer.new(job)
	setup = {
		"course_name": job.get("courseName"),
		"racer_class": job.get("racerClass"),
		"player_data": _GameData.read(job.get("playerData")),
	}
	if not (setup.get("player_data") is Dictionary):
		setup.set("player_data", {})
	Engine.set_meta(_StepTap.VERIFIER, self)

func link_for(hello: _Hello) -> _Link:
	return _StandIn.new(hello)

## In a split screen, only the client that made the run races.
func tap_for(client: Node) -> _StepTap:
	var is_alone: bool = client.get_tree().get_node_count_in_group(_Finder.CLIENTS) == 1
	if not is_alone and client.name != job.get("client"):
		return _StepTap.new()
	has_joined = true
	return player

func run(tree: SceneTree) -> void:
	var path: String = scene_path()
	# Events would reach menus too, and the run has none.
	tree.root.gui_disable_input = true
	await tree.process_frame
	if not ResourceLoader.exists(path) or tree.change_scene_to_file(path) != Error.OK:
		player.end("it has no scene at \"" + str(path) + "\"")
	var step: int = 0
	var idle_steps: int = 0
	while not player.is_over:
		await tree.physics_frame
		idle_steps = idle_steps + 1 if player.step == step else 0
		step = player.step
		if idle_steps > _Verifier.PATIENCE_SECONDS * Engine.physics_ticks_per_second:
			give_up(tree, path)
	write_trace()

## Also due when the game quits by itself, which inputs may make it do. That must not pass for a crash.
func write_trace() -> void:
	if not Engine.has_meta(_StepTap.VERIFIER):
		return
	Engine.remove_meta(_StepTap.VERIFIER)
	player.end("it quit")
	var file: FileAccess = FileAccess.open(job.get("tracePath"), FileAccess.WRITE)
	if file != null:
		file.store_string(player.trace.to_json())

func give_up(tree: SceneTree, path: String) -> void:
	var cure: String = "Name the scene with --scene, or go to the race when GhostlineClient.get_run_to_verify() is not empty"
	if not has_joined:
		player.end("no GhostlineClient joined in " + str(path) + ". " + str(cure))
	elif tree.paused:
		player.end("it stayed paused. List recorded_actions, and leave out any that pauses")
	else:
		player.end("it left the race")

## The run names the scene that it was made in. That counts only if the game turns recording on there.
func scene_path() -> String:
	var chosen: String = job.get("chosenScene")
	if chosen != "":
		return chosen
	var recorded: String = job.get("scene")
	var is_inside: bool = recorded.begins_with("res://") and not recorded.contains("..")
	if is_inside and ResourceLoader.exists(recorded, "PackedScene") and _Verifier.records(ResourceLoader.load(recorded) as PackedScene):
		return recorded
	return ProjectSettings.get_setting("application/run/main_scene", "")

static func records(scene: PackedScene) -> bool:
	if scene == null:
		return false
	var state: SceneState = scene.get_state()
	for node in range(state.get_node_count()):
		for property in range(state.get_node_property_count(node)):
			if state.get_node_property_name(node, property) == "record_input":
				return is_same(state.get_node_property_value(node, property), true)
	for node in range(state.get_node_count()):
		if _Verifier.records(state.get_node_instance(node)):
			return true
	return false
