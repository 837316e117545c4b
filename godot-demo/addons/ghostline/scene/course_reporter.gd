# Generated from sdk/src/scene/course_reporter.ts. Edit that file, not this one.
## Keeps the server told of which level the game has. A new course node is plain to see. A level that is built anew
## under the same node is found by looking, which takes a walk over the scene, and so happens only between races.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _CourseReporter := preload("res://addons/ghostline/scene/course_reporter.gd")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _Stocktake := preload("res://addons/ghostline/course/solids/stocktake.gd")

## While the room waits for a level, this one is looked at so often, or less if that takes long.
const LOOK_SECONDS: float = 0.5

const SHARE_OF_TIME: float = 0.05

## A level that never stops changing is raced as it is.
const MOST_COUNTDOWNS_PUT_OFF: int = 2

## What the server was last told.
var told: _JoinRequest
## Whether the server has been told that the game has no level.
var is_unloaded: bool = false
## Whether the game may have built its level anew since the last look.
var is_look_due: bool = false
var session: _Session
var course_instance: int
## From the join, the end of this racer's last run, or the last look. Null for a course with no surfaces.
var stock: _Stocktake = null
## Gates that a script keeps moving are no sign of a new level.
var are_gates_still: bool
var countdowns_put_off: int = 0
var look_at: float = 0.0

func _init(request: _JoinRequest, own_session: _Session, scene: _SceneBinding) -> void:
	told = request
	session = own_session
	course_instance = scene.course_instance
	are_gates_still = request.hello.follows_course
	stock = null if scene.course == null else scene.course.take_stock()
	if stock != null and not request.hello.follows_course:
		stock.distrust_loose()

## Without this, another course needs another seat.
func is_heard() -> bool:
	return session.link.agreement.has("rooms") and session.connection() != _Session.Connection.OFFLINE

## What play has done to the level so far does not make it another.
func note_run_over(scene: _SceneBinding) -> void:
	is_look_due = true
	countdowns_put_off = 0
	if not is_heard() or scene.course == null or scene.course_instance != course_instance:
		return
	var before: _Stocktake = stock
	stock = scene.course.take_stock()
	if stock != null and before != null:
		stock.note_restless(before)
	var present: _JoinRequest = read(scene)
	are_gates_still = present != null and present.is_same_level(told)

func note_unloaded() -> void:
	if not is_unloaded:
		session.link.send(_ClientMessages.__Unloaded.new())
	is_unloaded = true

## Due after each poll outside a run.
func tend(scene: _SceneBinding, is_about_to_be_ready: bool) -> void:
	var now: float = session.link.awake
	var is_in_lobby: bool = session.race.phase == _Race.Phase.LOBBY
	var is_waited_for: bool = is_in_lobby and session.room.is_anyone_loading() and now >= look_at
	var is_new_node: bool = scene.course_instance != course_instance
	if not (is_waited_for or (is_look_due and (is_about_to_be_ready or is_new_node))):
		return
	var began_usec: int = Time.get_ticks_usec()
	report(scene, false)
	var seconds: float = (Time.get_ticks_usec() - began_usec) / 1000000.0
	look_at = now + maxf(_CourseReporter.LOOK_SECONDS, seconds / _CourseReporter.SHARE_OF_TIME)

## Whether a countdown that has just come is for a level that the game no longer has. The server then sends another.
func puts_countdown_off(scene: _SceneBinding) -> bool:
	if countdowns_put_off >= _CourseReporter.MOST_COUNTDOWNS_PUT_OFF or not report(scene, false):
		return false
	countdowns_put_off += 1
	return true

## Tells the server if the level is not the one that it knows, and returns whether it did. `is_asked` by a join.
func report(scene: _SceneBinding, is_asked: bool) -> bool:
	var course: _Course = scene.course
	if course == null or not is_heard():
		return false
	var race: _Race = session.race
	var is_mid_run: bool = race.phase == _Race.Phase.RACING and not race.has_outcome
	var is_new_node: bool = scene.course_instance != course_instance
	var stock_now: _Stocktake = null if is_mid_run else course.take_stock()
	var change: _Stocktake.Change = _Stocktake.Change.NONE
	if not is_new_node and stock_now != null and stock != null:
		change = stock_now.change_since(stock)
	if change == _Stocktake.Change.REBUILT:
		course.note_level()
	var present: _JoinRequest = read(scene)
	# A reload in mid-run is a respawn, whatever it does to the solids. They are reported when the run is over.
	if present == null or (is_mid_run and present.is_same_course(told)):
		return false
	course_instance = scene.course_instance
	stock = course.take_stock() if is_mid_run else stock_now
	if is_new_node and stock != null:
		stock.distrust_loose()
	is_look_due = false
	var is_rebuilt: bool = change != _Stocktake.Change.NONE or (is_new_node and not is_equal_approx(present.loose_layout, told.loose_layout))
	var trusts_gates: bool = is_new_node or is_asked or are_gates_still or change == _Stocktake.Change.REBUILT
	var is_other: bool = trusts_gates and not present.is_same_level(told)
	var has_other_body: bool = (is_new_node or is_asked) and not present.is_same_body(told)
	if not (is_other or is_rebuilt or has_other_body or is_unloaded):
		return false
	if is_other:
		go_on_to(present, scene)
	if trusts_gates:
		told = present
	is_unloaded = false
	session.link.send(_ClientMessages.__Loaded.new(told.hello.outline, told.hello.layout, is_rebuilt))
	return true

## Whether the scene's geometry is of the level that the server knows.
func is_current(scene: _SceneBinding) -> bool:
	if scene.course_instance != course_instance:
		report(scene, false)
	return scene.course_instance == course_instance or not is_heard()

func go_on_to(next: _JoinRequest, scene: _SceneBinding) -> void:
	var race: _Race = session.race
	race.outline = next.outline
	session.room.note_loaded(next.outline.get("name"))
	if next.is_same_course(told) or race.phase == _Race.Phase.WATCHING:
		return
	race.end()
	scene.release_movers()
	scene.stage.clear()

## Null while the course cannot be raced, as when it is half built.
func read(scene: _SceneBinding) -> _JoinRequest:
	var request: _JoinRequest = told.for_same_seat()
	return request if request.check(scene.racer, scene.course) == 0 else null
