# Generated from sdk/src/transport/enet_transport.ts. Edit that file, not this one.
## `enet://`.
extends "res://addons/ghostline/transport/transport.gd"

const _Authority := preload("res://addons/ghostline/transport/authority.gd")
const _EnetTransport := preload("res://addons/ghostline/transport/enet_transport.gd")

const DEFAULT_PORT: int = 7480

const CHANNELS: int = 2

const RELIABLE_CHANNEL: int = 0

const FLAG_RELIABLE: int = 1

const EVENT_CONNECT: int = 1

const EVENT_DISCONNECT: int = 2

const EVENT_RECEIVE: int = 3

## Longer than a seat is kept: the link decides when a connection is dead.
const TIMEOUT_MILLISECONDS: int = 130000

const THROTTLE_INTERVAL_MILLISECONDS: int = 5000

const FULL_THROTTLE: int = 32

## The rest wait for the next frame, so that a flood cannot freeze the game.
const MAX_EVENTS_PER_POLL: int = 4096

var status: _Transport.Status = _Transport.Status.CLOSED
var host: RefCounted = null
var peer: RefCounted = null
var port: int = _EnetTransport.DEFAULT_PORT
## The query for the host's address while it is under way, or -1.
var lookup: int = -1
var is_closing: bool = false

## A browser has no UDP, whichever classes the engine was built with.
static func is_available() -> bool:
	return ClassDB.class_exists("ENetConnection") and not OS.has_feature("web")

func open(url: String, _room: String, _tls_options: TLSOptions) -> void:
	if not _EnetTransport.is_available():
		return
	var authority: _Authority = _Authority.new(url, _EnetTransport.DEFAULT_PORT)
	port = authority.port
	if authority.host.is_valid_ip_address():
		connect_to(authority.host)
		return
	# ENet's own lookup would freeze the game for as long as a dead network keeps it waiting.
	lookup = IP.resolve_hostname_queue_item(authority.host, IP.TYPE_ANY)
	if lookup >= 0:
		status = _Transport.Status.CONNECTING

func poll(arrived: Array[PackedByteArray]) -> _Transport.Status:
	if lookup >= 0:
		await_address()
	for _count in range(_EnetTransport.MAX_EVENTS_PER_POLL):
		if host == null or peer == null:
			break
		var event: Array = (host).service()
		var type: int = event[0]
		if type == _EnetTransport.EVENT_RECEIVE:
			arrived.append((peer).get_packet())
		elif type == _EnetTransport.EVENT_DISCONNECT:
			error_code = event[2]
			abort()
		else:
			# An error, such as a network that is down, may pass. If it does not, the link notices the silence.
			if type == _EnetTransport.EVENT_CONNECT:
				take_connection(peer)
			break
	return status

func send(message: PackedByteArray) -> void:
	if host == null or peer == null or is_closing:
		return
	if (peer).send(_EnetTransport.RELIABLE_CHANNEL, message, _EnetTransport.FLAG_RELIABLE) != 0:
		abort()
	else:
		(host).flush()

func close() -> void:
	is_closing = true
	if peer != null and status == _Transport.Status.OPEN:
		(peer).peer_disconnect_later(0)
	else:
		abort()

func abort() -> void:
	end_lookup()
	if peer != null:
		if status == _Transport.Status.OPEN and (peer).is_active():
			(peer).peer_disconnect_now(0)
	peer = null
	host = null
	status = _Transport.Status.CLOSED

func await_address() -> void:
	if IP.get_resolve_item_status(lookup) == IP.RESOLVER_STATUS_WAITING:
		return
	var chosen: String = ""
	if IP.get_resolve_item_status(lookup) == IP.RESOLVER_STATUS_DONE:
		# UDP gets no refusal to fall back on, and a server, like some builds of ENet, more often has IPv4.
		for found: Variant in IP.get_resolve_item_addresses(lookup):
			var address: String = str(found)
			if chosen == "" or (chosen.contains(":") and not address.contains(":")):
				chosen = address
	abort()
	if chosen != "":
		connect_to(chosen)

func end_lookup() -> void:
	if lookup >= 0:
		IP.erase_resolve_item(lookup)
	lookup = -1

func connect_to(address: String) -> void:
	var created: Variant = ClassDB.instantiate("ENetConnection")
	if created.create_host(1, _EnetTransport.CHANNELS) != 0:
		return
	host = created
	peer = created.connect_to_host(address, port, _EnetTransport.CHANNELS)
	if peer != null:
		status = _Transport.Status.CONNECTING

func take_connection(connected: Variant) -> void:
	status = _Transport.Status.OPEN
	var timeout: int = _EnetTransport.TIMEOUT_MILLISECONDS
	connected.set_timeout(timeout, timeout, timeout)
	connected.ping_interval(timeout)
	# ENet takes a hotspot's jitter for congestion, and then drops ghosts and holds back states. This sets both ends.
	connected.throttle_configure(_EnetTransport.THROTTLE_INTERVAL_MILLISECONDS, _EnetTransport.FULL_THROTTLE, 0)
