# Generated from sdk/src/nodes/ghostline_discovery.ts. Edit that file, not this one.
## Lists the servers on the local network that run with [code]ghostline serve --announce[/code], so that nobody types
## an address. It asks once a second while it is in the tree. A web export cannot broadcast, and finds none.
@icon("../icons/discovery.svg")
extends Node
class_name GhostlineDiscovery

const _QueryTargets := preload("res://addons/ghostline/discovery/query_targets.gd")
const _ServerList := preload("res://addons/ghostline/discovery/server_list.gd")
const _Sighting := preload("res://addons/ghostline/discovery/sighting.gd")

const _QUERY_MILLISECONDS: int = 1000

const _MAX_REPLIES_PER_FRAME: int = 256

## A server appeared, changed or stopped answering. [param servers] is the whole list, sorted by name.
signal servers_changed(servers: Array[GhostlineServer])
## Turn it off once the player has joined. That empties the list.
@export
var searching: bool = true
## The IPv4 address to ask, of one machine or of a network's broadcast. If empty, the environment's
## [code]GHOSTLINE_DISCOVERY_ADDRESS[/code], or else every local network.
@export
var address: String = ""
## The UDP port to ask on, as in the server's [code]--announce-port[/code].
@export_range(1, 65535)
var port: int = 7479
var _socket: PacketPeerUDP = null
var _list: _ServerList = _ServerList.new()
var _next_query_at: int = 0
var _last_warning: String = ""

func _init() -> void:
	# A join screen is often a pause menu.
	process_mode = Node.PROCESS_MODE_ALWAYS

## The servers that have answered in the last few seconds, sorted by name.
func get_servers() -> Array[GhostlineServer]:
	return _list.sorted()

func _process(_delta: float) -> void:
	if searching and not OS.has_feature("web"):
		_read_replies()
		if Time.get_ticks_msec() >= _next_query_at:
			_ask()
	else:
		_stop()
	if not _list.has_changed:
		return
	_list.has_changed = false
	servers_changed.emit(_list.sorted())

func _exit_tree() -> void:
	_stop()

func _stop() -> void:
	_socket = null
	_next_query_at = 0
	_list.clear()

func _read_replies() -> void:
	for _count in range(GhostlineDiscovery._MAX_REPLIES_PER_FRAME):
		if _socket == null or _socket.get_available_packet_count() <= 0:
			return
		var bytes: PackedByteArray = _socket.get_packet()
		var sighting: _Sighting = _Sighting.from_reply(bytes, _socket.get_packet_ip())
		if sighting != null:
			_list.add(sighting)

func _ask() -> void:
	_next_query_at = Time.get_ticks_msec() + GhostlineDiscovery._QUERY_MILLISECONDS
	_list.count_query()
	var socket: PacketPeerUDP = _open_socket()
	if socket == null:
		return
	var was_sent: bool = false
	for target: String in _QueryTargets.of(address):
		if not target.is_valid_ip_address() or target.contains(":") or port < 1 or port > 65535:
			_warn("cannot ask \"" + str(target) + "\" on port " + str(port) + ". Set an IPv4 address or none, and a port up to 65535.")
			return
		socket.set_dest_address(target, port)
		if socket.put_packet(_Sighting.query()) == 0:
			was_sent = true
	# A phone takes its sockets from an app that it suspends.
	if not was_sent:
		_socket = null

func _open_socket() -> PacketPeerUDP:
	if _socket != null:
		return _socket
	var socket: PacketPeerUDP = PacketPeerUDP.new()
	socket.set_broadcast_enabled(true)
	if socket.bind(0, "0.0.0.0") == 0:
		_socket = socket
	else:
		_warn("cannot open a UDP socket. On Android, give the export the INTERNET permission.")
	return _socket

func _warn(problem: String) -> void:
	if problem != _last_warning:
		push_warning("GhostlineDiscovery " + str(problem))
	_last_warning = problem
