# Generated from sdk/src/wire/hello.ts. Edit that file, not this one.
## Who asks for a seat, and in which room.
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

var kind: _Protocol.Kind = _Protocol.Kind.RACE
var room: String = ""
var name: String = ""
var player_id: String = ""
var credentials: String = ""
## Deflated JSON: what the room's clients must agree on.
var outline: PackedByteArray = PackedByteArray()
