# Generated from sdk/src/session/roster.ts. Edit that file, not this one.
## The server's latest lists of who is in the room. Each call makes new objects, which the game may keep or change.
extends RefCounted

const _Roster := preload("res://addons/ghostline/session/roster.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

## The largest room. More ghosts than this from a bad server would freeze the game.
const MAX_CAST: int = 128

## The racers to show as ghosts.
var cast: Array[int] = []
var lobby_items: Array[_ServerMessages.__LobbyRacer] = []
var standing_items: Array[_ServerMessages.__Standing] = []
var names: Dictionary = {}

func set_lobby(items: Array[_ServerMessages.__LobbyRacer]) -> void:
	lobby_items = items
	# One who has left stays in the standings.
	if standing_items.is_empty():
		names.clear()
	for item: _ServerMessages.__LobbyRacer in items:
		names.set(item.id, item.name)

func set_cast(ids: Array[int]) -> void:
	cast = ids.slice(0, _Roster.MAX_CAST)

func set_standings(items: Array[_ServerMessages.__Standing]) -> void:
	standing_items = items

func racers(local_id: int) -> Array[GhostlineRacer]:
	var list: Array[GhostlineRacer] = []
	for item: _ServerMessages.__LobbyRacer in lobby_items:
		var racer: GhostlineRacer = GhostlineRacer.new()
		racer.id = item.id
		racer.name = item.name
		racer.is_local = racer.id == local_id
		racer.ready = item.ready
		racer.bot = item.bot
		racer.away = item.away
		racer.watching = item.watching
		list.append(racer)
	return list

func standings() -> Array[GhostlineStanding]:
	var list: Array[GhostlineStanding] = []
	for item: _ServerMessages.__Standing in standing_items:
		var standing: GhostlineStanding = GhostlineStanding.new()
		standing.racer_id = item.id
		standing.name = names.get(standing.racer_id, "")
		standing.place = list.size() + 1
		standing.gates_passed = item.passed
		standing.outcome = _Roster.outcome_of(item.outcome)
		list.append(standing)
	return list

static func results(items: Array[_ServerMessages.__Result]) -> Array[GhostlineResult]:
	var list: Array[GhostlineResult] = []
	for item: _ServerMessages.__Result in items:
		var result: GhostlineResult = GhostlineResult.new()
		result.racer_id = item.id
		result.name = item.name
		result.outcome = _Roster.outcome_of(item.outcome)
		result.place = item.place
		result.time = item.time
		result.strikes = item.strikes
		result.stalled = item.stalled
		result.rewarded = item.rewarded
		result.reward_pending = item.reward_pending
		result.reason = item.reason
		list.append(result)
	return list

## The public enum has the wire's values.
static func outcome_of(value: Variant) -> GhostlineResult.Outcome:
	return value
