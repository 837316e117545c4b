# Generated from sdk/src/nodes/ghostline_lockstep.ts. Edit that file, not this one.
## Runs a game's own deterministic simulation in step with its peers, on a server started with [code]--lockstep[/code].
##
## Call [method join]. On each [signal frame_ready], advance the simulation by one frame, and set [member checksum]
## and [member input]. After [signal ended], [signal desynced] or [signal failed] the node has left the room.
@icon("../icons/lockstep.svg")
extends Node
class_name GhostlineLockstep

const _ClientMessage := preload("res://addons/ghostline/wire/client_message.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const _Hello := preload("res://addons/ghostline/wire/hello.gd")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _LaunchOptions := preload("res://addons/ghostline/scene/launch_options.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Match := preload("res://addons/ghostline/lockstep/match.gd")
const _PlayerId := preload("res://addons/ghostline/scene/player_id.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

## Someone joined or left before the start. The list has everyone, this peer included.
signal lobby_changed(peers: Array[GhostlineRacer])
## Build the world from these, which are the same on every peer. Frame 0 comes about a second later.
signal started(random_seed: int, peers: Array[GhostlineRacer])
## Run this frame. Frames count from 0, and come once each, at most one a physics tick. [param inputs] maps each peer's id to its [PackedByteArray], in order of id.
signal frame_ready(frame: int, inputs: Dictionary)
## A peer left or stayed silent. It comes just before the first frame without its input, which is the same frame for all.
signal peer_dropped(peer_id: int, frame: int, reason: String)
## The match is void: this is the first frame whose checksums or scores differ. The message says who had what.
signal desynced(frame: int, message: String)
## Every remaining peer finished at the same frame, with these scores.
signal ended(scores: Array[int])
## This peer is out, until the next [method join]. The message is a sentence for a person.
signal failed(code: GhostlineClient.Failure, message: String)
## The server's address. The scheme alone picks the transport.
@export
var server_url: String = "ws://127.0.0.1:7480"
## Peers that name the same room play together. Any text of up to 256 bytes.
@export
var room: String = "lockstep"
## What others see. Any text of up to 256 bytes.
@export
var player_name: String = "Player"
## The match starts when this many have joined. All peers must agree.
@export_range(1, 16)
var peer_count: int = 2
## Frames from reading an input to running it. Below the round trip, the game slows down. All peers must agree.
@export_range(1, 120)
var input_delay: int = 6
## How long the others wait for a silent peer before it is dropped. All peers must agree.
@export_range(1, 120)
var timeout_seconds: int = 10
## Text for the server's admit hook, such as a login token.
var credentials: String = ""
## For [code]wss://[/code] with a private certificate: [code]TLSOptions.client(certificate)[/code].
var tls_options: TLSOptions = null
## This player's input, of up to 64 bytes. It is read after each [signal frame_ready], and runs [member input_delay] frames later. The frames before that have empty inputs.
var input: PackedByteArray = PackedByteArray()
## A hash of the simulation's state. It is read after each [signal frame_ready], and compared with the other peers'.
var checksum: int = 0
var _match: _Match = null
var _is_in_frame: bool = false
var _scores: Array[int] = []

## Takes a seat for one match, and leaves the last one if need be. The properties are read now.
func join() -> void:
	leave()
	_LaunchOptions.apply_to(self)
	var wanted: _JoinRequest = _JoinRequest.new(_Endpoint.new(server_url, room, tls_options), _make_hello())
	var bad_address: String = wanted.endpoint.problem()
	var too_long: String = wanted.size_problem()
	# Deferred like every other failure, so that the caller may connect to the signal afterwards.
	if bad_address != "":
		_fail.call_deferred(_Protocol.ErrorCode.BAD_SETUP, bad_address)
	elif too_long != "":
		_fail.call_deferred(_Protocol.ErrorCode.LIMIT_EXCEEDED, too_long)
	else:
		_match = _Match.new(_Link.new(wanted.endpoint, wanted.hello), input_delay)

## Gives the seat up, as leaving the tree does. The others go on.
func leave() -> void:
	if _match != null:
		_Match.see_off(_match.link)
	_match = null

## Makes the frame that is being run the last. Call it from [signal frame_ready], at the same frame and with the same scores on every peer.
func finish(scores: Array[int]) -> void:
	if _match == null:
		return
	if not _is_in_frame:
		push_error("GhostlineLockstep: call finish() from frame_ready, so that every peer ends at the same frame.")
		return
	_match.has_finished = true
	_scores = scores.duplicate()

# The tree's signal also comes while it is paused, which keeps the seat.
func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_ENTER_TREE:
		get_tree().physics_frame.connect(_on_tick)
	elif what == Node.NOTIFICATION_EXIT_TREE:
		get_tree().physics_frame.disconnect(_on_tick)
		leave()

func _make_hello() -> _Hello:
	var terms: Dictionary = {
		"version": _Match.TERMS_VERSION,
		"peer_count": peer_count,
		"input_delay": input_delay,
		"timeout_seconds": timeout_seconds,
		"physics_ticks_per_second": Engine.physics_ticks_per_second,
		"game_version": str(ProjectSettings.get_setting("application/config/version", "")),
	}
	var hello: _Hello = _Hello.new()
	hello.kind = _Protocol.Kind.LOCKSTEP
	hello.room = room
	hello.name = player_name
	hello.player_id = _PlayerId.load_or_create()
	hello.credentials = credentials
	hello.outline = _ClientMessage.deflated_json(terms)
	return hello

# Any handler may leave or join again, so each step checks that the match is still this node's.
func _on_tick() -> void:
	var current: _Match = _match
	if current == null:
		return
	current.link.poll()
	while _match == current and not current.link.inbox.is_empty():
		_tell(current, current.next_news())
	if _match != current:
		return
	if current.link.state == _Link.State.CLOSED:
		_fail(current.link.error_code, current.link.error_reason)
	elif can_process() and current.has_frame():
		_run_frame(current)

func _tell(current: _Match, news: _ServerMessage) -> void:
	if news is _ServerMessages.__Lobby:
		lobby_changed.emit(current.peers_waiting(news))
	elif news is _ServerMessages.__Match:
		started.emit(news.seed, current.peers_playing(news))
	elif news is _ServerMessages.__Dropped:
		_fail(_Protocol.ErrorCode.KICKED, "You were dropped. " + str(news.reason) + " Join the next match.")
	elif news is _ServerMessages.__Desync:
		leave()
		desynced.emit(news.frame, news.reason)
	elif news is _ServerMessages.__Agreed:
		leave()
		ended.emit(_Match.scores_in(news))

func _run_frame(current: _Match) -> void:
	while current.queue[0] is _ServerMessages.__Dropped:
		var drop: _ServerMessages.__Dropped = current.queue.pop_front()
		peer_dropped.emit(drop.id, drop.frame, drop.reason)
		if _match != current:
			return
	var next: _ServerMessages.__Frame = current.queue.pop_front()
	_scores.clear()
	_is_in_frame = true
	frame_ready.emit(next.frame, _Match.inputs_in(next))
	_is_in_frame = false
	if _match != current:
		return
	var problem: String = _Match.problem_with(input, _scores)
	var folded: int = (checksum ^ (checksum >> 32)) & 0xffffffff
	if problem != "":
		_fail(_Protocol.ErrorCode.LIMIT_EXCEEDED, problem)
	elif current.has_finished:
		current.link.send(_ClientMessages.__Score.new(folded, _scores))
	else:
		current.link.send(_ClientMessages.__Step.new(folded, input))

func _fail(code: int, message: String) -> void:
	leave()
	if not failed.has_connections():
		push_warning("Ghostline: " + str(message))
	failed.emit(code, message)
