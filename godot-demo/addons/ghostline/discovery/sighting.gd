# Generated from sdk/src/discovery/sighting.ts. Edit that file, not this one.
## One server's reply to a query. docs/discovery.md has the bytes of both.
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _Sighting := preload("res://addons/ghostline/discovery/sighting.gd")

const MAGIC: String = "GHLN"

const QUERY: int = 1

const REPLY: int = 2

const VERSION: int = 1

## A server answers no shorter query, so that its reply is never the larger.
const QUERY_BYTES: int = 256

var server_id: int = 0
var server: GhostlineServer = GhostlineServer.new()
## Where the reply came from.
var source: String = ""
## How many queries have gone unanswered since.
var missed: int = 0

static func query() -> PackedByteArray:
	var bytes: PackedByteArray = _Sighting.MAGIC.to_ascii_buffer()
	bytes.append(_Sighting.QUERY)
	bytes.append(_Sighting.VERSION)
	while bytes.size() < _Sighting.QUERY_BYTES:
		bytes.append(0)
	return bytes

## Returns null for anything but a reply.
static func from_reply(bytes: PackedByteArray, sender: String) -> _Sighting:
	var magic: PackedByteArray = _Sighting.MAGIC.to_ascii_buffer()
	if bytes.size() <= magic.size() or bytes.size() > _Sighting.QUERY_BYTES:
		return null
	if bytes.decode_u32(0) != magic.decode_u32(0) or bytes[magic.size()] != _Sighting.REPLY:
		return null
	var reader: _Reader = _Reader.new()
	reader.open(bytes.slice(magic.size()))
	if reader.u8() != _Sighting.VERSION:
		return null
	var sighting: _Sighting = _Sighting.new()
	sighting.source = sender
	sighting.server.compatible = reader.u8() == _Protocol.VERSION
	sighting.server_id = reader.u32()
	var port: int = reader.u16()
	var has_enet: bool = reader.choice(0, 1) == 1
	sighting.server.racers = reader.unsigned()
	var stated: String = reader.text()
	sighting.server.name = reader.text().strip_escapes()
	var address: String = sender if stated == "" else stated
	if reader.failed or port == 0 or not address.is_valid_ip_address():
		return null
	var authority: String = "[" + str(address) + "]:" + str(port) if address.contains(":") else "" + str(address) + ":" + str(port)
	sighting.server.url = "ws://" + str(authority)
	if has_enet:
		sighting.server.enet_url = "enet://" + str(authority)
	return sighting

func looks_like(other: _Sighting) -> bool:
	var mine: GhostlineServer = server
	var theirs: GhostlineServer = other.server
	return (mine.name == theirs.name and mine.url == theirs.url and mine.enet_url == theirs.enet_url and mine.racers == theirs.racers and mine.compatible == theirs.compatible)
