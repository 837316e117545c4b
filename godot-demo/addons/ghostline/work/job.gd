# Generated from sdk/src/work/job.ts. Edit that file, not this one.
## Work that is too long for a frame, as a list of short steps. What a step adds is done before the steps that were
## waiting, so the order is that of plain calls. The game runs between steps, and may free any node.
@tool
extends RefCounted

const _Job := preload("res://addons/ghostline/work/job.gd")

class __Stage extends RefCounted:
	var items: Array
	var work: Callable
	var next: int = 0

	func _init(all: Array, for_one: Callable) -> void:
		self.items = all
		self.work = for_one

## The game is about to run again.
signal paused
## Set by a step after which none touches a node or a resource.
var needs_no_scene: bool = false
## Another thread has it, and only `is_cancelled` may be touched.
var is_away: bool = false
var is_cancelled: bool = false
## The next stage is the last.
var _stages: Array[__Stage] = []
var _added: Array[__Stage] = []
## A Callable does not keep its object alive.
var _workers: Dictionary = {}

## One step for each item. The list may grow until its turn comes.
func each(items: Array, work: Callable) -> void:
	_workers.set(work.get_object(), true)
	_added.append(_Job.__Stage.new(items, work))

func add(work: Callable) -> void:
	_workers.set(work.get_object(), true)
	_added.append(_Job.__Stage.new([work], _perform))

## What is added from here on needs `other` done, and helps it along.
func after(other: _Job) -> void:
	if not other.is_done():
		_added.append(_Job.__Stage.new([other], _help))

func is_done() -> bool:
	return not is_away and _stages.is_empty() and _added.is_empty()

func finish() -> void:
	run_until(INF)

## Stops after the step in which `Time.get_ticks_usec` passes `usec`.
func run_until(usec: float) -> void:
	var has_more: bool = true
	while has_more and Time.get_ticks_usec() < usec:
		has_more = _step()
	if is_away:
		return
	paused.emit()
	if is_done():
		_workers.clear()

## Drops what is left.
func abandon() -> void:
	_stages.clear()
	_added.clear()
	_workers.clear()

## False once there is no more to do.
func _step() -> bool:
	if not _added.is_empty():
		_added.reverse()
		_stages.append_array(_added)
		_added.clear()
	if _stages.is_empty() or is_cancelled:
		return false
	var stage: __Stage = _stages[-1]
	var index: int = stage.next
	stage.next += 1
	if stage.next >= stage.items.size():
		_stages.pop_back()
	if index < stage.items.size():
		stage.work.call(stage.items[index])
	return true

func _perform(work: Callable) -> void:
	work.call()

func _help(other: _Job) -> void:
	other._step()
	after(other)
