# Generated from sdk/src/overlay/tester_settings.ts. Edit that file, not this one.
## The address, room, name and password that a playtester chose. Each stands in for one value of the game's, so a game
## that later asks for another, from its own join screen or in a new build, gets its way.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _TesterSettings := preload("res://addons/ghostline/overlay/tester_settings.gd")

const PATH: String = "user://ghostline_settings.json"

const VERSION: int = 1

## By the client's property: `value`, and the game's value that it `replaces`.
var changes: Dictionary = {}

func _init() -> void:
	# biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
	var json: JSON = JSON.new()
	if not FileAccess.file_exists(_TesterSettings.PATH):
		return
	json.parse(FileAccess.get_file_as_string(_TesterSettings.PATH))
	var stored: Dictionary = _TesterSettings.as_dictionary(json.data)
	if str(stored.get("version")).to_int() != _TesterSettings.VERSION:
		return
	for property: String in ["server_url", "room", "player_name", "password"]:
		var change: Dictionary = _TesterSettings.as_dictionary(stored.get(property))
		if not change.has_all(["value", "replaces"]):
			continue
		changes.set(property, {
			"value": str(change.get("value")),
			"replaces": str(change.get("replaces")),
		})

func apply_to(client: Node) -> void:
	swap(client, "replaces", "value")

## Sets these properties, and gives the others back to the game. Returns false if that could not be remembered.
func choose(client: Node, values: Dictionary) -> bool:
	swap(client, "value", "replaces")
	changes.clear()
	for property: String in values.keys():
		var original: String = str(client.get(property))
		if values.get(property) != original:
			changes.set(property, {
				"value": values.get(property),
				"replaces": original,
			})
	apply_to(client)
	var stored: Dictionary = {
		"version": _TesterSettings.VERSION,
	}
	stored.merge(changes)
	var file: FileAccess = FileAccess.open(_TesterSettings.PATH, FileAccess.WRITE)
	if file == null:
		return false
	return file.store_string(JSON.stringify(stored, "\u0009"))

func swap(client: Node, from: String, to: String) -> void:
	for property: String in changes.keys():
		var change: Dictionary = changes.get(property)
		if client.get(property) == change.get(from):
			client.set(property, change.get(to))

static func as_dictionary(value: Variant) -> Dictionary:
	return (value) if typeof(value) == Variant.Type.TYPE_DICTIONARY else {}
