# Generated from sdk/src/editor/export_check.ts. Edit that file, not this one.
## Warns while a game is exported that could not race.
@tool
extends EditorExportPlugin

const _Android := preload("res://addons/ghostline/editor/android.gd")

func _get_name() -> String:
	return "Ghostline"

func _export_begin(features: PackedStringArray, _is_debug: bool, _path: String, _flags: int) -> void:
	var preset: EditorExportPreset = get_export_preset()
	var platform: EditorExportPlatform = get_export_platform()
	if not features.has("android") or preset == null or platform == null:
		return
	if _Android.allows_internet(preset.get("permissions/internet"), preset.get("permissions/custom_permissions")):
		return
	var warning: String = _Android.warning(preset.get_preset_name())
	platform.add_message(EditorExportPlatform.EXPORT_MESSAGE_WARNING, "Ghostline", warning)
