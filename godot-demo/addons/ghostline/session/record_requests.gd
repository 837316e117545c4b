# Generated from sdk/src/session/record_requests.ts. Edit that file, not this one.
## Asks for leaderboards and runs. Each request gets one reply, in a deferred call, unless its node is gone by then.
extends RefCounted

const _ClientMessage := preload("res://addons/ghostline/wire/client_message.gd")
const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _RecordRequests := preload("res://addons/ghostline/session/record_requests.gd")
const _RunFile := preload("res://addons/ghostline/runs/run_file.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")

const MAX_WAITING: int = 256

## About a quarter of a millisecond's work.
const STATES_READ_AT_ONCE: int = 16

const RUNS_KEPT: int = 4

const NO_SEAT: String = "The client has no seat. Join a room first."

class __Request extends RefCounted:
	var message: _ClientMessage
	## Takes a GhostlineLeaderboard, or a `_RunFile` and the run's id.
	var reply: Callable
	var received: PackedByteArray = PackedByteArray()
	var file: _RunFile = null

	func _init(asking: _ClientMessage, replying: Callable) -> void:
		self.message = asking
		self.reply = replying

## Whether `tend` has work.
var is_busy: bool = false
## Counts what may have changed a leaderboard.
var changes: int = 0
var link: _Link
var unsent: Array[__Request] = []
## The server answers these in order.
var sent: Array[__Request] = []
var unread: Array[__Request] = []
## The latest runs, so that a reloaded scene need not fetch them again.
var kept: Array[_RunFile] = []

func _init(seat: _Link) -> void:
	link = seat

static func for_page(first_place: int, count: int, racer_class: String, reply: Callable) -> __Request:
	var asking: _ClientMessages.__LeaderboardWanted = _ClientMessages.__LeaderboardWanted.new(clampi(first_place, 0, 0x7fffffff), clampi(count, 0, _Protocol.MAX_PAGE_ENTRIES), racer_class.left(_Protocol.MAX_CLASS_NAME_LENGTH))
	return _RecordRequests.__Request.new(asking, reply)

static func refuse(request: __Request, reason: String) -> void:
	if request.message is _ClientMessages.__RunWanted:
		_RecordRequests.give_run(request, _RunFile.refused(reason))
		return
	var page: GhostlineLeaderboard = GhostlineLeaderboard.new()
	page.error = reason
	if request.reply.is_valid():
		request.reply.call_deferred(page)

func add(request: __Request) -> void:
	for file: _RunFile in kept:
		if file.header.id == "" or file.header.id != _RecordRequests.run_id_of(request):
			continue
		_RecordRequests.give_run(request, file)
		return
	if unsent.size() < _RecordRequests.MAX_WAITING:
		unsent.append(request)
	else:
		_RecordRequests.refuse(request, "" + str(_RecordRequests.MAX_WAITING) + " requests wait already. Ask for less.")
	is_busy = true

func tend() -> void:
	if link.seat_id < 0:
		return
	while not unsent.is_empty() and sent.size() < _Protocol.MAX_OPEN_REQUESTS:
		send(unsent.pop_front())
	if not unread.is_empty():
		read_on(unread[0].file)
	is_busy = not (unsent.is_empty() and unread.is_empty())

func give_up() -> void:
	for requests: Array in [unread, sent, unsent]:
		for request: _RecordRequests.__Request in requests:
			_RecordRequests.refuse(request, _RecordRequests.NO_SEAT)
		requests.clear()

func on_leaderboard(message: _ServerMessages.__Leaderboard) -> void:
	if sent.is_empty() or sent[0].message.type != _ClientMessages.Type.LEADERBOARD_WANTED:
		link.reject(message)
		return
	var page: GhostlineLeaderboard = GhostlineLeaderboard.new()
	page.course_name = message.course
	page.revision = message.revision
	page.racer_class = message.racer_class
	page.enforced = message.enforced
	page.total = message.total
	for entry: _ServerMessages.__BoardEntry in message.entries:
		page.entries.append(_RecordRequests.best_time_of(entry))
	if not message.own.is_empty():
		page.own = _RecordRequests.best_time_of(message.own[0])
	var request: __Request = sent.pop_front()
	if request.reply.is_valid():
		request.reply.call_deferred(page)

func on_run_piece(message: _ServerMessages.__RunPiece) -> void:
	var is_wanted: bool = not sent.is_empty() and sent[0].message.type == _ClientMessages.Type.RUN_WANTED
	if not is_wanted or sent[0].received.size() > _Protocol.MAX_RUN_BYTES:
		link.reject(message)
		return
	var request: __Request = sent[0]
	request.received.append_array(message.chunk)
	if not message.last:
		return
	var file: _RunFile = _RunFile.new()
	file.open(request.received)
	request.file = file
	unread.append(sent.pop_front())
	is_busy = true

func on_request_failed(message: _ServerMessages.__RequestFailed) -> void:
	if sent.is_empty():
		link.reject(message)
	else:
		_RecordRequests.refuse(sent.pop_front(), message.reason)

func send(request: __Request) -> void:
	if not link.agreement.has("runs"):
		_RecordRequests.refuse(request, "The server does not support leaderboards or runs. Update the server.")
		return
	sent.append(request)
	link.send(request.message)

func read_on(file: _RunFile) -> void:
	if not file.read_states(_RecordRequests.STATES_READ_AT_ONCE):
		return
	_RecordRequests.give_run(unread.pop_front(), file)
	if file.problem == "":
		kept.append(file)
	if kept.size() > _RecordRequests.RUNS_KEPT:
		kept.pop_front()

static func run_id_of(request: __Request) -> String:
	return request.message.run_id if request.message is _ClientMessages.__RunWanted else ""

static func give_run(request: __Request, file: _RunFile) -> void:
	if request.reply.is_valid():
		request.reply.call_deferred(file, _RecordRequests.run_id_of(request))

static func best_time_of(entry: _ServerMessages.__BoardEntry) -> GhostlineBestTime:
	var best: GhostlineBestTime = GhostlineBestTime.new()
	best.place = entry.place
	best.name = entry.name
	best.time = entry.time
	best.is_local = entry.is_own
	best.run_id = entry.run_id
	best.verification = entry.verification
	return best
