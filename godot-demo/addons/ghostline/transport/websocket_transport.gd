# Generated from sdk/src/transport/websocket_transport.ts. Edit that file, not this one.
## `ws://` and `wss://`.
extends "res://addons/ghostline/transport/transport.gd"

const _TlsCheck := preload("res://addons/ghostline/transport/tls_check.gd")
const _WebSocketTransport := preload("res://addons/ghostline/transport/websocket_transport.gd")

## Holds all that a resume replays, or that piles up for a frozen game.
const BUFFER_BYTES: int = 524288

const CLOSE_CODE_BASE: int = 4000

## If set, a connection that fails to open is not CLOSED before this has found out why.
var tls_check: _TlsCheck = null
var peer: WebSocketPeer = WebSocketPeer.new()
var has_opened: bool = false

func open(url: String, room: String, tls_options: TLSOptions) -> void:
	peer.inbound_buffer_size = _WebSocketTransport.BUFFER_BYTES
	peer.outbound_buffer_size = _WebSocketTransport.BUFFER_BYTES
	peer.connect_to_url(_WebSocketTransport.url_with_room(url, room), tls_options)

func poll(arrived: Array[PackedByteArray]) -> _Transport.Status:
	peer.poll()
	var ready_state: int = peer.get_ready_state()
	if ready_state == WebSocketPeer.STATE_OPEN:
		if not has_opened:
			has_opened = true
			peer.set_no_delay(true)
		while peer.get_available_packet_count() > 0:
			arrived.append(peer.get_packet())
		return _Transport.Status.OPEN
	if ready_state == WebSocketPeer.STATE_CONNECTING:
		return _Transport.Status.CONNECTING
	if not has_opened and tls_check != null and not tls_check.poll():
		return _Transport.Status.CONNECTING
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

## A proxy routes by the room. Godot takes a query only after a path.
static func url_with_room(url: String, room: String) -> String:
	var address: String = url.get_slice("#", 0)
	var query_at: int = address.find("?")
	var query: String = "" if query_at < 0 else "" + str(address.substr(query_at + 1)) + "&"
	address = address.get_slice("?", 0)
	if address.count("/") < 3:
		address += "/"
	return "" + str(address) + "?" + str(query) + "room=" + str(room.uri_encode())
