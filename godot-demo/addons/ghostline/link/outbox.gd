# Generated from sdk/src/link/outbox.ts. Edit that file, not this one.
## The sequenced messages that the server has not counted yet. Only a window of them is in flight, so that a backlog
## or the course's geometry never keeps a ping waiting long enough for the link to look dead.
extends RefCounted

const _Outbox := preload("res://addons/ghostline/link/outbox.gd")

const LEAST_WINDOW_BYTES: int = 8192

const GREATEST_WINDOW_BYTES: int = 131072

const QUICK_ROUND_TRIP_SECONDS: float = 0.5

const SLOW_ROUND_TRIP_SECONDS: float = 1.5

var messages: Array[PackedByteArray] = []
var queued_at: Array[float] = []
var acknowledged: int = 0
## The most messages that were ever sent, which the server's count cannot pass.
var ever_sent: int = 0
var in_flight: int = 0
var in_flight_bytes: int = 0
var window_bytes: int = _Outbox.LEAST_WINDOW_BYTES

func add(message: PackedByteArray, now: float) -> void:
	messages.append(message)
	queued_at.append(now)

func has_unsent() -> bool:
	return in_flight < messages.size()

func can_send() -> bool:
	return in_flight < messages.size() and in_flight_bytes < window_bytes

func take_next() -> PackedByteArray:
	var message: PackedByteArray = messages[in_flight]
	in_flight += 1
	in_flight_bytes += message.size()
	ever_sent = maxi(ever_sent, acknowledged + in_flight)
	return message

## Takes the server's count. Returns false if no honest server could have sent it.
func acknowledge(received: int) -> bool:
	if received < acknowledged or received > ever_sent:
		return false
	var count: int = received - acknowledged
	for index in range(mini(count, in_flight)):
		in_flight_bytes -= messages[index].size()
	in_flight = maxi(0, in_flight - count)
	messages = messages.slice(count)
	queued_at = queued_at.slice(count)
	acknowledged = received
	return true

func fit_window(round_trip_seconds: float) -> void:
	if round_trip_seconds > _Outbox.SLOW_ROUND_TRIP_SECONDS:
		window_bytes = maxi(window_bytes >> 1, _Outbox.LEAST_WINDOW_BYTES)
	elif round_trip_seconds < _Outbox.QUICK_ROUND_TRIP_SECONDS and has_unsent():
		window_bytes = mini(window_bytes * 2, _Outbox.GREATEST_WINDOW_BYTES)

func open_window() -> void:
	window_bytes = _Outbox.GREATEST_WINDOW_BYTES

## A new connection: whatever was in flight is to be sent again.
func rewind() -> void:
	in_flight = 0
	in_flight_bytes = 0
	window_bytes = _Outbox.LEAST_WINDOW_BYTES

func backlog_seconds(now: float) -> float:
	return 0.0 if queued_at.is_empty() else now - queued_at[0]
