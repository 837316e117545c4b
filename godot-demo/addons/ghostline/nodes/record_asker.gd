# Generated from sdk/src/nodes/record_asker.ts. Edit that file, not this one.
## Passes a client's requests for leaderboards and runs to its session, and their answers to its signals.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _FrameDriver := preload("res://addons/ghostline/scene/frame_driver.gd")
const _RecordRequests := preload("res://addons/ghostline/session/record_requests.gd")
const _RunFile := preload("res://addons/ghostline/runs/run_file.gd")

var driver: _FrameDriver

func _init(client_driver: _FrameDriver) -> void:
	driver = client_driver

func ask_for_page(first_place: int, count: int, racer_class: String) -> void:
	ask.call_deferred(_RecordRequests.for_page(first_place, count, racer_class, on_page))

func ask_for_run(run_id: String) -> void:
	ask.call_deferred(_RecordRequests.__Request.new(_ClientMessages.__RunWanted.new(run_id.left(100)), on_run))

## Deferred, as taking a seat is, so that a game may ask in its _ready.
func ask(request: _RecordRequests.__Request) -> void:
	if driver.stay == null:
		_RecordRequests.refuse(request, _RecordRequests.NO_SEAT)
	else:
		driver.stay.session.records.add(request)

func on_page(page: GhostlineLeaderboard) -> void:
	driver.emit("leaderboard_received", [page])

func on_run(file: _RunFile, run_id: String) -> void:
	var run: GhostlineRun = GhostlineRun.new()
	run._take(file)
	run.id = run_id
	driver.emit("run_received", [run])
