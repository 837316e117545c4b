# Generated from sdk/src/link/dialer.ts. Edit that file, not this one.
## Connects, with back-off. A new attempt does not end the ones under way: a slow path needs a long timeout, and a
## path that has just come back needs a fresh attempt soon. The first to open wins.
extends RefCounted

const _Dialer := preload("res://addons/ghostline/link/dialer.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _Transport := preload("res://addons/ghostline/transport/transport.gd")

const CONNECT_TIMEOUT_SECONDS: float = 10.0

const FIRST_RETRY_SECONDS: float = 0.25

const LONGEST_RETRY_SECONDS: float = 2.0

var endpoint: _Endpoint
var attempts: Array[_Transport] = []
var deadlines: Array[float] = []
var next_attempt_at: float = 0.0
var retry_seconds: float = _Dialer.FIRST_RETRY_SECONDS

func _init(target: _Endpoint) -> void:
	endpoint = target

func is_idle() -> bool:
	return attempts.is_empty()

func attempt(now: float) -> void:
	attempts.append(endpoint.dial())
	deadlines.append(now + _Dialer.CONNECT_TIMEOUT_SECONDS)

func attempt_when_due(now: float) -> void:
	if now < next_attempt_at:
		return
	attempt(now)
	# Spreads the clients of one server that all lost it at once, and leaves the game's random numbers alone.
	var spread: float = 1.0 - (Time.get_ticks_usec() % 256) / 1024.0
	next_attempt_at = now + retry_seconds * spread
	retry_seconds = minf(2.0 * retry_seconds, _Dialer.LONGEST_RETRY_SECONDS)

## Returns a connection once one is open.
func poll(now: float) -> _Transport:
	var unasked: Array[PackedByteArray] = []
	for index in range(attempts.size() - 1, -1, -1):
		var transport: _Transport = attempts[index]
		var status: _Transport.Status = transport.poll(unasked)
		if status == _Transport.Status.CONNECTING and now < deadlines[index]:
			continue
		attempts.remove_at(index)
		deadlines.remove_at(index)
		# A server that refuses at once has answered too, and its reason is on the transport.
		if status == _Transport.Status.OPEN or transport.error_code != 0:
			cancel()
			return transport
		transport.abort()
	return null

func cancel() -> void:
	for transport: _Transport in attempts:
		transport.abort()
	attempts.clear()
	deadlines.clear()

## The link works, so the next loss starts from the shortest wait.
func reset() -> void:
	cancel()
	retry_seconds = _Dialer.FIRST_RETRY_SECONDS
