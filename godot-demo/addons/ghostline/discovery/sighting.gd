# Generated from sdk/src/discovery/sighting.ts. Edit that file, not this one.
## One server's reply to a query. docs/reference/transports.md has the bytes of both.
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _Sighting := preload("res://addons/ghostline/discovery/sighting.gd")

var server_id: int = 0
var server: GhostlineServer = GhostlineServer.new()
## Where the reply came from.
var source: String = ""
## How many queries have gone unanswered since.
var missed: int = 0

static func query() -> PackedByteArray:
	var bytes: PackedByteArray = _Protocol.DISCOVERY_MAGIC.to_ascii_buffer()
	bytes.append(_Protocol.DISCOVERY_QUERY)
	bytes.append(_Protocol.DISCOVERY_VERSION)
	# A server answers no shorter query, so that its reply is never the larger.
	while bytes.size() < _Protocol.DISCOVERY_QUERY_BYTES:
		bytes.append(0)
	return bytes

## Returns null for anything but a reply.
static func from_reply(bytes: PackedByteArray, sender: String) -> _Sighting:
	var magic: PackedByteArray = _Protocol.DISCOVERY_MAGIC.to_ascii_buffer()
	if bytes.size() <= magic.size() or bytes.size() > _Protocol.DISCOVERY_QUERY_BYTES:
		return null
	if bytes.decode_u32(0) != magic.decode_u32(0) or bytes[magic.size()] != _Protocol.DISCOVERY_REPLY:
		return null
	var reader: _Reader = _Reader.new()
	reader.open(bytes, magic.size() + 1, _Protocol.PROTOCOL_VERSION)
	if reader.u8() != _Protocol.DISCOVERY_VERSION:
		return null
	var reply: _ServerMessages.__Announcement = _ServerMessages.__Announcement.new(reader)
	var address: String = sender if reply.address == "" else reply.address
	if reader.failed or reply.port == 0 or not address.is_valid_ip_address():
		return null
	var authority: String = "[" + str(address) + "]:" + str(reply.port) if address.contains(":") else "" + str(address) + ":" + str(reply.port)
	var sighting: _Sighting = _Sighting.new()
	sighting.source = sender
	sighting.server_id = reply.server_id
	sighting.server.compatible = reply.protocol >= _Protocol.OLDEST_PROTOCOL_VERSION and reply.protocol <= _Protocol.PROTOCOL_VERSION
	sighting.server.racers = reply.racers
	sighting.server.name = reply.name.strip_escapes()
	sighting.server.url = "ws://" + str(authority)
	if reply.enet:
		sighting.server.enet_url = "enet://" + str(authority)
	return sighting

func looks_like(other: _Sighting) -> bool:
	var mine: GhostlineServer = server
	var theirs: GhostlineServer = other.server
	return (mine.name == theirs.name and mine.url == theirs.url and mine.enet_url == theirs.enet_url and mine.racers == theirs.racers and mine.compatible == theirs.compatible)
