# Generated from sdk/src/transport/tls_check.ts. Edit that file, not this one.
## Finds out why a `wss://` connection did not open, which WebSocketPeer does not tell, by making the handshake again.
extends RefCounted

const _Authority := preload("res://addons/ghostline/transport/authority.gd")

## What follows the server's URL in a sentence with the cause and the cure, or "" if nothing answered.
var finding: String = ""
var host_name: String
var options: TLSOptions
var sockets: Array[StreamPeerTCP] = []
var tls: StreamPeerTLS = null

func _init(authority: _Authority, addresses: Array[String], tls_options: TLSOptions) -> void:
	host_name = authority.host
	options = tls_options
	for address: String in addresses:
		var socket: StreamPeerTCP = StreamPeerTCP.new()
		if socket.connect_to_host(address, authority.port) == 0:
			sockets.append(socket)

## Returns whether the check is over.
func poll() -> bool:
	if finding != "":
		return true
	if tls == null:
		await_socket()
	if tls == null:
		return sockets.is_empty()
	if tls.get_status() == StreamPeerTLS.STATUS_HANDSHAKING:
		tls.poll()
	var status: int = tls.get_status()
	if status == StreamPeerTLS.STATUS_HANDSHAKING:
		return false
	finding = explain(status)
	return true

func await_socket() -> void:
	for index in range(sockets.size() - 1, -1, -1):
		var socket: StreamPeerTCP = sockets[index]
		socket.poll()
		if socket.get_status() == StreamPeerSocket.STATUS_CONNECTING:
			continue
		sockets.remove_at(index)
		if socket.get_status() != StreamPeerSocket.STATUS_CONNECTED:
			continue
		tls = StreamPeerTLS.new()
		tls.connect_to_stream(socket, host_name, options)
		return

func explain(status: int) -> String:
	if status == StreamPeerTLS.STATUS_CONNECTED:
		return "has a good certificate, but took no WebSocket. Check the path, and that a server runs behind the proxy."
	# Godot reports every fault of a certificate alike.
	var cause: String = "showed no certificate that this game trusts for \"" + str(host_name) + "\""
	var cure: String = "Check its name and expiry, and trust a private one with tls_options. Without TLS, use ws://."
	return "answered, but " + str(cause) + ". " + str(cure)
