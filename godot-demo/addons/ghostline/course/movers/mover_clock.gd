# Generated from sdk/src/course/movers/mover_clock.ts. Edit that file, not this one.
## Decides what time a course's movers follow: a client's sim in a race, and their own otherwise.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Mover := preload("res://addons/ghostline/course/movers/mover.gd")
const _MoverGroup := preload("res://addons/ghostline/course/movers/mover_group.gd")

var _course: Node
var _group: _MoverGroup = null
var _seen_changes: int = -1
var _is_racing: bool = false
var _client_id: int = 0
var _client_frame: int = 0

func _init(course: Node) -> void:
	_course = course

## The movers. Their list stands still once a race is under way, because states name them by index.
func group() -> _MoverGroup:
	var old: _MoverGroup = _group
	if old != null and (_seen_changes == _MoverGroup.changes or (_is_racing and old.sim > 0.0)):
		return old
	var movers: Array[_Mover] = []
	for member: Node in _Level.members(_course, _Level.MOVERS):
		movers.append(_Mover.behind(member))
	var fresh: _MoverGroup = _MoverGroup.new(movers)
	for mover: _Mover in movers:
		mover.join_course(_course.get_instance_id())
	if old != null:
		fresh.sim = old.sim
	fresh.pixels_per_meter = _course.get("pixels_per_meter")
	_group = fresh
	_seen_changes = _MoverGroup.changes
	return fresh

## Of several clients on one course, the first drives it for as long as it races. False if it has no movers.
func set_sim(sim: float, client_id: int) -> bool:
	if not _course.is_inside_tree():
		return false
	var frame: int = Engine.get_physics_frames()
	if _is_racing and client_id != _client_id and frame - _client_frame <= 1:
		return true
	var group: _MoverGroup = self.group()
	_client_id = client_id
	_client_frame = frame
	if not _is_racing:
		claim(group, _course.get_instance_id())
	_is_racing = true
	group.step(sim, _course.get_physics_process_delta_time())
	return not group.movers.is_empty()

func release(client_id: int) -> void:
	if not _is_racing or client_id != _client_id:
		return
	claim(group(), 0)
	_is_racing = false

## Runs the movers on from where they are, unless a race has them.
func run_freely(delta: float) -> void:
	if _is_racing and _client_id != 0 and not is_instance_id_valid(_client_id):
		release(_client_id)
	if _is_racing:
		return
	var group: _MoverGroup = self.group()
	# Two courses may be two routes through one level.
	for mover: _Mover in group.movers:
		if mover.is_taken():
			return
	group.step(group.sim + delta, delta)

func claim(group: _MoverGroup, course_id: int) -> void:
	for mover: _Mover in group.movers:
		mover.claim_for_race(course_id)
