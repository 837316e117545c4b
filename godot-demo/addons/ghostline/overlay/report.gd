# Generated from sdk/src/overlay/report.ts. Edit that file, not this one.
## A playtester's report, as JSON and as a file.
extends RefCounted

const _Journal := preload("res://addons/ghostline/overlay/journal.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Report := preload("res://addons/ghostline/overlay/report.gd")

const VERSION: int = 1

const FOLDER: String = "user://ghostline_reports"

const MAX_FILES: int = 20

const MAX_NOTE_LENGTH: int = 500

## A message's type and the length of its text.
const HEADER_BYTES: int = 4

static func compose(journal: _Journal, note: String, server_time: float, strikes: int) -> String:
	var now: float = _Link.local_time()
	var events: Array[Dictionary] = _Journal.last_minute(journal.events, now)
	var report: Dictionary = {
		"version": _Report.VERSION,
		"note": note.left(_Report.MAX_NOTE_LENGTH),
		"server_time": snappedf(server_time, 0.01),
		"strikes": strikes,
		"device": _Report.device(),
		"samples": _Journal.last_minute(journal.samples, now),
		"events": events,
	}
	var json: String = _Report.to_json(report)
	while json.to_utf8_buffer().size() > _Protocol.MAX_MESSAGE_BYTES - _Report.HEADER_BYTES and not events.is_empty():
		events.assign(events.slice(1 + (events.size() >> 3)))
		json = _Report.to_json(report)
	return json

## Returns the file's path, or "" if it cannot be written. Only the newest files are kept.
static func save(json: String) -> String:
	DirAccess.make_dir_recursive_absolute(_Report.FOLDER)
	var stamp: String = Time.get_datetime_string_from_system(true).replace(":", "-")
	# Two overlays can report in one second.
	var path: String = "" + str(_Report.FOLDER) + "/report-" + str(stamp) + "-" + str(str(Time.get_ticks_usec()).pad_zeros(12)) + ".json"
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null or not file.store_string(json):
		return ""
	file.close()
	var older: Array[String] = []
	for file_name: String in DirAccess.get_files_at(_Report.FOLDER):
		if file_name.match("report-*.json") and file_name != path.get_file():
			older.append(file_name)
	for index in range(older.size() + 1 - _Report.MAX_FILES):
		DirAccess.remove_absolute(_Report.FOLDER.path_join(older[index]))
	return path

## Godot leaves most control characters unescaped, which is no JSON.
static func to_json(report: Dictionary) -> String:
	var controls: RegEx = RegEx.new()
	controls.compile("[\\x00-\\x1f]|(?<!\\\\)((?:\\\\\\\\)*)\\\\v")
	return controls.sub(JSON.stringify(report, "", false), "$1 ", true)

## Kinds of hardware and software only: nothing that tells one device or person from another.
static func device() -> Dictionary:
	var pixels: Vector2i = DisplayServer.window_get_size()
	return {
		"os": "" + str(OS.get_name()) + " " + str(OS.get_version()),
		"model": OS.get_model_name(),
		"gpu": RenderingServer.get_video_adapter_name(),
		"window": "" + str(pixels.x) + "x" + str(pixels.y),
		"frames_per_second": roundi(Engine.get_frames_per_second()),
		"physics_ticks_per_second": Engine.physics_ticks_per_second,
		"godot": Engine.get_version_info().get("string"),
		"game_version": str(ProjectSettings.get_setting("application/config/version", "")),
	}
