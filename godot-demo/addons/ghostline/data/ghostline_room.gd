# Generated from sdk/src/data/ghostline_room.ts. Edit that file, not this one.
## A room, as [method GhostlineClient.get_room] and [signal GhostlineClient.rooms_listed] describe it.
extends RefCounted
class_name GhostlineRoom

## For [member GhostlineClient.room]. It may be a player's own text, so show it in a [Label], not as BBCode.
var name: String = ""
## For [member GhostlineClient.queue]. It is empty unless the room is public.
var queue: String = ""
## The [member GhostlineCourse.course_name] of the race under way, or else of the next.
var course_name: String = ""
## A random number that the server draws for that race, to generate its level from. It is 0 in a list.
var race_seed: int = 0
## The [member GhostlineRacer.id] of the host. It is 0 in a list, and while the room has none.
var host_id: int = 0
## How many people have a seat. Bots and spectators do not count.
var players: int = 0
## How many people can have one.
var seats: int = 0
## How many must be ready before a race starts by itself.
var min_players: int = 1
## Whether each race waits for the host's [method GhostlineClient.start_race].
var host_starts: bool = false
## Whether joining needs [member GhostlineClient.password].
var has_password: bool = false
## Whether a countdown or a race is under way.
var is_racing: bool = false
