# Generated from sdk/src/transport/tls_check.ts. Edit that file, not this one.
## Finds out why a `wss://` connection did not open, which WebSocketPeer does not tell, by making the handshake again.
extends RefCounted

const _Authority := preload("res://addons/ghostline/transport/authority.gd")
const _TlsCheck := preload("res://addons/ghostline/transport/tls_check.gd")

const DEFAULT_PORT: int = 443

## What follows the server's URL in a sentence with the cause and the cure, or "" if nothing answered.
var finding: String = ""
var host_name: String
var port: int
var options: TLSOptions
var tcp: StreamPeerTCP = null
var tls: StreamPeerTLS = null

func _init(url: String, tls_options: TLSOptions) -> void:
	var authority: _Authority = _Authority.new(url, _TlsCheck.DEFAULT_PORT)
	host_name = authority.host
	port = authority.port
	options = tls_options

## Returns whether the check is over.
func poll() -> bool:
	if tcp == null:
		# The failed connection has just looked the name up, so this is answered from the cache.
		var address: String = IP.resolve_hostname(host_name, IP.TYPE_ANY)
		tcp = StreamPeerTCP.new()
		if address == "" or tcp.connect_to_host(address, port) != 0:
			return true
	if tls == null:
		tcp.poll()
		var tcp_status: int = tcp.get_status()
		if tcp_status != StreamPeerSocket.STATUS_CONNECTED:
			return tcp_status != StreamPeerSocket.STATUS_CONNECTING
		tls = StreamPeerTLS.new()
		tls.connect_to_stream(tcp, host_name, options)
	if tls.get_status() == StreamPeerTLS.STATUS_HANDSHAKING:
		tls.poll()
	var status: int = tls.get_status()
	if status == StreamPeerTLS.STATUS_HANDSHAKING:
		return false
	finding = explain(status)
	return true

func explain(status: int) -> String:
	if status == StreamPeerTLS.STATUS_CONNECTED:
		return "has a good certificate, but took no WebSocket. Check the path, and that a server runs behind the proxy."
	# Godot reports every fault of a certificate alike.
	var cause: String = "showed no certificate that this game trusts for \"" + str(host_name) + "\""
	var cure: String = "Check its name and expiry, and trust a private one with tls_options. Without TLS, use ws://."
	return "answered, but " + str(cause) + ". " + str(cure)
