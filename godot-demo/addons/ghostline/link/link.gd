# Generated from sdk/src/link/link.ts. Edit that file, not this one.
## A seat on a server, kept across connections: it dials, greets, resumes and gives up. It knows nothing of racing.
##
## DIALING → GREETING → OPEN ⇄ STALLED. A lost connection leads back to DIALING, and any state to LEAVING or CLOSED.
extends RefCounted

const _Agreement := preload("res://addons/ghostline/link/agreement.gd")
const _ClientMessage := preload("res://addons/ghostline/wire/client_message.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Decoder := preload("res://addons/ghostline/wire/decoder.gd")
const _Dialer := preload("res://addons/ghostline/link/dialer.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _Exchange := preload("res://addons/ghostline/link/exchange.gd")
const _FirstJoin := preload("res://addons/ghostline/link/first_join.gd")
const _Hello := preload("res://addons/ghostline/wire/hello.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _ServerClock := preload("res://addons/ghostline/clock/server_clock.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _Transport := preload("res://addons/ghostline/transport/transport.gd")

const SILENCE_SECONDS: float = 4.0

const RESUME_SECONDS: float = 10.0

## A join waits this much longer than the server waits for a login check, so that the server's answer comes first.
const JOIN_MARGIN_SECONDS: float = 3.0

const LEAVING_SECONDS: float = 2.0

## Of a longer frame only this much counts: time in which the game was frozen is not silence.
const LONGEST_FRAME_SECONDS: float = 0.5

## What has piled up for a frozen game is read over many polls. Each takes the most that any of these allows.
const MESSAGES_A_POLL: int = 6

const MESSAGES_A_SECOND: float = 360.0

const BACKLOG_SHARE: float = 0.01

enum State {
	DIALING,
	GREETING,
	OPEN,
	## The server has gone silent. The old connection may yet recover while a new one is dialled.
	STALLED,
	LEAVING,
	CLOSED,
}

var state: _Link.State = _Link.State.DIALING
var clock: _ServerClock = _ServerClock.new()
var agreement: _Agreement
## -1 until the server has given a seat.
var seat_id: int = -1
## Messages for the owner to act on and remove, each delivered once and in order. It echoes the probes.
var inbox: Array[_ServerMessage] = []
## Why the link is CLOSED. The code is 0 after `leave`.
var error_code: int = 0
var error_reason: String = ""
var bytes_sent: int = 0
var bytes_received: int = 0
## The local time of the last `poll`.
var polled_at: float = read_time()
## Seconds for which the game has been running. Every timeout is on this clock.
var awake: float = 0.0
var endpoint: _Endpoint
var hello: _Hello
var dialer: _Dialer
var first_join: _FirstJoin
var exchange: _Exchange
var transport: _Transport = null
var decoder: _Decoder = _Decoder.new()
## Sent before the first welcome, which says how to encode them.
var early: Array[_ClientMessage] = []
var arrived: Array[PackedByteArray] = []
## The transport has closed. What came before that is read first.
var is_lost: bool = false
## Between the two polls before. One long gap is a freeze, and two are a slow game.
var last_gap: float = 0.0
var is_sending_backlog: bool = false
var token: PackedByteArray = PackedByteArray()
var dials: int = 0
var heard_at: float = 0.0
var entered_at: float = 0.0

func _init(target: _Endpoint, who: _Hello) -> void:
	endpoint = target
	hello = who
	agreement = _Agreement.new(target.url)
	exchange = _Exchange.new(clock, agreement)
	dialer = _Dialer.new(target)
	first_join = _FirstJoin.new(target, dialer, 0.0)

## Monotonic seconds.
static func local_time() -> float:
	return Time.get_ticks_usec() / 1000000.0

## A test of the clock replaces it.
func read_time() -> float:
	return _Link.local_time()

func poll() -> void:
	if transport != null and not is_lost:
		is_lost = transport.poll(arrived) == _Transport.Status.CLOSED
	# Read after the socket, so that no message seems to have come sooner than it did.
	var now: float = read_time()
	var gap: float = minf(now - polled_at, _Link.LONGEST_FRAME_SECONDS)
	awake += gap
	polled_at = now
	if not arrived.is_empty():
		read_arrived(minf(gap, last_gap))
	last_gap = gap
	if is_lost and arrived.is_empty() and transport != null:
		end_connection(transport.error_code, transport.error_reason)
	if state != _Link.State.OPEN:
		work_toward_open()
	elif awake - heard_at > _Link.SILENCE_SECONDS:
		enter(_Link.State.STALLED)
	if now >= exchange.heartbeat.overdue_at or is_sending_backlog:
		flush()

## For a sequenced message, which arrives once and in order, whatever happens to the connection.
func send(message: _ClientMessage) -> void:
	if seat_id < 0:
		early.append(message)
	else:
		exchange.add(message, polled_at)
	flush()

## Answers a probe from the inbox. That is left to the owner, to show that it acts on what it is told.
func echo(probe: _ServerMessages.__Probe) -> void:
	var now: float = read_time()
	exchange.heartbeat.owe_echo(probe.id, now)
	if now >= exchange.heartbeat.overdue_at:
		flush()

## Lets a large message or many go at once, ahead of a `leave`.
func open_window() -> void:
	exchange.outbox.open_window()

## Gives up the seat. Poll until CLOSED, so that the server hears of it.
func leave() -> void:
	if state >= _Link.State.LEAVING:
		return
	if transport == null:
		fail(0, "")
		return
	dialer.cancel()
	transmit(_ClientMessages.__Leave.new().encode(agreement.version))
	transport.close()
	enter(_Link.State.LEAVING)

func fail(code: int, reason: String) -> void:
	if state == _Link.State.CLOSED:
		return
	dialer.cancel()
	drop_transport()
	error_code = code
	error_reason = reason
	enter(_Link.State.CLOSED)

## The owner finds a message senseless, so nothing more that the server says can be trusted.
func reject(message: _ServerMessage) -> void:
	inbox.clear()
	give_up_on("a malformed message of type " + str(message.type))

func has_time() -> bool:
	return exchange.has_time

## A pong or a probe is timed by the frame that reads it, and a slow path lets few of them through unhindered.
func needs_every_frame() -> bool:
	return not arrived.is_empty() or exchange.is_slow or exchange.heartbeat.is_waiting()

func backlog_seconds() -> float:
	return exchange.outbox.backlog_seconds(polled_at)

func enter(next: _Link.State) -> void:
	state = next
	entered_at = awake

func work_toward_open() -> void:
	var waited: float = awake - entered_at
	if state >= _Link.State.LEAVING:
		if waited > _Link.LEAVING_SECONDS:
			fail(0, "")
	elif awake - heard_at > _Protocol.SEAT_KEPT_SECONDS:
		var reason: String = "" + str(endpoint.url) + " could not be reached for two minutes, so the seat is gone."
		fail(_Protocol.ErrorCode.CONNECTION_LOST, "" + str(reason) + " Check the network and join again.")
	elif state != _Link.State.GREETING:
		dial()
	elif waited > greeting_seconds():
		end_connection(0, "")

func greeting_seconds() -> float:
	return _Protocol.HANDSHAKE_SECONDS + _Link.JOIN_MARGIN_SECONDS if seat_id < 0 else _Link.RESUME_SECONDS

func dial() -> void:
	var opened: _Transport = dialer.poll(awake)
	if opened != null:
		greet(opened)
	elif seat_id >= 0:
		dialer.dial(awake, true)
	elif not first_join.go_on(awake):
		fail(_Protocol.ErrorCode.UNREACHABLE, first_join.explanation())

func greet(opened: _Transport) -> void:
	drop_transport()
	transport = opened
	enter(_Link.State.GREETING)
	dials += 1
	var version: int = agreement.version
	transmit(hello.to_message(version, token, exchange.received, dials).encode(version))

func end_connection(code: int, reason: String) -> void:
	var may_be_old: bool = code == _Protocol.ErrorCode.VERSION_MISMATCH or code == _Protocol.ErrorCode.MALFORMED
	if state == _Link.State.LEAVING:
		fail(0, "")
	elif may_be_old and seat_id < 0 and agreement.step_down():
		dial_older_server()
	elif code > 0 and code < _Protocol.ErrorCode.RECONNECT:
		fail(code, "The server ended the connection with error code " + str(code) + "." if reason == "" else reason)
	else:
		if code == _Protocol.ErrorCode.RECONNECT:
			first_join.cause = reason
		drop_transport()
		enter(_Link.State.DIALING)

func dial_older_server() -> void:
	drop_transport()
	if not is_server_fit():
		return
	enter(_Link.State.DIALING)
	dialer.reset()
	first_join = _FirstJoin.new(endpoint, dialer, awake)

## Fails the join if it is not.
func is_server_fit() -> bool:
	var problem: String = agreement.problem_with(hello.required)
	if problem != "":
		give_up(_Protocol.ErrorCode.VERSION_MISMATCH, problem)
	return problem == ""

func give_up_on(what: String) -> void:
	var cure: String = "Check that it is a Ghostline server of protocol " + str(_Protocol.OLDEST_PROTOCOL_VERSION) + " or later."
	give_up(_Protocol.ErrorCode.MALFORMED, "" + str(endpoint.url) + " sent " + str(what) + ". " + str(cure))

func give_up(code: int, reason: String) -> void:
	if transport != null:
		leave()
	fail(code, reason)

func drop_transport() -> void:
	if transport != null:
		transport.abort()
	transport = null
	is_lost = false
	# The server sends again what it must.
	arrived.clear()

func read_arrived(seconds: float) -> void:
	var allowed: float = maxf(seconds * _Link.MESSAGES_A_SECOND, arrived.size() * _Link.BACKLOG_SHARE)
	var count: int = maxi(_Link.MESSAGES_A_POLL, ceili(allowed))
	var due: Array = arrived.slice(0, count)
	arrived = arrived.slice(count)
	for bytes: PackedByteArray in due:
		bytes_received += bytes.size()
		receive(bytes, false)

func receive(bytes: PackedByteArray, is_bundled: bool) -> void:
	if transport == null or state == _Link.State.LEAVING:
		return
	var message: _ServerMessage = decoder.decode(bytes, agreement.version)
	if message == null or not take(message, is_bundled, bytes[0] >= _Protocol.FIRST_SEQUENCED_TYPE):
		give_up_on("an empty message" if bytes.is_empty() else "a malformed message of type " + str(bytes[0]))

## Returns false for a message that is out of place.
func take(message: _ServerMessage, is_bundled: bool, is_sequenced: bool) -> bool:
	var type: int = message.type
	if type == _ServerMessages.Type.BYE:
		end_connection((message).code, (message).reason)
	elif state == _Link.State.GREETING:
		if type == _ServerMessages.Type.WELCOME:
			return take_welcome(message)
		var is_list: bool = type == _ServerMessages.Type.ROOM_LIST and hello.purpose == _Protocol.Purpose.LIST
		if is_list:
			inbox.append(message)
		# Over ENet, ghosts can overtake the welcome.
		return is_list or type == _ServerMessages.Type.GHOSTS
	elif type == _ServerMessages.Type.BUNDLE and not is_bundled:
		for bytes: PackedByteArray in (message).messages:
			receive(bytes, true)
	elif type == _ServerMessages.Type.PONG:
		if not exchange.take_pong(message, polled_at):
			return false
		dialer.reset()
		note_answer()
	elif type == _ServerMessages.Type.WELCOME or type == _ServerMessages.Type.BUNDLE:
		return false
	else:
		if is_sequenced:
			exchange.count_received()
		if type == _ServerMessages.Type.PROBE:
			clock.add_probe((message).time, polled_at)
		if type != 0:
			inbox.append(message)
	return true

func take_welcome(welcome: _ServerMessages.__Welcome) -> bool:
	if not agreement.settle(welcome.version, welcome.capabilities):
		return false
	if not exchange.restart(welcome.received):
		return false
	if not is_server_fit():
		return true
	for capability: String in hello.wanted:
		agreement.allows(capability)
	seat_id = welcome.racer_id
	dialer.is_joining = false
	token = welcome.token
	for message: _ClientMessage in early:
		exchange.add(message, polled_at)
	early.clear()
	note_answer()
	return true

func note_answer() -> void:
	heard_at = awake
	enter(_Link.State.OPEN)
	flush()

func flush() -> void:
	if state != _Link.State.OPEN and state != _Link.State.STALLED:
		return
	for bytes: PackedByteArray in exchange.take_outgoing(read_time()):
		transmit(bytes)
	is_sending_backlog = exchange.outbox.can_send()

func transmit(message: PackedByteArray) -> void:
	if transport == null:
		return
	bytes_sent += message.size()
	transport.send(message)
