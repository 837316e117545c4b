# Generated from sdk/src/session/own_profile.ts. Edit that file, not this one.
## Keeps the server told of this player's data and class, which the game may change at any time.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _GameData := preload("res://addons/ghostline/wire/game_data.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _OwnProfile := preload("res://addons/ghostline/session/own_profile.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

var link: _Link
var json: String
var sent_class: String
## Of the data as it was last seen, since a game may change its dictionary in place.
var seen_hash: int = -1

## The `hello` has told the first.
func _init(seat: _Link) -> void:
	link = seat
	json = seat.hello.player_data
	sent_class = seat.hello.racer_class

static func packed(data: Dictionary) -> _GameData:
	var sent: _GameData = _GameData.new(data, "player_data")
	if data.is_empty():
		sent.json = ""
	return sent

## Why a racer cannot pick this class on the course with this outline, or "".
static func class_problem(racer_class: String, outline: Dictionary) -> String:
	var names: PackedStringArray = PackedStringArray()
	for each: Dictionary in outline.get("classes", []):
		names.append(each.get("name"))
	if racer_class == "" or names.has(racer_class):
		return ""
	var choice: String = "Add it to \"classes\" on the GhostlineCourse" if names.is_empty() else "Choose from " + str(", ".join(names))
	return "The course has no class \"" + str(racer_class) + "\". " + str(choice) + ", or leave racer_class empty."

## Due before the server's messages are handled, so that a class arrives ahead of the answer to a countdown.
func tell(data: Dictionary, racer_class: String, outline: Dictionary, is_between_races: bool) -> void:
	var is_new_class: bool = is_between_races and racer_class != sent_class
	var is_new_data: bool = data.hash() != seen_hash
	if not is_new_class and not is_new_data:
		return
	var before: String = json
	if is_new_data:
		take_data(data)
	if is_new_class:
		sent_class = racer_class
		var problem: String = _OwnProfile.class_problem(racer_class, outline)
		if problem != "":
			push_warning("Ghostline: " + str(problem) + " The racer is judged by the course's own tuning.")
	if is_new_class or json != before:
		link.send(_ClientMessages.__Profile.new(json, sent_class.left(_Protocol.MAX_CLASS_NAME_LENGTH)))

func take_data(data: Dictionary) -> void:
	seen_hash = data.hash()
	var sent: _GameData = _OwnProfile.packed(data)
	if sent.problem == "":
		json = sent.json
	else:
		push_warning("Ghostline: " + str(sent.problem) + " The room keeps the data that it has.")
