# Generated from sdk/src/session/roster.ts. Edit that file, not this one.
## The server's latest lists of who is in the room. Each call makes new objects, which the game may keep or change.
extends RefCounted

const _GameData := preload("res://addons/ghostline/wire/game_data.gd")
const _Roster := preload("res://addons/ghostline/session/roster.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

## The largest room. More ghosts than this from a bad server would freeze the game.
const MAX_CAST: int = 128

## The racers to show as ghosts.
var cast: Array[int] = []
## Each racer's place on the grid of this race. It is empty with no grid.
var slots: Dictionary = {}
var next_slots: Dictionary = {}
var spectator_ids: Array[int] = []
var loading_ids: Array[int] = []
var lobby_items: Array[_ServerMessages.__LobbyRacer] = []
var standing_items: Array[_ServerMessages.__Standing] = []
var names: Dictionary = {}
var listed: Dictionary = {}
var data: Dictionary = {}
var classes: Dictionary = {}
## As of the latest standings, since a racer may pick another class once the race is over.
var raced_classes: Dictionary = {}
var splits: Dictionary = {}

func set_lobby(items: Array[_ServerMessages.__LobbyRacer]) -> void:
	for id: Variant in listed.keys():
		listed.set(id, false)
	for item: _ServerMessages.__LobbyRacer in items:
		listed.set(item.id, true)
	for id: Variant in listed.keys():
		if listed.get(id):
			continue
		listed.erase(id)
		data.erase(id)
	lobby_items = items
	# One who has left stays in the standings.
	if standing_items.is_empty():
		names.clear()
	for item: _ServerMessages.__LobbyRacer in items:
		names.set(item.id, item.name)

## Returns whether the racer is in the lobby's list already. A newcomer's profile comes first.
func set_profile(profile: _ServerMessages.__Profile) -> bool:
	var sent: Variant = _GameData.read(profile.player_data)
	data.set(profile.id, (sent) if typeof(sent) == Variant.Type.TYPE_DICTIONARY else {})
	classes.set(profile.id, profile.racer_class)
	return listed.has(profile.id)

func set_next_slots(items: Array[_ServerMessages.__Slot]) -> void:
	for item: _ServerMessages.__Slot in items:
		next_slots.set(item.id, item.slot)

## For a countdown, which has the grid that came just before it, or none.
func line_up() -> void:
	slots = next_slots
	next_slots = {}
	splits.clear()

func set_splits(items: Array[_ServerMessages.__RacerSplits]) -> void:
	for item: _ServerMessages.__RacerSplits in items:
		splits.set(item.id, item)

## Returns whether that changes the list of racers.
func set_marks(spectators: Array[int], loading: Array[int]) -> bool:
	var is_same_as_before: bool = spectators.hash() == spectator_ids.hash() and loading.hash() == loading_ids.hash()
	spectator_ids = spectators
	loading_ids = loading
	return not is_same_as_before and not lobby_items.is_empty()

func set_cast(ids: Array[int]) -> void:
	cast = ids.slice(0, _Roster.MAX_CAST)

func set_standings(items: Array[_ServerMessages.__Standing]) -> void:
	standing_items = items
	raced_classes = classes.duplicate()

## Whether it is a bot that finds its own way, and so knows nothing of how the game's racer looks.
func is_lookless(id: int) -> bool:
	for item: _ServerMessages.__LobbyRacer in lobby_items:
		if item.id == id:
			return item.bot and not item.plays_run
	return false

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
		racer.spectator = spectator_ids.has(item.id)
		racer.loading = loading_ids.has(item.id)
		if data.has(item.id):
			racer.data = data.get(item.id).duplicate(true)
		racer.racer_class = classes.get(item.id, "")
		list.append(racer)
	return list

func standings() -> Array[GhostlineStanding]:
	var list: Array[GhostlineStanding] = []
	var places: Dictionary = {}
	for item: _ServerMessages.__Standing in standing_items:
		var standing: GhostlineStanding = GhostlineStanding.new()
		standing.racer_id = item.id
		standing.name = names.get(standing.racer_id, "")
		standing.racer_class = raced_classes.get(item.id, "")
		standing.place = places.get(standing.racer_class, 0) + 1
		places.set(standing.racer_class, standing.place)
		standing.gap_seconds = item.gap
		standing.gates_passed = item.passed
		standing.outcome = _Roster.outcome_of(item.outcome)
		list.append(standing)
	return list

func results(items: Array[_ServerMessages.__Result]) -> Array[GhostlineResult]:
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
		add_splits(result)
		list.append(result)
	return list

func add_splits(result: GhostlineResult) -> void:
	result.racer_class = raced_classes.get(result.racer_id, "")
	if not splits.has(result.racer_id):
		return
	var item: _ServerMessages.__RacerSplits = splits.get(result.racer_id)
	result.racer_class = item.racer_class
	result.splits = item.splits.duplicate()
	result.best_lap = item.best_lap

## The public enum has the wire's values.
static func outcome_of(value: Variant) -> GhostlineResult.Outcome:
	return value
