# Generated from sdk/src/scene/joiner.ts. Edit that file, not this one.
## Decides when a client takes a seat, and which: the one it has, one that the last scene left, or a new one.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _Finder := preload("res://addons/ghostline/scene/finder.gd")
const _FrameDriver := preload("res://addons/ghostline/scene/frame_driver.gd")
const _Hello := preload("res://addons/ghostline/wire/hello.gd")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _Joiner := preload("res://addons/ghostline/scene/joiner.gd")
const _LaunchOptions := preload("res://addons/ghostline/scene/launch_options.gd")
const _PlayerId := preload("res://addons/ghostline/scene/player_id.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Readiness := preload("res://addons/ghostline/session/readiness.gd")
const _ReloadHandover := preload("res://addons/ghostline/scene/reload_handover.gd")
const _RoomLister := preload("res://addons/ghostline/scene/room_lister.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _Stay := preload("res://addons/ghostline/scene/stay.gd")
const _Stocktake := preload("res://addons/ghostline/course/solids/stocktake.gd")

const DEFAULT_ROOM: String = "default"

var scene: _SceneBinding
var driver: _FrameDriver
var lister: _RoomLister
var wants_seat: bool = false
var is_queued: bool = false
## `auto_join` acts only until the first `leave` or attempt to join.
var is_auto_join_spent: bool = false
## A `set_ready` that came before the seat.
var early_readiness: int = _Readiness.Word.UNSAID
## The reading of a large level that a new seat waits for, and the course node that it is of.
var awaited: _Stocktake = null
var awaited_course: int = 0

func _init(binding: _SceneBinding, frame_driver: _FrameDriver) -> void:
	scene = binding
	driver = frame_driver
	lister = _RoomLister.new(binding.client)
	binding.client.tree_entered.connect(queue)
	binding.course_replaced.connect(on_course_replaced)
	frame_driver.gave_up.connect(on_gave_up)
	frame_driver.rejoin_due.connect(queue)

func join() -> void:
	wants_seat = true
	queue()

func leave() -> void:
	wants_seat = false
	is_auto_join_spent = true
	awaited = null
	driver.leave()

func set_ready(is_ready: bool) -> void:
	if driver.stay == null:
		early_readiness = int(is_ready)
	else:
		driver.stay.session.readiness.choose(is_ready)

func list_rooms() -> void:
	if scene.client.is_inside_tree():
		lister.ask(read_request())
	else:
		push_error("Ghostline: list_rooms() needs the client in the scene tree. Add it first.")

func on_course_replaced() -> void:
	if driver.stay != null:
		queue()

func on_gave_up() -> void:
	wants_seat = is_queued
	awaited = null

## Deferred, so that every `_ready` has set its properties and connected its signals first.
func queue() -> void:
	if not is_queued:
		take_seat.call_deferred()
	is_queued = true

func take_seat() -> void:
	var client: Variant = scene.client
	var awaited: _Stocktake = self.awaited
	self.awaited = null
	is_queued = false
	if not client.is_inside_tree() or Engine.is_editor_hint():
		return
	if client.auto_join and not is_auto_join_spent:
		wants_seat = true
	is_auto_join_spent = true
	# The course exporter runs a scene only to read it.
	if not wants_seat or Engine.has_meta("ghostline_offline"):
		return
	var wanted: _JoinRequest = read_request()
	if awaited == null and scene.course != null and scene.course.is_noting_level():
		await_stock(scene.course.take_stock(null))
		var tree: SceneTree = client.get_tree()
		if not tree.process_frame.is_connected(queue):
			tree.connect("process_frame", queue, Object.CONNECT_ONE_SHOT)
		return
	var code: int = wanted.check(scene.racer, scene.course)
	if code == 0:
		code = wanted.take_profile(client.player_data, client.racer_class)
	if code != 0:
		driver.fail(code, wanted.error_reason)
	elif driver.stay != null and driver.stay.can_serve(wanted):
		driver.follow_scene()
	else:
		driver.leave_present_seat()
		if client.is_inside_tree():
			begin_stay(wanted, awaited)
	if self.awaited == null:
		early_readiness = _Readiness.Word.UNSAID

func read_request() -> _JoinRequest:
	var client: Variant = scene.client
	client.get_tree().call_group(_Finder.OVERLAYS, "_before_join", client)
	_LaunchOptions.apply_to(client)
	if client.player_id == "":
		client.set("player_id", _PlayerId.load_or_create())
	scene.find_course()
	scene.refresh()
	var hello: _Hello = _Hello.new()
	var has_queue: bool = client.queue != ""
	hello.room = "" if has_queue and client.room == _Joiner.DEFAULT_ROOM else client.room
	hello.name = client.player_name
	hello.player_id = client.player_id
	hello.credentials = client.credentials
	read_terms(hello)
	# A proxy picks the server by this, and only one that has all of a queue's rooms can match and list them.
	var route: String = "" + str(client.queue) + "/" if has_queue else client.room
	return _JoinRequest.new(_Endpoint.new(client.server_url, route, client.tls_options), hello)

func read_terms(hello: _Hello) -> void:
	var client: Variant = scene.client
	hello.password = client.password
	hello.queue = client.queue
	hello.purpose = _Protocol.Purpose.WATCH if client.spectator else _Protocol.Purpose.RACE
	hello.follows_course = client.loads_courses
	hello.min_players = maxi(1, client.min_players)
	hello.host_starts = client.host_starts
	if hello.password != "":
		hello.required.append("passwords")
	if hello.queue != "" or client.spectator:
		hello.required.append("rooms")
	elif hello.min_players > 1 or hello.host_starts:
		hello.wanted.append("rooms")

func begin_stay(wanted: _JoinRequest, awaited: _Stocktake) -> void:
	var client: Variant = scene.client
	var stay: _Stay = _ReloadHandover.of(client.get_tree()).adopt(wanted, client.get_path())
	if stay == null:
		stay = new_stay(wanted, awaited)
	else:
		stay.move_to(scene)
	if stay == null:
		return
	if early_readiness != _Readiness.Word.UNSAID:
		stay.session.readiness.choose(early_readiness == _Readiness.Word.READY)
	driver.run(stay)

## Null while the level is being read.
func new_stay(wanted: _JoinRequest, awaited: _Stocktake) -> _Stay:
	var course: _Course = scene.course
	if course == null:
		return _Stay.new(wanted, scene, null)
	var is_same_level: bool = awaited != null and awaited_course == scene.course_instance and awaited.tally.has_gates_of(course.node)
	var stock: _Stocktake = awaited if is_same_level else course.take_stock(null)
	if stock == null or stock.job.is_done():
		wanted.take_solids(course)
		return _Stay.new(wanted, scene, stock)
	await_stock(stock)
	var frames: Signal = scene.client.get_tree().process_frame
	if not frames.is_connected(await_level):
		frames.connect(await_level)
	driver.show_connecting()
	return null

func await_stock(stock: _Stocktake) -> void:
	awaited = stock
	awaited_course = scene.course_instance

func await_level() -> void:
	if awaited != null and not awaited.job.is_done():
		return
	(Engine.get_main_loop()).process_frame.disconnect(await_level)
	if awaited != null:
		queue()
