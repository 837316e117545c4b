# Generated from sdk/src/verify/track.ts. Edit that file, not this one.
## A whole number at each step, kept as its changes. It starts at 0.
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Writer := preload("res://addons/ghostline/wire/writer.gd")

var value: int = 0
var changed_at: int = 0
# Apart, because like bytes deflate better.
var gaps: _Writer = _Writer.new(0, _Protocol.PROTOCOL_VERSION)
var differences: _Writer = _Writer.new(0, _Protocol.PROTOCOL_VERSION)

func note(step: int, next: int) -> void:
	if next == value:
		return
	gaps.unsigned(step - changed_at)
	differences.signed(next - value)
	changed_at = step
	value = next

func write(writer: _Writer) -> void:
	writer.blob(gaps.bytes.slice(1))
	writer.blob(differences.bytes.slice(1))
