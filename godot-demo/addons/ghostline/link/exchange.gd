# Generated from sdk/src/link/exchange.ts. Edit that file, not this one.
## What a seat sends, and when: sequenced messages until the server has counted them, and the heartbeat with them.
extends RefCounted

const _Agreement := preload("res://addons/ghostline/link/agreement.gd")
const _ClientMessage := preload("res://addons/ghostline/wire/client_message.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Exchange := preload("res://addons/ghostline/link/exchange.gd")
const _Heartbeat := preload("res://addons/ghostline/link/heartbeat.gd")
const _Outbox := preload("res://addons/ghostline/link/outbox.gd")
const _ServerClock := preload("res://addons/ghostline/clock/server_clock.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

const SLOW_ROUND_TRIP_SECONDS: float = 0.1

## Each is a call to the system, and a long outage leaves a thousand.
const MESSAGES_AT_ONCE: int = 48

var heartbeat: _Heartbeat
var outbox: _Outbox = _Outbox.new()
## How many sequenced messages have come from the server.
var received: int = 0
## Whether the clock has had a round trip.
var has_time: bool = false
var is_slow: bool = true
var agreement: _Agreement
var has_beat: bool = false

func _init(clock: _ServerClock, agreed: _Agreement) -> void:
	heartbeat = _Heartbeat.new(clock)
	agreement = agreed

## Starts on a new connection, from the server's count. Returns false if no honest server could have sent that.
func restart(counted: int) -> bool:
	if not outbox.acknowledge(counted):
		return false
	outbox.rewind()
	heartbeat.restart()
	return true

func add(message: _ClientMessage, now: float) -> void:
	if message.capability != "" and not agreement.allows(message.capability):
		return
	outbox.add(message.encode(agreement.version), now)
	if message.type != _ClientMessages.Type.STATES or not agreement.has("beat"):
		return
	has_beat = true
	heartbeat.note_beat(now)

func count_received() -> void:
	received += 1

## Returns false for a count that no honest server could have sent.
func take_pong(pong: _ServerMessages.__Pong, now: float) -> bool:
	if not outbox.acknowledge(pong.received):
		return false
	var trip: float = heartbeat.take_pong(pong, now)
	if trip < 0.0:
		return true
	has_time = true
	is_slow = trip > _Exchange.SLOW_ROUND_TRIP_SECONDS
	outbox.fit_window(trip)
	return true

## All that is to leave now, as the transport's messages.
func take_outgoing(now: float) -> Array[PackedByteArray]:
	var outgoing: Array[PackedByteArray] = []
	while outgoing.size() < _Exchange.MESSAGES_AT_ONCE and outbox.can_send():
		outgoing.append(outbox.take_next())
	# Only a pong opens the window again, so ask for one now.
	if outbox.has_unsent() and not outbox.can_send() and not heartbeat.is_waiting():
		heartbeat.hurry()
	var is_beat: bool = has_beat and outgoing.size() == 1 and not outbox.has_unsent()
	has_beat = false
	if not is_beat and now < heartbeat.overdue_at:
		return outgoing
	var timing: Array = heartbeat.take_due(now, received, agreement.version)
	if is_beat and not timing.is_empty():
		# The ping comes first, so that its pong can leave with the ghosts that these states release.
		timing.append(outgoing[0])
		outgoing[0] = _ClientMessages.__Bundle.new(timing).encode(agreement.version)
	else:
		outgoing.append_array(timing)
	return outgoing
