# Generated from sdk/src/wire/hello.ts. Edit that file, not this one.
## Who asks for a seat, and in which room.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

var kind: _Protocol.Kind = _Protocol.Kind.RACE
var room: String = ""
var name: String = ""
var player_id: String = ""
var credentials: String = ""
var password: String = ""
var queue: String = ""
var purpose: _Protocol.Purpose = _Protocol.Purpose.RACE
## Whether the game loads the course that its room asks for.
var follows_course: bool = false
var min_players: int = 1
var host_starts: bool = false
## Tells apart levels that have the same outline. 0 for unknown.
var layout: float = 0.0
## JSON, or empty for none.
var player_data: String = ""
var racer_class: String = ""
## Deflated JSON: what the room's clients must agree on.
var outline: PackedByteArray = PackedByteArray()
## Takes its place on a protocol 2 server, if not empty.
var older_outline: PackedByteArray = PackedByteArray()
## The capabilities that the game uses from the start. Each that the server lacks gets a warning.
var wanted: Array[String] = []
## The capabilities without which this join would be unsafe, and must fail.
var required: Array[String] = []

## With a token it resumes a seat, and leaves the outline out. `dial` counts the link's connections.
func to_message(version: int = _Protocol.PROTOCOL_VERSION, token: Variant = PackedByteArray(), received: int = 0, dial: int = 0) -> _ClientMessages.__Hello:
	var capabilities: Array[String] = []
	capabilities.assign(_Protocol.CAPABILITIES.keys())
	var takes_older: bool = version == _Protocol.OLDEST_PROTOCOL_VERSION and not older_outline.is_empty()
	var course: PackedByteArray = older_outline if takes_older else outline
	return _ClientMessages.__Hello.new(version, kind, token, received, room, name, player_id, credentials, course if token.is_empty() else PackedByteArray(), capabilities, dial, password, queue, purpose, follows_course, min_players, host_starts, layout, player_data, racer_class)
