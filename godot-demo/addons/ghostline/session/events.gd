# Generated from sdk/src/session/events.ts. Edit that file, not this one.
## What a session has to tell. It only queues, so none of the game's code runs while a session is at work.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Events := preload("res://addons/ghostline/session/events.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")

## A signal for the game. Every other event is for the scene, and `_Stay.act_on` carries it out.
class Announcement extends RefCounted:
	var signal_name: String
	var signal_values: Array

	func _init(name: String, values: Array) -> void:
		self.signal_name = name
		self.signal_values = values

## The roster has other ghosts to show, or other names for them.
class RosterChanged extends RefCounted:
	pass

## `states[n]` is of the racer `ids[n]`.
class GhostsMoved extends RefCounted:
	var ids: Array[int]
	var states: Array[_State]
	var arrival_race_time: float

	func _init(racer_ids: Array[int], racer_states: Array[_State], race_time: float) -> void:
		self.ids = racer_ids
		self.states = racer_states
		self.arrival_race_time = race_time

## A countdown voids whatever race came before.
class RaceReset extends RefCounted:
	pass

## A correction sends the racer to the checkpoint that the race's gate count names.
class SentBack extends RefCounted:
	pass

class RaceOver extends RefCounted:
	pass

class GeometryWanted extends RefCounted:
	pass

var queued: Array[RefCounted] = []

func add(event: RefCounted) -> void:
	queued.append(event)

func announce(signal_name: Variant, values: Variant) -> void:
	queued.append(_Events.Announcement.new(signal_name, values))

## Empties the queue, and gives what it held, oldest first.
func take() -> Array[RefCounted]:
	var taken: Array = queued
	queued = []
	return taken
