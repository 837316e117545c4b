# Generated from sdk/src/link/link.ts. Edit that file, not this one.
## A seat on a server, kept across connections: hello, pings, sequencing and resume. It knows nothing of racing.
##
## DIALING → GREETING → OPEN ⇄ STALLED. A lost connection leads back to DIALING, and any state to LEAVING or CLOSED.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Dialer := preload("res://addons/ghostline/link/dialer.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _Heartbeat := preload("res://addons/ghostline/link/heartbeat.gd")
const _Hello := preload("res://addons/ghostline/wire/hello.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Outbox := preload("res://addons/ghostline/link/outbox.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _ServerClock := preload("res://addons/ghostline/clock/server_clock.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _Transport := preload("res://addons/ghostline/transport/transport.gd")

const SILENCE_SECONDS: float = 4.0

const GREETING_SECONDS: float = 10.0

## As long as the server keeps a seat.
const OUTAGE_SECONDS: float = 125.0

const LEAVING_SECONDS: float = 2.0

const SLOW_ROUND_TRIP_SECONDS: float = 0.1

## Of a longer frame only this much counts: time in which the game was frozen is not silence.
const LONGEST_FRAME_SECONDS: float = 0.5

enum State {
	DIALING,
	GREETING,
	OPEN,
	## The server has gone silent. The old connection may yet recover while a new one is dialled.
	STALLED,
	LEAVING,
	CLOSED,
}

var state: State = _Link.State.DIALING
var clock: _ServerClock = _ServerClock.new()
## Whether the clock has had a round trip.
var has_time: bool = false
## -1 until the server has given a seat.
var seat_id: int = -1
## Messages for the owner to act on and remove, each delivered once and in order. It echoes the probes.
var inbox: Array[PackedByteArray] = []
## Why the link is CLOSED. The code is 0 after `leave`.
var error_code: int = 0
var error_reason: String = ""
var bytes_sent: int = 0
var bytes_received: int = 0
## The local time of the last `poll`.
var polled_at: float = _Link.local_time()
## Seconds for which the game has been running. Every timeout is on this clock.
var awake: float = 0.0
var endpoint: _Endpoint
var hello: _Hello
var dialer: _Dialer
var heartbeat: _Heartbeat
var transport: _Transport = null
var outbox: _Outbox = _Outbox.new()
var reader: _Reader = _Reader.new()
var decoder: _ServerMessages = _ServerMessages.new()
var arrived: Array[PackedByteArray] = []
var token: PackedByteArray = PackedByteArray()
var received: int = 0
var is_slow: bool = true
var heard_at: float = 0.0
var entered_at: float = 0.0

func _init(target: _Endpoint, who: _Hello) -> void:
	endpoint = target
	hello = who
	heartbeat = _Heartbeat.new(clock)
	dialer = _Dialer.new(target)
	dialer.attempt(0.0)

## Monotonic seconds.
static func local_time() -> float:
	return Time.get_ticks_usec() / 1000000.0

func poll() -> void:
	var is_lost: bool = transport != null and transport.poll(arrived) == _Transport.Status.CLOSED
	# Read after the socket, so that no message seems to have come sooner than it did.
	var now: float = Time.get_ticks_usec() / 1000000.0
	awake += minf(now - polled_at, _Link.LONGEST_FRAME_SECONDS)
	polled_at = now
	if not arrived.is_empty():
		for message: PackedByteArray in arrived:
			receive(message)
		arrived.clear()
	if is_lost and transport != null:
		end_connection(transport.error_code, transport.error_reason)
	if state != _Link.State.OPEN:
		work_toward_open()
	elif awake - heard_at > _Link.SILENCE_SECONDS:
		enter(_Link.State.STALLED)
	if now >= heartbeat.next_ping_at and is_welcomed():
		ping()

## A sequenced message arrives once and in order, whatever happens to the connection. Any other may be lost.
func send(message: PackedByteArray) -> void:
	if message[0] >= _Protocol.FIRST_SEQUENCED_TYPE:
		outbox.add(message, polled_at)
		if is_welcomed():
			flush()
	elif is_welcomed():
		transmit(message)

## Answers a probe from the inbox. That is left to the owner, to show that it acts on what it is told.
func echo(probe: PackedByteArray) -> void:
	reader.open(probe)
	send(_ClientMessages.echo(reader.unsigned()))

## Gives up the seat. Poll until CLOSED, so that the server hears of it.
func leave() -> void:
	if state >= _Link.State.LEAVING:
		return
	if transport == null:
		fail(0, "")
		return
	dialer.cancel()
	transmit(_ClientMessages.leave())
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

## The server's bytes are no message, so nothing more that it says can be trusted.
func reject(message: PackedByteArray) -> void:
	var what: String = "an empty message" if message.is_empty() else "a malformed message of type " + str(message[0])
	inbox.clear()
	leave()
	fail(_Protocol.MALFORMED, "" + str(endpoint.url) + " sent " + str(what) + ". Check that it is a Ghostline server of protocol " + str(_Protocol.VERSION) + ".")

## A pong or a probe is timed by the frame that reads it, and a slow path lets few of them through unhindered.
func needs_every_frame() -> bool:
	return is_slow or heartbeat.is_waiting()

func backlog_seconds() -> float:
	return outbox.backlog_seconds(polled_at)

func is_welcomed() -> bool:
	return state == _Link.State.OPEN or state == _Link.State.STALLED

func enter(next: State) -> void:
	state = next
	entered_at = awake

func work_toward_open() -> void:
	var waited: float = awake - entered_at
	if state >= _Link.State.LEAVING:
		if waited > _Link.LEAVING_SECONDS:
			fail(0, "")
	elif awake - heard_at > _Link.OUTAGE_SECONDS:
		var reason: String = "" + str(endpoint.url) + " could not be reached for two minutes, so the seat is gone."
		fail(_Protocol.CONNECTION_LOST, "" + str(reason) + " Check the network and join again.")
	elif state != _Link.State.GREETING:
		dial()
	elif waited > _Link.GREETING_SECONDS:
		end_connection(0, "")

func dial() -> void:
	if seat_id >= 0:
		dialer.attempt_when_due(awake)
	var opened: _Transport = dialer.poll(awake)
	if opened != null:
		drop_transport()
		transport = opened
		enter(_Link.State.GREETING)
		transmit(_ClientMessages.hello(hello, token, received))
	elif seat_id < 0 and dialer.is_idle():
		end_connection(0, "")

func end_connection(code: int, reason: String) -> void:
	if state == _Link.State.LEAVING:
		fail(0, "")
	elif code > 0 and code < _Protocol.RECONNECT:
		fail(code, "The server ended the connection with error code " + str(code) + "." if reason == "" else reason)
	elif seat_id < 0:
		fail(_Protocol.UNREACHABLE, endpoint.unreachable_message())
	else:
		drop_transport()
		enter(_Link.State.DIALING)

func drop_transport() -> void:
	if transport != null:
		transport.abort()
	transport = null

func receive(message: PackedByteArray) -> void:
	if transport == null or state == _Link.State.LEAVING:
		return
	bytes_received += message.size()
	var type: int = 0 if message.is_empty() else message[0]
	if type == _ServerMessages.Type.PONG or type == _ServerMessages.Type.PROBE:
		if state == _Link.State.GREETING or not take_timing(type, message):
			reject(message)
	elif type <= _ServerMessages.Type.BYE:
		if not take_greeting(type, decoder.decode(message)):
			reject(message)
	elif state != _Link.State.GREETING:
		if type >= _Protocol.FIRST_SEQUENCED_TYPE:
			received += 1
		inbox.append(message)
	elif type != _ServerMessages.Type.GHOSTS:
		reject(message)

## Takes `welcome` or `bye`. Returns false for one that is malformed or out of place.
func take_greeting(type: int, fields: Dictionary) -> bool:
	if fields.is_empty():
		return false
	if type == _ServerMessages.Type.BYE:
		end_connection(fields.get("code"), fields.get("reason"))
		return true
	if state != _Link.State.GREETING or not outbox.acknowledge(fields.get("received")):
		return false
	seat_id = fields.get("racer_id")
	token = fields.get("token")
	outbox.rewind()
	heartbeat.restart()
	note_answer()
	return true

## Takes a pong or a probe, which come too often to be made into dictionaries. Returns false for a malformed one.
func take_timing(type: int, message: PackedByteArray) -> bool:
	var reader: _Reader = self.reader
	reader.open(message)
	var id: int = reader.unsigned()
	var server_time: float = reader.f64()
	var counted: int = reader.unsigned() if type == _ServerMessages.Type.PONG else 0
	if reader.failed or reader.has_more():
		return false
	if type == _ServerMessages.Type.PROBE:
		clock.add_probe(server_time, polled_at)
		inbox.append(message)
		return true
	if not outbox.acknowledge(counted):
		return false
	var trip: float = heartbeat.pong(id, server_time, polled_at)
	if trip >= 0.0:
		has_time = true
		is_slow = trip > _Link.SLOW_ROUND_TRIP_SECONDS
		outbox.fit_window(trip)
	dialer.reset()
	note_answer()
	return true

func note_answer() -> void:
	heard_at = awake
	enter(_Link.State.OPEN)
	flush()

func flush() -> void:
	while outbox.can_send():
		transmit(outbox.take_next())
	# Only a pong opens the window again, so ask for one now.
	if outbox.has_unsent() and not heartbeat.is_waiting():
		ping()

func ping() -> void:
	transmit(_ClientMessages.ping(heartbeat.ping(_Link.local_time()), received))

func transmit(message: PackedByteArray) -> void:
	if transport == null:
		return
	bytes_sent += message.size()
	transport.send(message)
