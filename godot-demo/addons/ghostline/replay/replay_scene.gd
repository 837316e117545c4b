# Generated from sdk/src/replay/replay_scene.ts. Edit that file, not this one.
## What a replay finds around it: a client, a course and a racer, any of which may be missing.
extends RefCounted

const _Course := preload("res://addons/ghostline/course/course.gd")
const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _RacerParts := preload("res://addons/ghostline/channels/racer_parts.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")

## The client's own signal, with the gates passed over all laps.
signal checkpoint_passed(index: int, time: float, passed: int)
## These are as of the last `look_around`.
var binding: _SceneBinding = null
var session: _Session = null
var course: _Course = null
var parts: _RacerParts = null
var lift_meters: float = 0.0
var replay: Node
var client: Node = null
var own_parts: _RacerParts = null
var own_lift_meters: float = 0.0

func _init(owner: Node) -> void:
	replay = owner

## The two are the replay's properties, whose nodes may have been freed.
func look_around(given_client: Variant, given_racer: Variant) -> void:
	if is_instance_valid(given_client):
		follow(given_client)
	elif not is_instance_valid(client):
		follow(_Finder.nearest(replay, _Finder.CLIENTS))
	binding = null if client == null else (client.get("_scene"))
	session = null if client == null else (client.call("_session"))
	if binding != null:
		binding.refresh()
	find_course()
	find_racer(given_racer)

## The replay is leaving the tree.
func leave() -> void:
	release_movers()
	follow(null)
	course = null

func is_race_on() -> bool:
	return session != null and session.race.phase != _Race.Phase.LOBBY

## A race comes first.
func set_movers(sim: float) -> void:
	if is_race_on():
		release_movers()
	elif course != null:
		course.movers.set_sim(sim, replay.get_instance_id())

func release_movers() -> void:
	if course != null and is_instance_valid(course.node):
		course.movers.release(replay.get_instance_id())

## Godot draws an interpolated racer up to a step behind its physics.
func seconds_drawn_behind() -> float:
	var model: Node = replay if parts == null else parts.look()
	if not model.is_physics_interpolated_and_enabled():
		return 0.0
	return (1.0 - Engine.get_physics_interpolation_fraction()) * replay.get_physics_process_delta_time()

func follow(next: Node) -> void:
	if not is_instance_valid(client):
		client = null
	if next == client:
		return
	if client != null:
		client.disconnect("checkpoint_passed", on_checkpoint)
	client = next
	if next != null:
		next.connect("checkpoint_passed", on_checkpoint)

func on_checkpoint(index: int, time: float) -> void:
	if session != null:
		checkpoint_passed.emit(index, time, session.race.gates.last_confirmed)

func find_course() -> void:
	if binding != null:
		course = binding.course
	elif course == null or not is_instance_valid(course.node) or not course.node.is_inside_tree():
		var node: Node = _Finder.course_for(replay)
		course = null if node == null else _Course.behind(node)

func find_racer(given: Variant) -> void:
	parts = binding.parts if binding != null and binding.racer != null else null
	if binding != null:
		lift_meters = binding.stage.lift_meters
	if not is_instance_valid(given) or (parts != null and is_same(parts.root, given)):
		return
	if own_parts == null or not is_instance_valid(own_parts.body) or not is_same(own_parts.root, given):
		own_parts = _RacerParts.new(given, null)
		own_lift_meters = own_parts.lift_meters(100.0 if course == null else course.node.get("pixels_per_meter"))
	parts = own_parts
	lift_meters = own_lift_meters
