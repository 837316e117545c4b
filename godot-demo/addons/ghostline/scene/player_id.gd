# Generated from sdk/src/scene/player_id.ts. Edit that file, not this one.
## The id under which this installation earns rewards, unless the game names another.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _PlayerId := preload("res://addons/ghostline/scene/player_id.gd")

const PATH: String = "user://ghostline_player.json"

const VERSION: int = 1

const RANDOM_BYTES: int = 16

## An id that could not be stored still lasts for this run, so that a reloaded scene keeps its seat.
static var unstored: String = ""

static func load_or_create() -> String:
	var stored: String = _PlayerId.stored()
	if stored != "":
		return stored
	if _PlayerId.unstored != "":
		return _PlayerId.unstored
	var id: String = Crypto.new().generate_random_bytes(_PlayerId.RANDOM_BYTES).hex_encode()
	var file: FileAccess = FileAccess.open(_PlayerId.PATH, FileAccess.WRITE)
	if file == null:
		_PlayerId.unstored = id
	else:
		file.store_string(JSON.stringify({
			"version": _PlayerId.VERSION,
			"player_id": id,
		}))
	if file == null or not OS.is_userfs_persistent():
		push_warning("Ghostline: cannot keep " + str(_PlayerId.PATH) + ", so the player's id will not last. Set player_id.")
	return id

static func stored() -> String:
	# biome-ignore lint/correctness/noGlobalObjectCalls: this JSON is a class of Godot
	var json: JSON = JSON.new()
	if not FileAccess.file_exists(_PlayerId.PATH):
		return ""
	if json.parse(FileAccess.get_file_as_string(_PlayerId.PATH)) != 0:
		return ""
	if typeof(json.data) != Variant.Type.TYPE_DICTIONARY:
		return ""
	return str((json.data).get("player_id", ""))
