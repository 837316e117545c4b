# Generated from sdk/src/session/event_sender.ts. Edit that file, not this one.
## Sends a game's events within the server's limits, so that one which is taken is also delivered.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _GameData := preload("res://addons/ghostline/wire/game_data.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

var link: _Link
var bytes_left: float = _Protocol.EVENT_BYTE_BURST
var refilled_at: float = 0.0
var has_warned_of_rate: bool = false

func _init(seat: _Link) -> void:
	link = seat

## Returns false, with a warning, for an event that cannot be sent.
func send(name: String, data: Variant, to_room: bool, now: float) -> bool:
	if link.seat_id >= 0 and not link.agreement.allows("events"):
		return false
	var name_bytes: int = name.to_utf8_buffer().size()
	if name_bytes > _Protocol.MAX_EVENT_NAME_BYTES:
		var limit: int = _Protocol.MAX_EVENT_NAME_BYTES
		push_warning("Ghostline: An event's name takes " + str(name_bytes) + " bytes, and the limit is " + str(limit) + ". Shorten it.")
		return false
	var sent: _GameData = _GameData.new(data, "The data of event \"" + str(name) + "\"")
	if sent.problem != "":
		push_warning("Ghostline: " + str(sent.problem))
	if sent.problem != "" or not pay(sent.json.to_utf8_buffer().size(), now):
		return false
	link.send(_ClientMessages.__GameEvent.new(name, sent.json, to_room))
	return true

func pay(bytes: int, now: float) -> bool:
	# What is sent during an outage reaches the server all at once.
	var seconds: float = now - refilled_at if link.state == _Link.State.OPEN else 0.0
	refilled_at = now
	bytes_left = minf(_Protocol.EVENT_BYTE_BURST, bytes_left + seconds * _Protocol.EVENT_BYTES_PER_SECOND)
	var cost: int = maxi(bytes, _Protocol.LEAST_EVENT_BYTES)
	if cost <= bytes_left:
		bytes_left -= cost
		return true
	if not has_warned_of_rate:
		var count: int = roundi(_Protocol.EVENT_BYTES_PER_SECOND / _Protocol.LEAST_EVENT_BYTES)
		var limit: String = "" + str(count) + " events or " + str(roundi(_Protocol.EVENT_BYTES_PER_SECOND)) + " bytes a second"
		push_warning("Ghostline: send_event() returns false past " + str(limit) + ", and sooner in an outage. Send less.")
	has_warned_of_rate = true
	return false
