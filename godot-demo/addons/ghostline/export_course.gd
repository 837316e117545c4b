# Generated from sdk/src/export_course.ts. Edit that file, not this one.
## Writes a scene's course file:
## [code]godot --headless --path GAME --script addons/ghostline/export_course.gd -- SCENE OUT.json[/code]
extends SceneTree

const _CourseExport := preload("res://addons/ghostline/editor/course_export.gd")

var _export: _CourseExport = _CourseExport.new()

func _initialize() -> void:
	_export.run(self, OS.get_cmdline_user_args())
