# Generated from sdk/src/transport/enet_transport.ts. Edit that file, not this one.
## `enet://`.
extends "res://addons/ghostline/transport/transport.gd"

const _Browser := preload("res://addons/ghostline/transport/browser.gd")
const _EnetTransport := preload("res://addons/ghostline/transport/enet_transport.gd")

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

## Godot prints an error for each IPv6 address if its ENet has only IPv4, as Debian's does.
static var lacks_ipv6: bool = false
var status: _Transport.Status = _Transport.Status.CLOSED
var host: RefCounted = null
var peer: RefCounted = null
var is_closing: bool = false

## It takes no name, as ENet's own lookup would freeze the game.
func _init(address: String, port: int) -> void:
	var is_ipv6: bool = address.contains(":")
	if not _EnetTransport.is_available() or (is_ipv6 and _EnetTransport.lacks_ipv6):
		return
	var created: Variant = ClassDB.instantiate("ENetConnection")
	if created.create_host(1, _EnetTransport.CHANNELS) != 0:
		return
	host = created
	peer = created.connect_to_host(address, port, _EnetTransport.CHANNELS)
	if peer != null:
		status = _Transport.Status.CONNECTING
	elif is_ipv6:
		_EnetTransport.lacks_ipv6 = true

## A browser has no UDP, whichever classes the engine was built with.
static func is_available() -> bool:
	return ClassDB.class_exists("ENetConnection") and not _Browser.is_here()

func poll(arrived: Array[PackedByteArray]) -> _Transport.Status:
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
	if peer != null:
		if status == _Transport.Status.OPEN and (peer).is_active():
			(peer).peer_disconnect_now(0)
	peer = null
	host = null
	status = _Transport.Status.CLOSED

func take_connection(connected: Variant) -> void:
	status = _Transport.Status.OPEN
	var timeout: int = _EnetTransport.TIMEOUT_MILLISECONDS
	connected.set_timeout(timeout, timeout, timeout)
	connected.ping_interval(timeout)
	# ENet takes a hotspot's jitter for congestion, and then drops ghosts and holds back states. This sets both ends.
	connected.throttle_configure(_EnetTransport.THROTTLE_INTERVAL_MILLISECONDS, _EnetTransport.FULL_THROTTLE, 0)
