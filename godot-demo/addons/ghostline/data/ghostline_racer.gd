# Generated from sdk/src/data/ghostline_racer.ts. Edit that file, not this one.
## Someone who has a seat in the room, as [signal GhostlineClient.lobby_changed] lists them.
extends RefCounted
class_name GhostlineRacer

## The racer's id in this room, as in every other signal.
var id: int = 0
## The player's own text. Show it in a [Label], not as BBCode.
var name: String = ""
## Whether this is the client that reports it.
var is_local: bool = false
## Whether the racer is ready for the next race.
var ready: bool = false
## Whether the server drives this racer.
var bot: bool = false
## Whether the racer's game is suspended or its link is down. The seat is kept.
var away: bool = false
## Whether the racer sits out the current race and watches it.
var watching: bool = false
## Whether it has come only to watch. It has no seat, and [member watching] stays true.
var spectator: bool = false
## Whether its game has not loaded the room's course yet.
var loading: bool = false
## The player's [member GhostlineClient.player_data]. Another player wrote it, so check a value before you use it.
var data: Dictionary = {}
## The class that the server judges the racer by, or "" for the course's own tuning.
var racer_class: String = ""
