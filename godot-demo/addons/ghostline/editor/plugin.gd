# Generated from sdk/src/editor/plugin.ts. Edit that file, not this one.
## Adds the course export to the Tools menu, and the check of a game's exports.
@tool
extends EditorPlugin

const _ExportCheck := preload("res://addons/ghostline/editor/export_check.gd")
const _Plugin := preload("res://addons/ghostline/editor/plugin.gd")

const MENU_ITEM := "Export Ghostline Course..."

## Ends an export whose scene has stopped the exporter, which would otherwise hold the editor for good.
const MAX_EXPORT_FRAMES := "1000"

var _check: _ExportCheck = null
var _last_file: String = ""

func _enter_tree() -> void:
	_check = _ExportCheck.new()
	add_export_plugin(_check)
	add_tool_menu_item(_Plugin.MENU_ITEM, ask_for_file)

func _exit_tree() -> void:
	remove_tool_menu_item(_Plugin.MENU_ITEM)
	if _check != null:
		remove_export_plugin(_check)
	_check = null

func ask_for_file() -> void:
	var scene: Node = EditorInterface.get_edited_scene_root()
	if scene == null or scene.scene_file_path.is_empty():
		tell("Open the scene that holds the GhostlineCourse, and save it first.")
		return
	var dialog: EditorFileDialog = EditorFileDialog.new()
	dialog.access = FileDialog.ACCESS_FILESYSTEM
	dialog.file_mode = FileDialog.FILE_MODE_SAVE_FILE
	dialog.title = "Export Ghostline Course"
	dialog.add_filter("*.json", "Course file")
	var folder: String = ProjectSettings.globalize_path("res://") if _last_file.is_empty() else _last_file.get_base_dir()
	dialog.current_path = folder.path_join("" + str(scene.scene_file_path.get_file().get_basename()) + ".json")
	dialog.file_selected.connect(export_to)
	dialog.file_selected.connect(dialog.queue_free.unbind(1))
	dialog.canceled.connect(dialog.queue_free)
	add_child(dialog)
	dialog.popup_file_dialog()

## In a process of its own, where the scene's scripts run as they do in the game.
func export_to(file: String) -> void:
	# Lets the file dialog close. Saving shows a progress dialog, which a deferred call may not.
	await get_tree().process_frame
	var scene: Node = EditorInterface.get_edited_scene_root()
	if scene == null:
		return
	_last_file = file
	EditorInterface.save_all_scenes()
	var args: PackedStringArray = PackedStringArray(["--headless", "--no-header", "--path", ProjectSettings.globalize_path("res://")])
	args.append_array(["--quit-after", _Plugin.MAX_EXPORT_FRAMES, "--script", "addons/ghostline/export_course.gd"])
	args.append_array(["--", scene.scene_file_path, file])
	var output: Array[String] = []
	OS.execute(godot_path(), args, output, true)
	var said: String = "".join(PackedStringArray(output)).strip_edges()
	print(said)
	tell("Godot could not be started. Set the GODOT environment variable to its path." if said.is_empty() else said.right(1000))

## A Godot that runs through a dynamic loader of its own takes that loader for its executable.
func godot_path() -> String:
	var executable: String = OS.get_executable_path()
	if not executable.get_file().begins_with("ld-"):
		return executable
	return OS.get_environment("GODOT") if OS.has_environment("GODOT") else "godot"

func tell(text: String) -> void:
	var dialog: AcceptDialog = AcceptDialog.new()
	dialog.title = "Ghostline"
	dialog.dialog_text = text
	dialog.dialog_autowrap = true
	dialog.confirmed.connect(dialog.queue_free)
	dialog.canceled.connect(dialog.queue_free)
	add_child(dialog)
	dialog.popup_centered(Vector2i(int(560.0 * EditorInterface.get_editor_scale()), 0))
