# Generated from sdk/src/session/readiness.ts. Edit that file, not this one.
## Keeps the server told of whether this player is ready for the next race.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Readiness := preload("res://addons/ghostline/session/readiness.gd")

enum Word { UNSAID = -1, NOT_READY = 0, READY = 1 }

var link: _Link
## The game's last `set_ready` for the coming race.
var chosen: int = _Readiness.Word.UNSAID
var sent: int = _Readiness.Word.NOT_READY

func _init(seat: _Link) -> void:
	link = seat

func choose(is_ready: bool) -> void:
	chosen = int(is_ready)

## The results clear it on the server, but a `ready` may have crossed them on the wire. So say it either way.
func forget() -> void:
	chosen = _Readiness.Word.UNSAID
	sent = _Readiness.Word.UNSAID

## Whether `tell` is about to say ready.
func is_due(by_default: bool) -> bool:
	var word: int = word_for(by_default)
	return word == _Readiness.Word.READY and word != sent and link.clock.is_synced()

## Due after each poll. A client is not ready before its clock is.
func tell(by_default: bool) -> void:
	var word: int = word_for(by_default)
	if word == sent or not link.clock.is_synced():
		return
	sent = word
	link.send(_ClientMessages.__Ready.new(word == _Readiness.Word.READY))

func word_for(by_default: bool) -> int:
	return int(by_default) if chosen == _Readiness.Word.UNSAID else chosen
