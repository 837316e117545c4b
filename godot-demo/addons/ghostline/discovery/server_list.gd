# Generated from sdk/src/discovery/server_list.ts. Edit that file, not this one.
## The servers that have answered lately.
extends RefCounted

const _ServerList := preload("res://addons/ghostline/discovery/server_list.gd")
const _Sighting := preload("res://addons/ghostline/discovery/sighting.gd")

const MAX_SERVERS: int = 64

## Wi-Fi never repeats a lost broadcast, so a few may go unanswered.
const MAX_MISSED_QUERIES: int = 4

## Set by each change that a player would see, for the owner to clear.
var has_changed: bool = false
var sightings: Array[_Sighting] = []

func add(sighting: _Sighting) -> void:
	for index in range(sightings.size()):
		var known: _Sighting = sightings[index]
		# One server answers on every network that it shares with the game. The first address stands while it works.
		if known.server_id == sighting.server_id and known.source != sighting.source:
			return
		# A restarted server has a new id at its old address.
		if known.server_id != sighting.server_id and known.server.url != sighting.server.url:
			continue
		if not known.looks_like(sighting):
			has_changed = true
		sightings[index] = sighting
		return
	if sightings.size() >= _ServerList.MAX_SERVERS:
		return
	sightings.append(sighting)
	has_changed = true

## Counts a new query against every server, until it answers.
func count_query() -> void:
	for index in range(sightings.size() - 1, -1, -1):
		sightings[index].missed += 1
		if sightings[index].missed <= _ServerList.MAX_MISSED_QUERIES:
			continue
		sightings.remove_at(index)
		has_changed = true

func clear() -> void:
	if not sightings.is_empty():
		has_changed = true
	sightings.clear()

func sorted() -> Array[GhostlineServer]:
	var servers: Array[GhostlineServer] = []
	for sighting: _Sighting in sightings:
		servers.append(sighting.server)
	servers.sort_custom(func(first: GhostlineServer, second: GhostlineServer) -> bool:
		var order: int = first.name.naturalnocasecmp_to(second.name)
		return first.url < second.url if order == 0 else order < 0
		)
	return servers
