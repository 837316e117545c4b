# Generated from sdk/src/verify/input_upload.ts. Edit that file, not this one.
## Sends finished runs' inputs. Each waits in a file until the server has stored it, so that a later seat can send it.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _InputUpload := preload("res://addons/ghostline/verify/input_upload.gd")
const _Link := preload("res://addons/ghostline/link/link.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Race := preload("res://addons/ghostline/session/race.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _Session := preload("res://addons/ghostline/session/session.gd")
const _Writer := preload("res://addons/ghostline/wire/writer.gd")

const FOLDER: String = "user://ghostline_inputs"

const FILE_VERSION: int = 1

const MOST_FILES: int = 16

const CHUNK_BYTES: int = 2000

## The server times a finish by the states that follow it, so they must not queue behind the upload.
const WAIT_AFTER_FINISH_SECONDS: float = 3.0

const CHUNK_SECONDS_IN_RACE: float = 0.25

const MOST_BACKLOG_SECONDS: float = 1.0

## What the socket takes at once, for a game that leaves at the finish.
const PARTING_BYTES: int = 48000

var session: _Session
## Begins the names of this player's files for this server.
var prefix: String
var tickets: Array[String] = []
var waiting: Array[PackedByteArray] = []
var sent_bytes: int = 0
var due_in_race: float = 0.0

func _init(own: _Session, owner_key: String) -> void:
	session = own
	prefix = owner_key.md5_text()
	for file: String in _InputUpload.files():
		if file.begins_with(prefix):
			take_file("" + str(_InputUpload.FOLDER) + "/" + str(file))

func add(ticket: String, bytes: PackedByteArray) -> void:
	tickets.append(ticket)
	waiting.append(bytes)
	due_in_race = session.link.awake + _InputUpload.WAIT_AFTER_FINISH_SECONDS
	_InputUpload.make_room()
	var writer: _Writer = _Writer.new(_InputUpload.FILE_VERSION, _Protocol.PROTOCOL_VERSION)
	writer.text(ticket)
	writer.blob(bytes)
	# Without a disk the upload still goes on.
	var file: FileAccess = FileAccess.open(path_of(ticket), FileAccess.WRITE)
	if file != null:
		file.store_buffer(writer.bytes)

func forget(ticket: String) -> void:
	DirAccess.remove_absolute(path_of(ticket))

## Due after each poll. Nothing is sent during a run.
func tend() -> void:
	var link: _Link = session.link
	if not can_send() or session.race.is_running():
		return
	if link.backlog_seconds() > _InputUpload.MOST_BACKLOG_SECONDS:
		return
	if session.race.phase != _Race.Phase.LOBBY and link.awake < due_in_race:
		return
	due_in_race = link.awake + _InputUpload.CHUNK_SECONDS_IN_RACE
	send_chunk()

func hurry() -> void:
	if not can_send() or waiting[0].size() - sent_bytes > _InputUpload.PARTING_BYTES:
		return
	session.link.open_window()
	var count: int = waiting.size()
	while waiting.size() == count:
		send_chunk()

func can_send() -> bool:
	var link: _Link = session.link
	return not waiting.is_empty() and link.state == _Link.State.OPEN and link.agreement.has("inputs")

func send_chunk() -> void:
	var bytes: PackedByteArray = waiting[0]
	var from: int = sent_bytes
	sent_bytes = mini(from + _InputUpload.CHUNK_BYTES, bytes.size())
	var is_last: bool = sent_bytes == bytes.size()
	session.link.send(_ClientMessages.__Inputs.new(tickets[0], is_last, bytes.slice(from, sent_bytes)))
	if not is_last:
		return
	tickets.remove_at(0)
	waiting.remove_at(0)
	sent_bytes = 0

func path_of(ticket: String) -> String:
	return "" + str(_InputUpload.FOLDER) + "/" + str(prefix) + "-" + str(ticket.md5_text())

func take_file(path: String) -> void:
	var reader: _Reader = _Reader.new()
	reader.open(FileAccess.get_file_as_bytes(path), 0, _Protocol.PROTOCOL_VERSION)
	if reader.u8() != _InputUpload.FILE_VERSION:
		return
	var ticket: String = reader.text()
	var bytes: PackedByteArray = reader.blob()
	if reader.failed or bytes.size() > _Protocol.MAX_INPUT_BYTES:
		return
	tickets.append(ticket)
	waiting.append(bytes)

static func files() -> PackedStringArray:
	if not DirAccess.dir_exists_absolute(_InputUpload.FOLDER):
		return PackedStringArray()
	return DirAccess.get_files_at(_InputUpload.FOLDER)

## A server that is never joined again must not fill the disk, so the oldest file gives way.
static func make_room() -> void:
	DirAccess.make_dir_recursive_absolute(_InputUpload.FOLDER)
	var names: PackedStringArray = _InputUpload.files()
	if names.size() < _InputUpload.MOST_FILES:
		return
	var oldest: String = "" + str(_InputUpload.FOLDER) + "/" + str(names[0])
	for file: String in names:
		var path: String = "" + str(_InputUpload.FOLDER) + "/" + str(file)
		if FileAccess.get_modified_time(path) < FileAccess.get_modified_time(oldest):
			oldest = path
	DirAccess.remove_absolute(oldest)
