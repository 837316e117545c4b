# Generated from sdk/src/nodes/ghostline_run_loader.ts. Edit that file, not this one.
## Lets [code]load()[/code] read a [GhostlineRun] from a [code].glrun[/code] file. Godot finds it by itself.
@tool
extends ResourceFormatLoader
class_name GhostlineRunLoader

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")

func _get_recognized_extensions() -> PackedStringArray:
	return PackedStringArray(["glrun"])

func _handles_type(type: StringName) -> bool:
	return str(type) == "Resource" or str(type) == "GhostlineRun"

func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension().to_lower() == "glrun" else ""

func _get_resource_script_class(path: String) -> String:
	return "" if _get_resource_type(path) == "" else "GhostlineRun"

func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	var run: GhostlineRun = GhostlineRun.from_bytes(file.get_buffer(mini(file.get_length(), _Protocol.MAX_RUN_BYTES + 1)))
	if run.error == "":
		return run
	push_error("Ghostline: " + str(path) + ": " + str(run.error))
	return Error.ERR_FILE_CORRUPT
