# Generated from sdk/src/link/dialer.ts. Edit that file, not this one.
## Connects, in rounds that try each of the host's addresses, with back-off. A new attempt does not end the ones under
## way: a slow path needs a long timeout, and a path that has just come back needs a fresh attempt soon. The first to
## open wins.
extends RefCounted

const _AddressBook := preload("res://addons/ghostline/transport/address_book.gd")
const _Browser := preload("res://addons/ghostline/transport/browser.gd")
const _Dialer := preload("res://addons/ghostline/link/dialer.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _Transport := preload("res://addons/ghostline/transport/transport.gd")

const CONNECT_TIMEOUT_SECONDS: float = 10.0

const FIRST_RETRY_SECONDS: float = 0.25

const LONGEST_RETRY_SECONDS: float = 2.0

const NEXT_ADDRESS_SECONDS: float = 0.25

## A browser makes one handshake at a time, so there a stuck one must make way. These timeouts take turns.
const BROWSER_TIMEOUTS_SECONDS: Array[float] = [3.0, 3.0, 7.0]

## A first join is in less of a hurry than a racer, and does not pile attempts onto a slow path.
var is_joining: bool = true
var endpoint: _Endpoint
var attempts: Array[_Transport] = []
var deadlines: Array[float] = []
## The addresses that this round has yet to try, by their index.
var untried: Array[int] = []
var attempted_at: float = -INF
var next_round_at: float = 0.0
var retry_seconds: float = _Dialer.FIRST_RETRY_SECONDS
var browser_turn: int = 0

func _init(target: _Endpoint) -> void:
	endpoint = target

func is_ringing() -> bool:
	return not attempts.is_empty()

func is_idle() -> bool:
	return attempts.is_empty() and untried.is_empty() and not endpoint.book.is_waiting()

## Starts what is due. Without `may_retry`, only addresses that were not tried yet are.
func dial(now: float, may_retry: bool) -> void:
	var book: _AddressBook = endpoint.book
	if untried.is_empty() and may_retry and is_round_due(now):
		if book.addresses.is_empty() or attempted_at > -INF:
			book.look_up()
		begin_round(now)
	if book.poll():
		begin_round(now)
	if book.addresses.is_empty():
		untried.clear()
	if untried.is_empty():
		return
	if attempts.is_empty() or now >= attempted_at + _Dialer.NEXT_ADDRESS_SECONDS:
		attempt(now)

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
	untried.clear()
	endpoint.book.cancel()

## The server is there, so the next round comes at once and starts from the shortest wait.
func reset() -> void:
	cancel()
	next_round_at = 0.0
	retry_seconds = _Dialer.FIRST_RETRY_SECONDS
	browser_turn = 0

func is_round_due(now: float) -> bool:
	if now < next_round_at:
		return false
	if attempts.is_empty():
		return true
	return not _Browser.is_here() and (not is_joining or now >= attempted_at + _Dialer.LONGEST_RETRY_SECONDS)

func begin_round(now: float) -> void:
	untried = endpoint.dialling_order()
	# Spreads the clients of one server that all lost it at once, and leaves the game's random numbers alone.
	var spread: float = 1.0 - (Time.get_ticks_usec() % 256) / 1024.0
	next_round_at = now + retry_seconds * spread
	retry_seconds = minf(2.0 * retry_seconds, _Dialer.LONGEST_RETRY_SECONDS)

func attempt(now: float) -> void:
	attempts.append(endpoint.dial(untried[0]))
	untried.remove_at(0)
	attempted_at = now
	deadlines.append(now + next_timeout_seconds())

func next_timeout_seconds() -> float:
	if is_joining or not _Browser.is_here():
		return _Dialer.CONNECT_TIMEOUT_SECONDS
	browser_turn += 1
	return _Dialer.BROWSER_TIMEOUTS_SECONDS[(browser_turn - 1) % _Dialer.BROWSER_TIMEOUTS_SECONDS.size()]
