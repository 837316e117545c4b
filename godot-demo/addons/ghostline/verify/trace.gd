# Generated from sdk/src/verify/trace.ts. Edit that file, not this one.
## What the game did with a run's inputs. The server's `verify/trace.ts` reads it.
extends RefCounted

const _ClientMessage := preload("res://addons/ghostline/wire/client_message.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")

## Why the game could not play the run, or "".
var problem: String = ""
var outline: Dictionary = {}
var racer_class: String = ""
var scripts: Array[String] = []
## Sim, x, y and z after each step.
var path: Array = []
## The messages of states that the client would have sent.
var states: Array[String] = []
var anchors: Array[Dictionary] = []
## The solids that no mover has, by instance id, as they stood when the countdown began.
var still_poses: Dictionary = {}
var free_movers: Array[String] = []
var moves_between_steps: int = 0
var last_pose: Transform3D = Transform3D.IDENTITY
## In the step before, and in this one.
var was_placed: bool = true
var is_placed: bool = false

func note_game(scene: _SceneBinding, course_outline: Dictionary) -> void:
	outline = course_outline
	racer_class = scene.client.racer_class
	var course: _Course = scene.course
	if course == null:
		return
	var kind: String = "StaticBody2D" if course.is_2d() else "StaticBody3D"
	for body: Node in scene.client.get_tree().root.find_children("*", kind, true, false):
		if course.mover_index_of(body) < 0:
			still_poses.set(body.get_instance_id(), course.pose_of(body))

func note_message(message: _ClientMessage) -> void:
	if message is _ClientMessages.__States:
		states.append(Marshalls.raw_to_base64(message.encode()))

func before_step(scene: _SceneBinding, is_sent: bool) -> void:
	is_placed = is_sent
	var racer: Node = scene.racer
	if racer == null or scene.course == null or racer is RigidBody3D or racer is RigidBody2D:
		return
	if not was_placed and not is_sent and scene.course.pose_of(racer) != last_pose:
		moves_between_steps += 1

func note_anchor(index: int, sim: float, numbers: PackedFloat32Array) -> void:
	var met: Dictionary = {
		"index": index,
		"sim": sim,
		"numbers": numbers,
		"isPlaced": was_placed,
	}
	anchors.append(met)

## `sim` is below 0 in the countdown.
func after_step(scene: _SceneBinding, sim: float, is_sent: bool) -> void:
	was_placed = is_placed or is_sent or sim < 0.0
	var place: Vector3 = scene.position()
	if scene.racer == null or scene.course == null or sim < 0.0 or not place.is_finite():
		return
	if path.is_empty():
		note_scripts(scene.client.racer)
		note_free_movers(scene.course)
	var row: Array[float] = [sim, place.x, place.y, place.z]
	path.append(row)
	last_pose = scene.course.pose_of(scene.racer)

func to_json() -> String:
	var all: Dictionary = {
		"problem": problem,
		"outline": outline,
		"racerClass": racer_class,
		"scripts": scripts,
		"freeMovers": free_movers,
		"path": path,
		"states": states,
		"anchors": anchors,
		"movesBetweenSteps": moves_between_steps,
	}
	return JSON.stringify(all, "", false, true)

func note_free_movers(course: _Course) -> void:
	for id: Variant in still_poses.keys():
		var body: Node = instance_from_id(id) as Node
		if body != null and body.is_inside_tree() and course.pose_of(body) != still_poses.get(id):
			free_movers.append(str(body.get_path()))

func note_scripts(racer: Node) -> void:
	var nodes: Array[Node] = [racer]
	nodes.append_array(racer.find_children("*", "", true, false))
	for node: Node in nodes:
		var script: Script = node.get_script()
		if script != null and not scripts.has(script.resource_path):
			scripts.append(script.resource_path)
