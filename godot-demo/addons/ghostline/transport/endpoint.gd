# Generated from sdk/src/transport/endpoint.ts. Edit that file, not this one.
## Where a server is. The URL's scheme alone picks the transport.
extends RefCounted

const _AddressBook := preload("res://addons/ghostline/transport/address_book.gd")
const _Authority := preload("res://addons/ghostline/transport/authority.gd")
const _Browser := preload("res://addons/ghostline/transport/browser.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _EnetTransport := preload("res://addons/ghostline/transport/enet_transport.gd")
const _TlsCheck := preload("res://addons/ghostline/transport/tls_check.gd")
const _Transport := preload("res://addons/ghostline/transport/transport.gd")
const _WebSocketTransport := preload("res://addons/ghostline/transport/websocket_transport.gd")

const SCHEMES: String = "ws://, wss:// or enet://"

const DEFAULT_PORTS: Dictionary = {
	"ws": 80,
	"wss": 443,
	"enet": 7480,
}

var url: String = ""
var authority: _Authority
var book: _AddressBook
var scheme: String = ""
var room: String = ""
var tls_options: TLSOptions = null

func _init(server_url: String, room_name: String, tls: TLSOptions) -> void:
	# A phone's keyboard adds a capital and a space.
	var typed: String = server_url.strip_edges()
	scheme = typed.get_slice("://", 0).to_lower() if typed.contains("://") else ""
	url = scheme + typed.substr(scheme.length())
	authority = _Authority.new(url, _Endpoint.DEFAULT_PORTS.get(scheme, 0))
	book = _AddressBook.new(authority.host)
	room = room_name
	tls_options = tls

## Why the URL names no server, with the cure, or "".
func problem() -> String:
	var cure: String = "Give a server address (server_url) such as ws://127.0.0.1:7480."
	if not _Endpoint.DEFAULT_PORTS.has(scheme):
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
	# Browsers differ on nearer hosts, so those are tried.
	if scheme == "ws" and _Browser.is_secure_page() and place() == _Authority.Place.INTERNET:
		return "A browser does not let an https page open \"" + str(url) + "\". Give a wss:// address, or open the game over http."
	return ""

func place() -> _Authority.Place:
	return _Authority.place_of(authority.host if book.addresses.is_empty() else book.addresses[0])

## The known addresses, by their index. Some builds of ENet have no IPv6.
func dialling_order() -> Array[int]:
	return book.in_turns(scheme == "enet")

## Starts a new connection to one of the book's addresses.
func dial(index: int) -> _Transport:
	var address: String = book.addresses[index]
	if scheme == "enet":
		return _EnetTransport.new(address, authority.port)
	var host: String = authority.host
	var full_url: String = _WebSocketTransport.url_with_room(url, room)
	if index == 0 or not host.is_valid_ip_address():
		return _WebSocketTransport.new(full_url, tls_options, index)
	var translated: String = "" + str(scheme) + "://[" + str(address) + "]" + str(full_url.substr(full_url.find(host) + host.length()))
	return _WebSocketTransport.new(translated, tls_options, 0)

## Null where there is nothing to check. A browser does its own TLS.
func check_tls() -> _TlsCheck:
	if scheme != "wss" or _Browser.is_here() or book.addresses.is_empty():
		return null
	return _TlsCheck.new(authority, book.addresses, tls_options)
