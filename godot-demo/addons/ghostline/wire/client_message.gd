# Generated from sdk/src/wire/client_message.ts. Edit that file, not this one.
## Each class of `_ClientMessages` extends it.
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Writer := preload("res://addons/ghostline/wire/writer.gd")

var type: int = 0
## What the server must support to be sent it, or "".
var capability: String = ""

func encode(version: int = _Protocol.PROTOCOL_VERSION) -> PackedByteArray:
	var writer: _Writer = _Writer.new(type, version)
	write(writer)
	return writer.bytes

func write(_writer: _Writer) -> void:
	pass

## How an outline and geometry travel.
static func deflated_json(value: Dictionary) -> PackedByteArray:
	return JSON.stringify(value, "", false, true).to_utf8_buffer().compress(FileAccess.COMPRESSION_DEFLATE)
