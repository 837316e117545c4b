# Generated from sdk/src/lockstep/match.ts. Edit that file, not this one.
## One seat in a lockstep room, from joining to the verdict. It puts what the server says in the order of frames.
extends RefCounted

const _Link := preload("res://addons/ghostline/link/link.gd")
const _Match := preload("res://addons/ghostline/lockstep/match.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

const TERMS_VERSION: int = 1

const MAX_PEERS: int = 16

const MAX_INPUT_BYTES: int = 64

const MAX_SCORES: int = 64

## Well inside the wire's seven bytes.
const MAX_SCORE: int = 100000000000000

var link: _Link
## The frames that are in and not yet run, each after the drops that it is the first to lack.
var queue: Array[_ServerMessage] = []
## Whether the game has reported its final scores.
var has_finished: bool = false
var input_delay: int
var start_time: float = INF
var frames_received: int = 0

func _init(seat: _Link, delay: int) -> void:
	link = seat
	input_delay = delay

## The next message that the game should hear of at once, or null.
func next_news() -> _ServerMessage:
	while not link.inbox.is_empty():
		var message: _ServerMessage = link.inbox[0]
		link.inbox.remove_at(0)
		if not is_in_place(message):
			link.reject(message)
		elif message is _ServerMessages.__Probe:
			link.echo(message)
		elif message is _ServerMessages.__Frame:
			frames_received += 1
			queue.append(message)
		elif message is _ServerMessages.__Dropped and message.id != link.seat_id:
			queue.append(message)
		else:
			if message is _ServerMessages.__Match:
				start_time = message.time
			return message
	return null

## Whether the start has come, and a whole frame is in.
func has_frame() -> bool:
	if has_finished or not link.has_time():
		return false
	if link.clock.time_at(link.polled_at) < start_time:
		return false
	for message: _ServerMessage in queue:
		if message is _ServerMessages.__Frame:
			return true
	return false

func peers_waiting(lobby: _ServerMessages.__Lobby) -> Array[GhostlineRacer]:
	var peers: Array[GhostlineRacer] = []
	for each: _ServerMessages.__LobbyRacer in lobby.racers:
		peers.append(make_peer(each.id, each.name, each.away))
	return peers

func peers_playing(start: _ServerMessages.__Match) -> Array[GhostlineRacer]:
	var peers: Array[GhostlineRacer] = []
	for each: _ServerMessages.__Peer in start.peers:
		peers.append(make_peer(each.id, each.name, false))
	return peers

## Gives up the seat, and serves the link until the server has been told, even if the node is gone by then.
static func see_off(leaving: _Link) -> void:
	leaving.leave()
	leaving.poll()
	var tree: MainLoop = Engine.get_main_loop()
	if leaving.state == _Link.State.CLOSED or not (tree is SceneTree):
		return
	var next_frame: SceneTreeTimer = tree.create_timer(0.001, true, false, true)
	next_frame.timeout.connect(func() -> void: _Match.see_off(leaving))

static func inputs_in(frame: _ServerMessages.__Frame) -> Dictionary:
	var inputs: Dictionary = {}
	for each: _ServerMessages.__PeerInput in frame.inputs:
		inputs.set(each.id, each.input)
	return inputs

static func scores_in(agreed: _ServerMessages.__Agreed) -> Array[int]:
	var scores: Array[int] = []
	for each: _ServerMessages.__Score in agreed.scores:
		scores.append(each.score)
	return scores

## Why the server would refuse these, with the cure, or "".
static func problem_with(input: PackedByteArray, scores: Array[int]) -> String:
	if input.size() > _Match.MAX_INPUT_BYTES:
		return "input takes " + str(input.size()) + " bytes, and the limit is " + str(_Match.MAX_INPUT_BYTES) + ". Pack it more tightly."
	if scores.size() > _Match.MAX_SCORES:
		return "finish() takes at most " + str(_Match.MAX_SCORES) + " scores. Pass fewer."
	for score in scores:
		if score > _Match.MAX_SCORE or score < -_Match.MAX_SCORE:
			return "The score " + str(score) + " is past the limit of ±" + str(_Match.MAX_SCORE) + ". Scale it down."
	return ""

## An honest server sends one start, and then frames in order, never more than the input delay ahead.
func is_in_place(message: _ServerMessage) -> bool:
	if message is _ServerMessages.__Match:
		return is_inf(start_time)
	if message is _ServerMessages.__Frame:
		return not is_inf(start_time) and is_next(message.frame)
	if message is _ServerMessages.__Dropped:
		return is_next(message.frame)
	return true

func is_next(frame: int) -> bool:
	return frame == frames_received and queue.size() < input_delay + _Match.MAX_PEERS

func make_peer(id: int, name: String, away: bool) -> GhostlineRacer:
	var peer: GhostlineRacer = GhostlineRacer.new()
	peer.id = id
	peer.name = name
	peer.is_local = id == link.seat_id
	peer.ready = true
	peer.away = away
	return peer
