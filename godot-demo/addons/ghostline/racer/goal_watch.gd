# Generated from sdk/src/racer/goal_watch.ts. Edit that file, not this one.
## Notices the game's own goal: an Area on the finish line. It fires on the racer's nose, and a game that then stops its
## player leaves the origin short of the line for good.
extends RefCounted

const _BodyExtent := preload("res://addons/ghostline/course/body_extent.gd")
const _Course := preload("res://addons/ghostline/course/course.gd")
const _GateFrame := preload("res://addons/ghostline/racer/gate_frame.gd")
const _GoalWatch := preload("res://addons/ghostline/racer/goal_watch.gd")
const _WorldProbe := preload("res://addons/ghostline/racer/sampling/world_probe.gd")

## The referee finishes a racer that is stopped within 5 m. Areas that it was in before that are no goal.
const WATCHED_METERS: float = 8.0

const TOUCH_METERS: float = 0.05

## For a racer with an Area of its own, which may be what the goal detects.
const HITBOX_METERS: float = 0.5

## A goal may be this far from the line.
const LINE_METERS: float = 1.0

## A game may free its goal, or switch it off, as it stops the player.
const MEMORY_SECONDS: float = 0.5

const STOPPED_SPEED: float = 0.5

const TELEPORT_METERS: float = 3.0

## The racer is in the goal, or has just been, and the server has not been told.
var is_touched: bool = false
var probe: _WorldProbe = null
var extent: _BodyExtent = _BodyExtent.new()
var shapes_hash: int = 0
var touch_meters: float = _GoalWatch.TOUCH_METERS
var earlier_ids: Array[int] = []
var touched_sim: float = -INF
var is_told: bool = false

## After each step of the last leg. `finish` is the gate that the racer is within WATCHED_METERS of, or null.
func look(racer: Node, course: _Course, finish: _GateFrame, place: Vector3, sim: float) -> void:
	if finish == null:
		probe = null
		is_touched = false
		is_told = false
		touched_sim = -INF
		return
	if is_told:
		return
	var is_first: bool = probe == null
	if probe == null or extent.shapes_hash(racer) != shapes_hash:
		probe = fit(racer, course)
	var ids: Array[int] = probe.areas_near(racer, Vector3.ZERO, touch_meters)
	if is_first:
		earlier_ids = ids
	for id in ids:
		if earlier_ids.has(id):
			continue
		var to_line: Vector3 = (finish.forward * -finish.depth(place))
		if probe.areas_near(racer, to_line, _GoalWatch.LINE_METERS).has(id):
			touched_sim = sim
	is_touched = sim - touched_sim <= _GoalWatch.MEMORY_SECONDS

## Whether a step of this length has stopped the racer, or taken it away.
static func ends_run(meters: float, seconds: float) -> bool:
	return meters < _GoalWatch.STOPPED_SPEED * seconds or meters > _GoalWatch.TELEPORT_METERS

func note_told() -> void:
	is_told = true
	is_touched = false

func fit(racer: Node, course: _Course) -> _WorldProbe:
	extent = _BodyExtent.of(racer, course.node)
	shapes_hash = extent.shapes_hash(racer)
	var hitboxes: Array[Node] = racer.find_children("*", "Area2D" if racer is Node2D else "Area3D", true, false)
	touch_meters = _GoalWatch.TOUCH_METERS if hitboxes.is_empty() else _GoalWatch.HITBOX_METERS
	return _WorldProbe.new(racer, extent)
