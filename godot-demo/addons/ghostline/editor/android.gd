# Generated from sdk/src/editor/android.ts. Edit that file, not this one.
## An Android app can open no socket without the INTERNET permission, and Godot leaves it off.
@tool
extends RefCounted

const _Android := preload("res://addons/ghostline/editor/android.gd")

static func warning(preset_name: String) -> String:
	return "The Android export \"" + str(preset_name) + "\" lacks the INTERNET permission, so the game will reach no server. Turn on Permissions > Internet in Project > Export."

static func allows_internet(permission: Variant, custom_permissions: Variant) -> bool:
	return bool(permission) or str(custom_permissions).contains("android.permission.INTERNET")

## From the project's saved presets, which needs no plugin.
static func warnings() -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	var presets: ConfigFile = ConfigFile.new()
	if presets.load("res://export_presets.cfg") != Error.OK:
		return found
	for section: String in presets.get_sections():
		if presets.get_value(section, "platform", "") != "Android":
			continue
		var options: String = "" + str(section) + ".options"
		var permission: Variant = presets.get_value(options, "permissions/internet", false)
		if _Android.allows_internet(permission, presets.get_value(options, "permissions/custom_permissions", "")):
			continue
		found.append(_Android.warning(str(presets.get_value(section, "name", ""))))
	return found
