# Generated from sdk/src/link/heartbeat.ts. Edit that file, not this one.
## Numbers the pings, and feeds their answers to the clock.
extends RefCounted

const _Heartbeat := preload("res://addons/ghostline/link/heartbeat.gd")
const _ServerClock := preload("res://addons/ghostline/clock/server_clock.gd")

const MAX_UNANSWERED: int = 256

var next_ping_at: float = 0.0
var clock: _ServerClock
var next_id: int = 0
## When each unanswered ping left, oldest first. The last one has the id before `next_id`.
var sent_at: Array[float] = []

func _init(server_clock: _ServerClock) -> void:
	clock = server_clock

func is_waiting() -> bool:
	return not sent_at.is_empty()

## Returns the id of a ping that leaves now.
func ping(now: float) -> int:
	if sent_at.size() == _Heartbeat.MAX_UNANSWERED:
		sent_at.remove_at(0)
	sent_at.append(now)
	next_ping_at = now + clock.ping_interval_seconds()
	next_id += 1
	return next_id - 1

## Returns the round trip in seconds, or -1 for a pong that answers no ping.
func pong(id: int, server_time: float, now: float) -> float:
	var index: int = id - next_id + sent_at.size()
	if index < 0 or index >= sent_at.size():
		return -1.0
	var sent: float = sent_at[index]
	sent_at = sent_at.slice(index + 1)
	clock.add_round_trip(sent, server_time, now)
	return now - sent

## A new connection answers none of the old one's pings.
func restart() -> void:
	sent_at.clear()
	next_ping_at = 0.0
