# Generated from sdk/src/transport/websocket_transport.ts. Edit that file, not this one.
## `ws://` and `wss://`.
extends "res://addons/ghostline/transport/transport.gd"

const _Browser := preload("res://addons/ghostline/transport/browser.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _WebSocketTransport := preload("res://addons/ghostline/transport/websocket_transport.gd")

## Holds all that a resume replays, or that piles up for a frozen game.
const BUFFER_BYTES: int = 524288

## A browser goes on receiving for a hidden tab, and cannot leave anything with the server.
const BROWSER_BUFFER_BYTES: int = 2097152

const BROWSER_MESSAGES: int = 16384

const CLOSE_CODE_BASE: int = 4000

const TIMEOUT_SETTING: String = "network/limits/tcp/connect_timeout_seconds"

var peer: WebSocketPeer = WebSocketPeer.new()
var has_opened: bool = false
var addresses_to_skip: int
var skipped_at_msec: int = 0

## WebSocketPeer tries the addresses of a name in turn, for 30 s each, and cannot be given one of them without losing
## the name, which a proxy needs. So it reaches a later address by having no time for the `skipped` ones before it.
func _init(url: String, tls_options: TLSOptions, skipped: int) -> void:
	peer.inbound_buffer_size = _WebSocketTransport.BUFFER_BYTES
	peer.outbound_buffer_size = _WebSocketTransport.BUFFER_BYTES
	if _Browser.is_here():
		peer.inbound_buffer_size = _WebSocketTransport.BROWSER_BUFFER_BYTES
		peer.max_queued_packets = _WebSocketTransport.BROWSER_MESSAGES
	addresses_to_skip = skipped
	if skipped == 0:
		peer.connect_to_url(url, tls_options)
	else:
		without_patience(peer.connect_to_url.bind(url, tls_options))

func poll(arrived: Array[PackedByteArray]) -> _Transport.Status:
	if addresses_to_skip == 0:
		peer.poll()
	else:
		skip_address()
	var ready_state: int = peer.get_ready_state()
	if ready_state == WebSocketPeer.STATE_CONNECTING:
		return _Transport.Status.CONNECTING
	if not has_opened and ready_state == WebSocketPeer.STATE_OPEN:
		has_opened = true
		addresses_to_skip = 0
		# Godot mostly does this by itself, and in a browser it is an error.
		if not _Browser.is_here():
			peer.set_no_delay(true)
	# A browser keeps what came before a close.
	if peer.get_available_packet_count() > 0 and not read(arrived):
		return _Transport.Status.CLOSED
	if ready_state == WebSocketPeer.STATE_OPEN:
		return _Transport.Status.OPEN
	error_code = maxi(0, peer.get_close_code() - _WebSocketTransport.CLOSE_CODE_BASE)
	error_reason = peer.get_close_reason()
	return _Transport.Status.CLOSED if ready_state == WebSocketPeer.STATE_CLOSED or error_code > 0 else _Transport.Status.OPEN

func send(message: PackedByteArray) -> void:
	if peer.get_ready_state() != WebSocketPeer.STATE_OPEN:
		return
	if peer.send(message) != 0:
		abort()

func close() -> void:
	peer.close()

func abort() -> void:
	peer.close(-1)

## In a browser Godot drops what does not fit. If it may have, a resume fetches it all again.
func read(arrived: Array[PackedByteArray]) -> bool:
	var before: int = arrived.size()
	var bytes: int = 0
	while peer.get_available_packet_count() > 0:
		var message: PackedByteArray = peer.get_packet()
		bytes += message.size()
		arrived.append(message)
	var has_room: bool = bytes + _Protocol.MAX_MESSAGE_BYTES < peer.inbound_buffer_size
	if (has_room and arrived.size() - before < peer.max_queued_packets - 1) or not _Browser.is_here():
		return true
	arrived.resize(before)
	abort()
	return false

func skip_address() -> void:
	if Time.get_ticks_msec() <= skipped_at_msec:
		return
	addresses_to_skip -= 1
	if addresses_to_skip == 0:
		peer.poll()
	else:
		without_patience(peer.poll)

## An address that `step` dials times out at the next poll.
func without_patience(step: Callable) -> void:
	var usual: Variant = ProjectSettings.get_setting(_WebSocketTransport.TIMEOUT_SETTING)
	ProjectSettings.set_setting(_WebSocketTransport.TIMEOUT_SETTING, 0)
	step.call()
	ProjectSettings.set_setting(_WebSocketTransport.TIMEOUT_SETTING, usual)
	skipped_at_msec = Time.get_ticks_msec()

## A proxy routes by the room. Godot takes a query only after a path.
static func url_with_room(url: String, room: String) -> String:
	var address: String = url.get_slice("#", 0)
	var query_at: int = address.find("?")
	var query: String = "" if query_at < 0 else "" + str(address.substr(query_at + 1)) + "&"
	address = address.get_slice("?", 0)
	if address.count("/") < 3:
		address += "/"
	return "" + str(address) + "?" + str(query) + "room=" + str(room.uri_encode())
