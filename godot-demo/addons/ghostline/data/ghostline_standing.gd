# Generated from sdk/src/data/ghostline_standing.ts. Edit that file, not this one.
## Where one racer stands while the race runs, as [method GhostlineClient.get_standings] lists them.
extends RefCounted
class_name GhostlineStanding

## The [member GhostlineRacer.id] of the racer.
var racer_id: int = 0
## The player's own text. Show it in a [Label], not as BBCode.
var name: String = ""
## The class that the racer is ranked in, or "" for the course's own tuning.
var racer_class: String = ""
## From 1, within its class. It is provisional until [signal GhostlineClient.race_ended].
var place: int = 0
## The gates that the server has confirmed, over all laps.
var gates_passed: int = 0
## Seconds since the leader of its class was where this racer is, to a tenth. It is 0 for one who is out.
var gap_seconds: float = 0.0
## RACING until the racer has an outcome.
var outcome: GhostlineResult.Outcome = GhostlineResult.Outcome.RACING
