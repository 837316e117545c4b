# Generated from sdk/src/scene/course_reporter.ts. Edit that file, not this one.
## Keeps the server told of which level the game has. A new course node is plain to see. A level that is built anew
## under the same node is found by looking, which takes a walk over the scene, and so happens only between races.
## On a large level a look lasts many frames.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _CourseReporter := preload("res://addons/ghostline/scene/course_reporter.gd")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _SceneBinding := preload("res://addons/ghostline/scene/scene_binding.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _Stocktake := preload("res://addons/ghostline/course/solids/stocktake.gd")

## While the room waits for a level, this one is looked at so often, or less if that takes long.
const LOOK_SECONDS: float = 0.5

const SHARE_OF_TIME: float = 0.25

## A level that never stops changing is raced as it is.
const MOST_COUNTDOWNS_PUT_OFF: int = 2

## This long before a start, a look is finished at once. A racer must not set off on a level that nobody knows.
const LAST_CALL_SECONDS: float = 0.5

## What to do with a countdown.
enum Verdict {
	GO,
	WAIT,
	## It is for a level that the game no longer has. The server sends another.
	OUTDATED,
}

## What the server was last told.
var told: _JoinRequest
## Whether the server has been told that the game has no level.
var is_unloaded: bool = false
## Whether the game may have built its level anew since the last look.
var is_look_due: bool = false
var is_looking: bool = false
var session: _Session
var course_instance: int
## Of the level that the server was last told of.
var loose_layout: float
## From the join, the end of this racer's last run, or the last look. Null for a course with no surfaces.
var stock: _Stocktake = null
var stock_instance: int
## Gates that a script keeps moving are no sign of a new level.
var are_gates_still: bool
var countdowns_put_off: int = 0
var look_at: float = 0.0
## Of the look that is under way.
var stock_now: _Stocktake = null
var looked_instance: int = 0
var looking_since: float = 0.0
var is_asked: bool = false
var is_countdown_held: bool = false
## The game has gone on to `told`, and the server is yet to hear of it.
var has_moved_on: bool = false

func _init(request: _JoinRequest, own_session: _Session, scene: _SceneBinding, first_stock: _Stocktake) -> void:
	told = request
	loose_layout = request.loose_layout
	session = own_session
	course_instance = scene.course_instance
	are_gates_still = request.hello.follows_course
	stock = first_stock
	stock_instance = scene.course_instance
	if stock != null and not request.hello.follows_course:
		stock.distrust_loose()

## Without this, another course needs another seat.
func is_heard() -> bool:
	return session.link.agreement.has("rooms") and session.connection() != _Session.Connection.OFFLINE

## What play has done to the level so far does not make it another.
func note_run_over(scene: _SceneBinding) -> void:
	is_look_due = true
	countdowns_put_off = 0
	if not is_heard() or scene.course == null:
		return
	var before: _Stocktake = stock_of(scene)
	stock = scene.course.take_rough_stock(before)
	stock_instance = scene.course_instance
	if before == null and stock != null:
		stock.distrust_loose()
	if scene.course_instance != course_instance:
		return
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
	var is_due: bool = is_waited_for or (is_look_due and (is_about_to_be_ready or is_new_node))
	if is_due and not is_looking:
		look(scene, false)

## Due in each poll for as long as a countdown is the next message.
func judge_countdown(scene: _SceneBinding) -> _CourseReporter.Verdict:
	if countdowns_put_off >= _CourseReporter.MOST_COUNTDOWNS_PUT_OFF:
		return _CourseReporter.Verdict.GO
	if not is_countdown_held:
		begin_look(scene)
	var has_told: bool = end_look_if_done(scene)
	is_countdown_held = is_looking
	if not has_told:
		return _CourseReporter.Verdict.WAIT if is_looking else _CourseReporter.Verdict.GO
	countdowns_put_off += 1
	return _CourseReporter.Verdict.OUTDATED

## Tells the server, now or in `go_on`, if the level is not the one that it knows. It may be `asked` by a join.
func look(scene: _SceneBinding, asked: bool) -> void:
	is_asked = is_asked or asked
	begin_look(scene)
	go_on(scene)

## Due after each poll while it `is_looking`.
func go_on(scene: _SceneBinding) -> void:
	if not is_countdown_held:
		end_look_if_done(scene)

