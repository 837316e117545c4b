# Generated from sdk/src/session/roster.ts. Edit that file, not this one.
## The server's latest lists of who is in the room. Each call makes new objects, which the game may keep or change.
extends RefCounted

const _Roster := preload("res://addons/ghostline/session/roster.gd")

## The largest room. More ghosts than this from a bad server would freeze the game.
const MAX_CAST: int = 128

## The racers to show as ghosts.
var cast: Array[int] = []
var lobby_items: Array[Dictionary] = []
var standing_items: Array[Dictionary] = []
var names: Dictionary = {}

func set_lobby(items: Array[Dictionary]) -> void:
	lobby_items = items
	# One who has left stays in the standings.
	if standing_items.is_empty():
		names.clear()
	for item: Dictionary in items:
		names.set(int(item.get("id")), item.get("name"))

func set_cast(items: Array[Dictionary]) -> void:
	cast = []
	for item: Dictionary in items.slice(0, _Roster.MAX_CAST):
		cast.append(item.get("id"))

func set_standings(items: Array[Dictionary]) -> void:
	standing_items = items

func racers(local_id: int) -> Array[GhostlineRacer]:
	var list: Array[GhostlineRacer] = []
	for item: Dictionary in lobby_items:
		var racer: GhostlineRacer = GhostlineRacer.new()
		racer.id = item.get("id")
		racer.name = item.get("name")
		racer.is_local = racer.id == local_id
		racer.ready = item.get("ready")
		racer.bot = item.get("bot")
		racer.away = item.get("away")
		racer.watching = item.get("watching")
		list.append(racer)
	return list

func standings() -> Array[GhostlineStanding]:
	var list: Array[GhostlineStanding] = []
	for item: Dictionary in standing_items:
		var standing: GhostlineStanding = GhostlineStanding.new()
		standing.racer_id = item.get("id")
		standing.name = names.get(standing.racer_id, "")
		standing.place = list.size() + 1
		standing.gates_passed = item.get("passed")
		standing.outcome = item.get("outcome")
		list.append(standing)
	return list

static func results(items: Array[Dictionary]) -> Array[GhostlineResult]:
	var list: Array[GhostlineResult] = []
	for item: Dictionary in items:
		var result: GhostlineResult = GhostlineResult.new()
		result.racer_id = item.get("id")
		result.name = item.get("name")
		result.outcome = item.get("outcome")
		result.place = item.get("place")
		result.time = item.get("time")
		result.strikes = item.get("strikes")
		result.stalled = item.get("stalled")
		result.rewarded = item.get("rewarded")
		result.reason = item.get("reason")
		list.append(result)
	return list
