# Generated from sdk/src/replay/run_source.ts. Edit that file, not this one.
## Keeps a replay supplied with the record, or with the player's best, as those change.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _RecordRequests := preload("res://addons/ghostline/session/record_requests.gd")
const _RunFile := preload("res://addons/ghostline/runs/run_file.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")

## Null when there is no such run.
signal found(file: _RunFile)
## What the last request was made for.
var asked_for: int = 0
var is_for_record: bool = false
var wanted_id: String = ""
var records: _RecordRequests = null
var has_warned: bool = false

## Due each frame.
func tend(session: _Session, course_instance: int, racer_class: String, wants_record: bool) -> void:
	var needs: Array = [session.get_instance_id(), session.records.changes, course_instance, racer_class, wants_record]
	if needs.hash() == asked_for:
		return
	asked_for = needs.hash()
	is_for_record = wants_record
	records = session.records
	session.records.add(_RecordRequests.for_page(1, 1, racer_class, on_page.bind(asked_for)))

## The game gives the run itself from now on.
func stop() -> void:
	asked_for = 0
	wanted_id = ""
	records = null

func on_page(page: GhostlineLeaderboard, needs: int) -> void:
	if needs != asked_for or records == null:
		return
	if page.error != "":
		warn(page.error)
		return
	var entry: GhostlineBestTime = page.own
	if is_for_record and not page.entries.is_empty():
		entry = page.entries[0]
	var run_id: String = "" if entry == null else entry.run_id
	if run_id == wanted_id and run_id != "":
		return
	wanted_id = run_id
	if run_id == "":
		found.emit(null)
	else:
		records.add(_RecordRequests.__Request.new(_ClientMessages.__RunWanted.new(run_id), on_run))

func on_run(file: _RunFile, run_id: String) -> void:
	if run_id != wanted_id:
		return
	if file.problem == "":
		found.emit(file)
	else:
		wanted_id = ""
		warn(file.problem)

func warn(reason: String) -> void:
	if has_warned or reason == _RecordRequests.NO_SEAT:
		return
	has_warned = true
	push_warning("Ghostline: a GhostlineReplay got no run. " + str(reason))
