# Generated from sdk/src/transport/transport.ts. Edit that file, not this one.
## One connection that carries whole messages, reliably and in order. It starts to connect when it is made, and
## a failure shows as CLOSED in `poll`. This base is one that never opens.
extends RefCounted

const _Transport := preload("res://addons/ghostline/transport/transport.gd")

enum Status { CONNECTING, OPEN, CLOSED }

## The protocol's error code, if the server closed with one, or 0.
var error_code: int = 0
## The sentence that came with the code, where the transport can carry one.
var error_reason: String = ""

## Moves bytes, and appends the messages that have arrived.
func poll(_arrived: Array[PackedByteArray]) -> _Transport.Status:
	return _Transport.Status.CLOSED

## Only while OPEN. A message that cannot be sent closes the connection, so that none is ever skipped.
func send(_message: PackedByteArray) -> void:
	pass

## Closes once what was sent has gone out, provided that `poll` is still called.
func close() -> void:
	pass

## Closes now, without a word to the other side.
func abort() -> void:
	pass
