# Generated from sdk/src/nodes/ghostline_run_saver.ts. Edit that file, not this one.
## Lets [ResourceSaver] write a [GhostlineRun] to a [code].glrun[/code] file. Godot finds it by itself.
@tool
extends ResourceFormatSaver
class_name GhostlineRunSaver

func _recognize(resource: Resource) -> bool:
	return resource is GhostlineRun

func _get_recognized_extensions(resource: Resource) -> PackedStringArray:
	return PackedStringArray(["glrun"]) if _recognize(resource) else PackedStringArray()

# The file is replaced only by a whole one, so that a full disk or a crash loses no earlier run.
func _save(resource: Resource, path: String, _flags: int) -> Error:
	var bytes: PackedByteArray = (resource).to_bytes()
	if bytes.is_empty():
		return Error.ERR_INVALID_DATA
	var partial: String = "" + str(path) + ".partial"
	var file: FileAccess = FileAccess.open(partial, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(bytes)
	file.close()
	if (FileAccess.get_file_as_bytes(partial) == bytes):
		return DirAccess.rename_absolute(partial, path)
	DirAccess.remove_absolute(partial)
	return Error.ERR_FILE_CANT_WRITE
