# Generated from sdk/src/session/events.ts. Edit that file, not this one.
## What a session has to tell. It only queues, so none of the game's code runs while a session is at work.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Events := preload("res://addons/ghostline/session/events.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

## A signal for the game. Every other event is for the scene, and `_Stay.act_on` carries it out.
class __Announcement extends RefCounted:
	var signal_name: String
	var signal_values: Array

	func _init(name: String, values: Array) -> void:
		self.signal_name = name
		self.signal_values = values

## The roster has other ghosts to show, or other names for them.
class __RosterChanged extends RefCounted:
	pass

class __GhostsMoved extends RefCounted:
	var ghosts: Array[_ServerMessages.__GhostState]
	var arrival_race_time: float

	func _init(moved: Array[_ServerMessages.__GhostState], race_time: float) -> void:
		self.ghosts = moved
		self.arrival_race_time = race_time

## A countdown voids whatever race came before.
class __RaceReset extends RefCounted:
	pass

## A correction sends the racer to the checkpoint that the race's gate count names.
class __SentBack extends RefCounted:
	pass

## This racer has its outcome, and the game is about to hear of it.
class __RunOver extends RefCounted:
	pass

class __RaceOver extends RefCounted:
	pass

class __GeometryWanted extends RefCounted:
	pass

## The server wants a run's inputs, or has stored them.
class __InputNews extends RefCounted:
	var message: _ServerMessage

	func _init(heard: _ServerMessage) -> void:
		self.message = heard

var queued: Array[RefCounted] = []

func add(event: RefCounted) -> void:
	queued.append(event)

func announce(signal_name: Variant, values: Variant) -> void:
	queued.append(_Events.__Announcement.new(signal_name, values))

## Empties the queue, and gives what it held, oldest first.
func take() -> Array[RefCounted]:
	var taken: Array = queued
	queued = []
	return taken
