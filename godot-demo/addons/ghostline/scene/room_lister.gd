# Generated from sdk/src/scene/room_lister.ts. Edit that file, not this one.
## Asks a server for its public rooms, on a connection of its own that takes no seat.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _JoinRequest := preload("res://addons/ghostline/scene/join_request.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Room := preload("res://addons/ghostline/session/room.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

var client: Node
var tree: SceneTree = null
var link: _Link = null
var is_answered: bool = false

func _init(owner: Node) -> void:
	client = owner

## A question that is still open gets no answer.
func ask(request: _JoinRequest) -> void:
	hang_up()
	request.hello.purpose = _Protocol.Purpose.LIST
	request.hello.required.append("rooms")
	var problem: String = request.endpoint.problem()
	if problem == "":
		problem = request.size_problem()
	is_answered = false
	if problem != "":
		answer.call_deferred(null, problem)
		return
	link = _Link.new(request.endpoint, request.hello)
	tree = client.get_tree()
	tree.process_frame.connect(poll)

func poll() -> void:
	var link: _Link = self.link
	if link == null:
		return
	link.poll()
	var list: _ServerMessages.__RoomList = link.inbox.pop_front() as _ServerMessages.__RoomList
	if list != null:
		link.leave()
	var is_closed: bool = link.state == _Link.State.CLOSED
	if is_closed:
		hang_up()
	if list != null or is_closed:
		answer(list, link.error_reason)

func answer(list: _ServerMessages.__RoomList, problem: String) -> void:
	if is_answered:
		return
	is_answered = true
	var rooms: Array[GhostlineRoom] = []
	if list != null:
		for info: _ServerMessages.__RoomInfo in list.rooms:
			rooms.append(_Room.from_info(info))
	client.emit_signal("rooms_listed", rooms, problem if list == null else "")

func hang_up() -> void:
	if link == null or tree == null:
		return
	link.fail(0, "")
	link = null
	tree.process_frame.disconnect(poll)
