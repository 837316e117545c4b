# Generated from sdk/src/session/room.ts. Edit that file, not this one.
## What the server has said of the room itself, and which of its courses the game has been asked for.
extends RefCounted

const _Room := preload("res://addons/ghostline/session/room.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

## Null until the first has come, and on a protocol 2 server.
var latest: _ServerMessages.__Room = null
## Whether the game has gone on to a course of its own choice since the last countdown.
var has_moved_on: bool = false
var requested_name: String = ""
var requested_seed: int = -1

static func from_info(info: _ServerMessages.__RoomInfo) -> GhostlineRoom:
	var room: GhostlineRoom = GhostlineRoom.new()
	room.name = info.name
	room.queue = info.queue
	room.course_name = info.course
	room.players = info.players
	room.seats = info.seats
	room.min_players = info.min_players
	room.host_starts = info.host_starts
	room.has_password = info.has_password
	room.is_racing = info.is_racing
	return room

## A new object, which the game may keep or change.
func describe() -> GhostlineRoom:
	if latest == null:
		return GhostlineRoom.new()
	var room: GhostlineRoom = _Room.from_info(latest.info)
	room.host_id = latest.host_id
	room.race_seed = latest.seed
	return room

func is_anyone_loading() -> bool:
	return latest != null and not latest.loading.is_empty()

func note_loaded(course_name: String) -> void:
	has_moved_on = course_name != requested_name

func note_countdown() -> void:
	has_moved_on = false

## Whether the game is to be asked for the room's course now. It is asked once a race, and one that is ahead of the
## others is not called back. One who watches needs the course of the race under way.
func take_request(is_watching: bool) -> bool:
	var told: _ServerMessages.__Room = latest
	if told == null or told.info.is_racing != is_watching or (has_moved_on and not told.is_named):
		return false
	if told.seed == requested_seed and told.info.course == requested_name:
		return false
	requested_seed = told.seed
	requested_name = told.info.course
	return true
