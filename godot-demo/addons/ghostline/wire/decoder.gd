# Generated from sdk/src/wire/decoder.ts. Edit that file, not this one.
## Turns a server's bytes into a message.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

var reader: _Reader = _Reader.new()

## Returns null for bytes that are no message of this version.
func decode(bytes: PackedByteArray, version: int) -> _ServerMessage:
	if bytes.is_empty():
		return null
	var reader: _Reader = self.reader
	reader.open(bytes, 1, version)
	var message: _ServerMessage = _ServerMessages.read(bytes[0], reader)
	if reader.failed:
		return null
	if not reader.can_grow:
		return null if reader.has_more() else message
	return _ServerMessage.new() if message == null else message
