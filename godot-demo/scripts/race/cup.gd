# Generated from godot-demo/src/race/cup.ts. Edit that file, not this one.
## Every course in turn, for points. Each game adds them up itself, by racer id, from the results that all get.
extends RefCounted
class_name Cup

## By place. Every later finisher gets 1.
const POINTS: Array[int] = [10, 7, 5, 3, 2]

signal points_changed
signal completed
var points: Dictionary = {}
var names: Dictionary = {}
## How many of its courses have been raced.
var races_run: int = 0
var _is_between_races: bool = false
var _client: GhostlineClient = null

## A cup outlasts its levels, and each has a client of its own.
func follow(client: GhostlineClient) -> void:
	_client = client
	client.race_ended.connect(_on_race_ended)
	client.race_started.connect(_on_race_started)
	client.lobby_changed.connect(_on_lobby_changed)

func is_complete() -> bool:
	return races_run == Options.COURSES.size()

## The leader first.
func ranked_ids() -> Array[int]:
	var ids: Array[int] = []
	ids.assign(points.keys())
	ids.sort_custom(_is_ahead)
	return ids

func _is_ahead(a: int, b: int) -> bool:
	return a < b if points.get(a) == points.get(b) else points.get(a) > points.get(b)

func _on_race_started() -> void:
	_is_between_races = false

func _on_race_ended(results: Array[GhostlineResult]) -> void:
	var client: GhostlineClient = _client
	if results.is_empty() or client == null or client.course == null:
		return
	races_run = Options.COURSES.find(client.course.course_name) + 1
	_is_between_races = true
	if races_run == 1:
		points.clear()
	for result: GhostlineResult in results:
		var earned: int = mini(1, result.place)
		if result.place > 0 and result.place <= Cup.POINTS.size():
			earned = Cup.POINTS[result.place - 1]
		points.set(result.racer_id, points.get(result.racer_id, 0) + earned)
		names.set(result.racer_id, result.name)
	points_changed.emit()
	if is_complete():
		completed.emit()

# Any player may have become the host since the results, so each is ready to carry the cup on.
func _on_lobby_changed(racers: Array[GhostlineRacer]) -> void:
	var client: GhostlineClient = _client
	if client == null or not _is_between_races or client.get_room().is_racing:
		return
	var is_host: bool = false
	var are_all_ready: bool = true
	for racer: GhostlineRacer in racers:
		if racer.is_local:
			is_host = racer.id == client.get_room().host_id
		if not (racer.ready or racer.away or racer.bot or racer.spectator):
			are_all_ready = false
	if not is_host:
		return
	if client.get_room().course_name != _next_course():
		client.set_next_course(_next_course())
	elif are_all_ready and not is_complete():
		client.start_race()

func _next_course() -> String:
	return Options.COURSES[races_run % Options.COURSES.size()]