## Whether the scene's geometry is of the level that the server knows.
func is_current(scene: _SceneBinding) -> bool:
	if scene.course_instance != course_instance and not is_looking:
		look(scene, false)
	return not is_looking and (scene.course_instance == course_instance or not is_heard())

## Null if the last stock is of another course node.
func stock_of(scene: _SceneBinding) -> _Stocktake:
	return stock if scene.course_instance == stock_instance else null

func begin_look(scene: _SceneBinding) -> void:
	var race: _Race = session.race
	var present: _JoinRequest = read(scene) if scene.course != null and is_heard() else null
	var is_mid_run: bool = race.phase == _Race.Phase.RACING and not race.has_outcome
	# A reload in mid-run is a respawn, whatever it does to the solids. They are reported when the run is over.
	if present == null or (is_mid_run and present.is_same_course(told)):
		stop_looking()
		return
	var is_new_node: bool = scene.course_instance != course_instance
	# The racer must send no more states from here.
	if (is_new_node or is_asked) and not present.is_same_course(told):
		go_on_to(present, scene)
	stock_now = (scene.course).take_stock(null if is_mid_run else stock_of(scene))
	is_looking = true
	looked_instance = scene.course_instance
	looking_since = session.link.awake

## Returns whether it has told the server of a change.
func end_look_if_done(scene: _SceneBinding) -> bool:
	if not is_looking:
		return false
	scene.refresh()
	if scene.course_instance != looked_instance or not is_heard():
		begin_look(scene)
	if stock_now != null and not stock_now.job.is_done():
		var race: _Race = session.race
		if not race.is_running() or race.time_at(session.link.polled_at) < -_CourseReporter.LAST_CALL_SECONDS:
			return false
		stock_now.job.finish()
	var has_told: bool = is_looking and report(scene)
	stop_looking()
	return has_told

func stop_looking() -> void:
	var now: float = session.link.awake
	var seconds: float = now - looking_since if is_looking else 0.0
	look_at = now + maxf(_CourseReporter.LOOK_SECONDS, seconds / _CourseReporter.SHARE_OF_TIME)
	is_looking = false
	is_asked = false
	stock_now = null

func report(scene: _SceneBinding) -> bool:
	var stock_now: _Stocktake = self.stock_now
	var is_new_node: bool = scene.course_instance != course_instance
	var change: _Stocktake.Change = _Stocktake.Change.NONE if stock_now == null else stock_now.change
	if stock_now != null and change == _Stocktake.Change.REBUILT:
		(scene.course).surfaces.loaded = stock_now.tally
	var present: _JoinRequest = read(scene)
	if present == null:
		return false
	if stock_now != null and is_new_node:
		stock_now.distrust_loose()
	elif stock_now != null and stock != null:
		stock_now.keep_restless_of(stock)
	course_instance = scene.course_instance
	stock = stock_now
	stock_instance = scene.course_instance
	is_look_due = false
	var is_rebuilt: bool = change != _Stocktake.Change.NONE or (is_new_node and not is_equal_approx(present.loose_layout, loose_layout))
	var is_other_scene: bool = is_new_node or is_asked or has_moved_on
	var trusts_gates: bool = is_other_scene or are_gates_still or change == _Stocktake.Change.REBUILT
	if trusts_gates and not present.is_same_level(told):
		go_on_to(present, scene)
	var has_other_body: bool = is_other_scene and not present.is_same_body(told)
	if not (has_moved_on or is_rebuilt or has_other_body or is_unloaded):
		return false
	if trusts_gates:
		told = present
	loose_layout = told.loose_layout
	is_unloaded = false
	has_moved_on = false
	session.link.send(_ClientMessages.__Loaded.new(told.hello.outline, told.hello.layout, is_rebuilt))
	session.records.changes += 1
	return true

func go_on_to(next: _JoinRequest, scene: _SceneBinding) -> void:
	var race: _Race = session.race
	var is_same_course: bool = next.is_same_course(told)
	told = next
	has_moved_on = true
	race.outline = next.outline
	session.room.note_loaded(next.outline.get("name"))
	if is_same_course or race.phase == _Race.Phase.WATCHING:
		return
	race.end()
	scene.release_movers()
	scene.stage.clear()

## Null while the course cannot be raced, as when it is half built.
func read(scene: _SceneBinding) -> _JoinRequest:
	var request: _JoinRequest = told.for_same_seat()
	return request if request.check(scene.racer, scene.course) == 0 else null
