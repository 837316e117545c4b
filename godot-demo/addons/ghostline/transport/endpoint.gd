# Generated from sdk/src/transport/endpoint.ts. Edit that file, not this one.
## Where a server is. The URL's scheme alone picks the transport.
extends RefCounted

const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _EnetTransport := preload("res://addons/ghostline/transport/enet_transport.gd")
const _TlsCheck := preload("res://addons/ghostline/transport/tls_check.gd")
const _Transport := preload("res://addons/ghostline/transport/transport.gd")
const _WebSocketTransport := preload("res://addons/ghostline/transport/websocket_transport.gd")

const SCHEMES: String = "ws://, wss:// or enet://"

var url: String = ""
var scheme: String = ""
var room: String = ""
var tls_options: TLSOptions = null
var tls_check: _TlsCheck = null

func _init(server_url: String, room_name: String, tls: TLSOptions) -> void:
	# A phone's keyboard adds a capital and a space.
	var typed: String = server_url.strip_edges()
	scheme = typed.get_slice("://", 0).to_lower() if typed.contains("://") else ""
	url = scheme + typed.substr(scheme.length())
	room = room_name
	tls_options = tls

## Why the URL names no server, with the cure, or "".
func problem() -> String:
	var cure: String = "Give a server address (server_url) such as ws://127.0.0.1:7480."
	if create_transport() == null:
		return "\"" + str(url) + "\" does not start with " + str(_Endpoint.SCHEMES) + ". " + str(cure)
	if scheme == "enet" and not _EnetTransport.is_available():
		return "This build cannot use \"" + str(url) + "\": it has no ENet, as no web export does. Use ws:// or wss://."
	var pattern: RegEx = RegEx.new()
	pattern.compile("^\\w+://([\\w.-]+|\\[[0-9A-Fa-f:.]+\\])(?::(\\d{1,5}))?([/?#]\\S*)?$")
	var parts: RegExMatch = pattern.search(url)
	if parts == null:
		return "\"" + str(url) + "\" has no valid host and port. " + str(cure)
	var port: String = parts.get_string(2)
	if port != "" and (port.to_int() < 1 or port.to_int() > 65535):
		return "The port in \"" + str(url) + "\" is not between 1 and 65535. " + str(cure)
	return ""

## Starts a new connection.
func dial() -> _Transport:
	var transport: _Transport = create_transport()
	if transport == null:
		return _Transport.new()
	# Only the first connection's failure is told to anyone. A browser does its own TLS.
	if scheme == "wss" and tls_check == null and not OS.has_feature("web"):
		tls_check = _TlsCheck.new(url, tls_options)
		if transport is _WebSocketTransport:
			transport.tls_check = tls_check
	transport.open(url, room, tls_options)
	return transport

## What to check when nothing answers.
func unreachable_message() -> String:
	if tls_check != null and tls_check.finding != "":
		return "" + str(url) + " " + str(tls_check.finding)
	var command: String = "ghostline serve --enet" if scheme == "enet" else "ghostline serve"
	var check: String = "No server answered at " + str(url) + ". Start one with \"" + str(command) + "\", or check the address (server_url)"
	return "" + str(check) + " and that tls_options trusts its certificate." if scheme == "wss" else "" + str(check) + "."

func create_transport() -> _Transport:
	if scheme == "ws" or scheme == "wss":
		return _WebSocketTransport.new()
	if scheme == "enet":
		return _EnetTransport.new()
	return null
