# Generated from sdk/src/scene/geometry_sender.ts. Edit that file, not this one.
## Answers the server's call for the course's geometry, over as many frames as that takes.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _CourseReporter := preload("res://addons/ghostline/scene/course_reporter.gd")
const _GeometryReading := preload("res://addons/ghostline/course/solids/geometry_reading.gd")
const _GeometrySender := preload("res://addons/ghostline/scene/geometry_sender.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Packing := preload("res://addons/ghostline/course/solids/packing.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")

const CHUNK_BYTES: int = 8000

const CHUNKS_A_POLL: int = 16

## It stays wanted while the scene has no course.
var is_wanted: bool = false
var is_under_way: bool = false
var link: _Link
var reporter: _CourseReporter
var reading: _GeometryReading = null
var has_rested: bool = false
var course_instance: int = 0
var unsent: PackedByteArray = PackedByteArray()
var sent_bytes: int = 0

func _init(seat: _Link, course_reporter: _CourseReporter) -> void:
	link = seat
	reporter = course_reporter

## Due after each poll while it `is_wanted`.
func go_on(scene: _SceneBinding) -> void:
	# The frame that brings the call has brought the welcome too.
	if not has_rested:
		has_rested = true
		is_under_way = true
		return
	scene.refresh()
	# A level that went while it was being read has left only a part of itself.
	if scene.course_instance != course_instance:
		reading = null
	if not unsent.is_empty():
		send_chunks()
	elif reading == null:
		begin(scene)
	elif reading.job.is_done():
		reading.warn()
		unsent = reading.geometry.deflated
		reading = null
		send_chunks()
	is_under_way = reading != null or not unsent.is_empty()

func begin(scene: _SceneBinding) -> void:
	if scene.course == null or not reporter.is_current(scene):
		return
	var form: _Packing.Form = _Packing.Form.WIRE if link.agreement.has("course-2") else _Packing.Form.WIRE_OF_PROTOCOL_2
	reading = scene.course.read_geometry(scene.racer, form)
	course_instance = scene.course_instance

func send_chunks() -> void:
	for _chunk in range(_GeometrySender.CHUNKS_A_POLL):
		var end: int = sent_bytes + _GeometrySender.CHUNK_BYTES
		is_wanted = end < unsent.size()
		link.send(_ClientMessages.__Geometry.new(not is_wanted, unsent.slice(sent_bytes, end)))
		sent_bytes = end if is_wanted else 0
		if is_wanted:
			continue
		unsent = PackedByteArray()
		return
