# Generated from sdk/src/scene/join_request.ts. Edit that file, not this one.
## All that a client asks a seat with. It is checked here first, so that a mistake needs no server to show.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _ClientMessage := preload("res://addons/ghostline/wire/client_message.gd")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _CourseVersions := preload("res://addons/ghostline/course/course_versions.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _GameData := preload("res://addons/ghostline/wire/game_data.gd")
const _Hello := preload("res://addons/ghostline/wire/hello.gd")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _OwnProfile := preload("res://addons/ghostline/session/own_profile.gd")
const _Problems := preload("res://addons/ghostline/course/problems.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Tally := preload("res://addons/ghostline/course/solids/tally.gd")

const NO_COURSE: String = "The scene has no course. Add a GhostlineCourse with checkpoints under it."

var endpoint: _Endpoint
var hello: _Hello
var outline: Dictionary = {}
## Where the level's loose solids are. It is no part of the course.
var loose_layout: float = 0.0
## What `check` found, with its cure.
var error_reason: String = ""

func _init(target: _Endpoint, who: _Hello) -> void:
	endpoint = target
	hello = who

## Reads the course, with its solids if they have been read. Returns an error code, or 0.
func check(racer: Node, course: _Course) -> int:
	error_reason = endpoint.problem()
	if error_reason == "":
		error_reason = _JoinRequest.NO_COURSE if course == null else _JoinRequest.racer_problem(racer)
	if error_reason != "" or course == null:
		return _Protocol.ErrorCode.BAD_SETUP
	error_reason = _Problems.of_course(course.node)
	if error_reason != "":
		return _Protocol.ErrorCode.COURSE_INVALID
	outline = course.outline_without_solids(racer)
	take_solids(course)
	error_reason = size_problem()
	return 0 if error_reason == "" else _Protocol.ErrorCode.LIMIT_EXCEEDED

## Due again once the course's solids have been read.
func take_solids(course: _Course) -> void:
	var loaded: _Tally = course.surfaces.known() if course.has_surfaces() else null
	if loaded != null:
		outline.set("geometrySummary", loaded.summary.to_json())
		hello.layout = loaded.layout
		loose_layout = loaded.loose_layout
	pack_outline()

## Due after `check`. Returns an error code, or 0.
func take_profile(data: Dictionary, racer_class: String) -> int:
	var sent: _GameData = _OwnProfile.packed(data)
	error_reason = sent.problem
	if sent.problem != "":
		return sent.error_code
	error_reason = _OwnProfile.class_problem(racer_class, outline)
	if error_reason != "":
		return _Protocol.ErrorCode.BAD_SETUP
	hello.player_data = sent.json
	hello.racer_class = racer_class
	if sent.json != "":
		hello.wanted.append("profiles")
	# Another class's tuning would strike an honest racer.
	if racer_class != "":
		hello.required.append("profiles")
	return 0

## For reading the course again. Only the course is ever sent of it.
func for_same_seat() -> _JoinRequest:
	return _JoinRequest.new(endpoint, _Hello.new())

## Whether both ask for the same player's seat in the same room.
func is_same_seat(other: _JoinRequest) -> bool:
	return (endpoint.url == other.endpoint.url and hello.room == other.hello.room and hello.queue == other.hello.queue and hello.purpose == other.hello.purpose and hello.player_id == other.hello.player_id)

func is_same_course(other: _JoinRequest) -> bool:
	for key: String in ["gates", "laps", "zones", "tuning", "respawnPoints"]:
		if JSON.stringify(outline.get(key)) != JSON.stringify(other.outline.get(key)):
			return false
	return true

## The same course, under the same name and with the same solids.
func is_same_level(other: _JoinRequest) -> bool:
	return absf(hello.layout - other.hello.layout) < 0.001 and level_text() == other.level_text()

func is_same_body(other: _JoinRequest) -> bool:
	return JSON.stringify(outline.get("body")) == JSON.stringify(other.outline.get("body"))

func level_text() -> String:
	var level: Dictionary = outline.duplicate()
	level.erase("body")
	level.erase("version")
	return JSON.stringify(level)

func size_problem() -> String:
	var names: Dictionary = {
		"room": hello.room,
		"queue": hello.queue,
		"password": hello.password,
		"player_name": hello.name,
		"player_id": hello.player_id,
	}
	for key: String in names.keys():
		var size: int = names.get(key).to_utf8_buffer().size()
		if size > _Protocol.MAX_NAME_BYTES:
			return "" + str(key) + " takes " + str(size) + " bytes, and the limit is " + str(_Protocol.MAX_NAME_BYTES) + ". Shorten it."
	var total: int = hello.to_message().encode().size()
	if total <= _Protocol.MAX_MESSAGE_BYTES:
		return ""
	return "The course's gates and zones and the credentials take " + str(total) + " bytes, and the limit is " + str(_Protocol.MAX_MESSAGE_BYTES) + ". Use fewer, or shorter credentials."

static func racer_problem(racer: Node) -> String:
	if racer == null or racer is Node3D or racer is Node2D:
		return ""
	return "The racer \"" + str(racer.name) + "\" is a " + str(racer.get_class()) + ". Set racer to the Node3D or Node2D that moves."

func pack_outline() -> void:
	hello.outline = _ClientMessage.deflated_json(outline)
	if outline.get("version") == 1:
		return
	var older: Dictionary = _CourseVersions.outline_for_protocol_2(outline)
	hello.older_outline = _ClientMessage.deflated_json(older)
	if not hello.wanted.has("course-2"):
		hello.wanted.append("course-2")
	for gate: Dictionary in outline.get("gates"):
		if gate.has("alternatives") and not hello.required.has("routes"):
			hello.required.append("routes")
