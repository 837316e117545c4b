# Generated from sdk/src/lockstep/match.ts. Edit that file, not this one.
## One seat in a lockstep room, from joining to the verdict. It puts what the server says in the order of frames.
extends RefCounted

const _Link := preload("res://addons/ghostline/link/link.gd")
const _Match := preload("res://addons/ghostline/lockstep/match.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

const TERMS_VERSION: int = 1

const MAX_PEERS: int = 16

const MAX_INPUT_BYTES: int = 64

const MAX_SCORES: int = 64

## Well inside the wire's seven bytes.
const MAX_SCORE: int = 100000000000000

const KICKED: int = 14

var link: _Link
## The frames that are in and not yet run, each after the drops that it is the first to lack.
var queue: Array[Dictionary] = []
## Whether the game has reported its final scores.
var has_finished: bool = false
var input_delay: int
var decoder: _ServerMessages = _ServerMessages.new()
var start_time: float = INF
var frames_received: int = 0

func _init(seat: _Link, delay: int) -> void:
	link = seat
	input_delay = delay

## The next message that the game should hear of at once, or an empty dictionary.
func next_news() -> Dictionary:
	while not link.inbox.is_empty():
		var bytes: PackedByteArray = link.inbox[0]
		link.inbox.remove_at(0)
		var message: Dictionary = decoder.decode(bytes)
		var type: int = message.get("type", 0)
		if message.is_empty() or not is_in_place(type, message):
			link.reject(bytes)
		elif type == _ServerMessages.Type.PROBE:
			link.echo(bytes)
		elif type == _ServerMessages.Type.FRAME:
			frames_received += 1
			queue.append(message)
		elif type == _ServerMessages.Type.DROPPED and message.get("id") != link.seat_id:
			queue.append(message)
		else:
			if type == _ServerMessages.Type.MATCH:
				start_time = message.get("time")
			return message
	return {}

## Whether the start has come, and a whole frame is in.
func has_frame() -> bool:
	if has_finished or not link.has_time:
		return false
	if link.clock.time_at(link.polled_at) < start_time:
		return false
	for message: Dictionary in queue:
		if message.get("type") == _ServerMessages.Type.FRAME:
			return true
	return false

func peers_in(message: Dictionary) -> Array[GhostlineRacer]:
	var peers: Array[GhostlineRacer] = []
	for item: Dictionary in message.get("items"):
		var peer: GhostlineRacer = GhostlineRacer.new()
		peer.id = item.get("id")
		peer.name = item.get("name")
		peer.is_local = peer.id == link.seat_id
		peer.ready = true
		peer.away = item.get("away", false)
		peers.append(peer)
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

static func inputs_in(message: Dictionary) -> Dictionary:
	var inputs: Dictionary = {}
	for item: Dictionary in message.get("items"):
		inputs.set(int(item.get("id")), item.get("input"))
	return inputs

static func scores_in(message: Dictionary) -> Array[int]:
	var scores: Array[int] = []
	for item: Dictionary in message.get("items"):
		scores.append(item.get("score"))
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
func is_in_place(type: int, message: Dictionary) -> bool:
	if type == _ServerMessages.Type.MATCH:
		return is_inf(start_time)
	if type != _ServerMessages.Type.FRAME and type != _ServerMessages.Type.DROPPED:
		return true
	if type == _ServerMessages.Type.FRAME and is_inf(start_time):
		return false
	return message.get("frame") == frames_received and queue.size() < input_delay + _Match.MAX_PEERS
