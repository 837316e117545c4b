# Generated from sdk/src/link/heartbeat.ts. Edit that file, not this one.
## Pings and echoes. While there is a beat they wait for it, since each message of their own would wake the radio.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Heartbeat := preload("res://addons/ghostline/link/heartbeat.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _ServerClock := preload("res://addons/ghostline/clock/server_clock.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

const MAX_UNANSWERED: int = 256

## The local time from which something must go, with a beat or alone.
var overdue_at: float = 0.0
var clock: _ServerClock
var next_ping_at: float = 0.0
var next_id: int = 0
## When each unanswered ping left, oldest first. The last one has the id before `next_id`.
var sent_at: Array[float] = []
## When each probe that is owed an echo was acted on, by its id.
var owed_since: Dictionary = {}
## Until then another beat is expected.
var beating_until: float = 0.0

func _init(server_clock: _ServerClock) -> void:
	clock = server_clock

func is_waiting() -> bool:
	return not sent_at.is_empty()

func note_beat(now: float) -> void:
	beating_until = now + _Protocol.BEAT_PATIENCE_SECONDS

func owe_echo(probe_id: int, now: float) -> void:
	owed_since.set(probe_id, now)
	overdue_at = beating_until

## The next ping does not wait for its turn, or for a beat.
func hurry() -> void:
	next_ping_at = 0.0
	overdue_at = 0.0

## The echoes that are owed, and a ping if one is due. They must leave now.
func take_due(now: float, received: int, version: int) -> Array[PackedByteArray]:
	var due: Array[PackedByteArray] = []
	for id: Variant in owed_since.keys():
		due.append(_ClientMessages.__Echo.new(id, now - owed_since.get(id)).encode(version))
	owed_since.clear()
	if now >= next_ping_at:
		if sent_at.size() == _Heartbeat.MAX_UNANSWERED:
			sent_at.remove_at(0)
		sent_at.append(now)
		next_ping_at = now + clock.ping_interval_seconds()
		due.append(_ClientMessages.__Ping.new(next_id, received).encode(version))
		next_id += 1
	overdue_at = maxf(next_ping_at, beating_until)
	return due

## Feeds the clock. Returns the round trip in seconds, or -1 for a pong that answers no ping.
func take_pong(pong: _ServerMessages.__Pong, now: float) -> float:
	var index: int = pong.id - next_id + sent_at.size()
	if index < 0 or index >= sent_at.size():
		return -1.0
	# A ping that the server held is as good as one sent that much later and answered at once.
	var sent: float = sent_at[index] + pong.held
	sent_at = sent_at.slice(index + 1)
	clock.add_round_trip(sent, pong.time, now)
	return now - sent

## A new connection answers none of the old one's pings.
func restart() -> void:
	sent_at.clear()
	owed_since.clear()
	hurry()
