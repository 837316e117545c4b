# Generated from sdk/src/channels/channel.ts. Edit that file, not this one.
## One thing about a racer's looks that its ghosts copy. The same class reads it on a racer and writes it on a ghost.
extends RefCounted

const _Channel := preload("res://addons/ghostline/channels/channel.gd")

## Names the channel on the wire.
var id: int = 0
## From the racer, or the ghost, to `node`.
var node_path: String = ""
var property: String = ""
var node: Node = null
## It can change in every state, so it waits for room in the byte budget.
var rationed: bool = false
## What a ghost shows until it is told otherwise. Empty if it must always be told.
var usual_bytes: PackedByteArray = PackedByteArray()
## What was last sent or written.
var bytes: PackedByteArray = PackedByteArray()

## An unbound channel of the same kind.
func twin() -> _Channel:
	return _Channel.new()

## Empty when there is nothing to tell.
func read() -> PackedByteArray:
	return PackedByteArray()

## Takes bytes from another player, which may be anything. True if `blend` has to finish the job.
func write(_bytes: PackedByteArray) -> bool:
	return false

## Covers `share` of the way that is left to the written value.
func blend(_share: float) -> void:
	pass
