# Generated from sdk/src/runs/run_file.ts. Edit that file, not this one.
## A run's bytes, and the numbers and text in them. The states can be read a few at a time, so that no frame is late.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _RunFile := preload("res://addons/ghostline/runs/run_file.gd")
const _RunHeader := preload("res://addons/ghostline/runs/run_header.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateColumns := preload("res://addons/ghostline/runs/state_columns.gd")

const VERSION_AT: int = 14

const CHECKSUM_AT: int = 15

const REVISION_AT: int = 19

const SIZE_AT: int = 23

const DEFLATED_AT: int = 27

const TOO_LARGE: String = "it is larger than any run"

const OUT_OF_RANGE: String = "a value in it is missing or out of range"

var bytes: PackedByteArray = PackedByteArray()
## A sentence that says why this is no run, or "". All else is then empty.
var problem: String = ""
var revision: int = 0
var header: _RunHeader = _RunHeader.new()
var states: Array[_State] = []
var has_rides: bool = false
var columns: _StateColumns = null

static func refused(reason: String) -> _RunFile:
	var file: _RunFile = _RunFile.new()
	file.problem = reason
	return file

func open(file: PackedByteArray) -> void:
	problem = _RunFile.outer_problem(file)
	if problem != "":
		return
	var size: int = file.decode_u32(_RunFile.SIZE_AT)
	var inflated: PackedByteArray = file.slice(_RunFile.DEFLATED_AT).decompress(size, FileAccess.COMPRESSION_DEFLATE)
	var reader: _Reader = _Reader.new()
	reader.open(inflated, 0, _Protocol.PROTOCOL_VERSION)
	bytes = file.duplicate()
	revision = file.decode_u32(_RunFile.REVISION_AT)
	header.read(reader)
	columns = _StateColumns.new(reader)
	if inflated.size() != size:
		refuse("it cannot be unpacked")
	elif reader.failed:
		refuse(_RunFile.OUT_OF_RANGE)

## Reads up to `count` more states, and returns whether there is no more to read.
func read_states(count: int) -> bool:
	var columns: _StateColumns = self.columns
	if columns == null:
		return true
	for _state in range(mini(count, columns.left)):
		var state: _State = columns.next()
		if columns.has_failed():
			break
		states.append(state)
		if state.mover_index >= 0:
			has_rides = true
	if columns.has_failed():
		refuse(_RunFile.OUT_OF_RANGE)
	elif columns.left == 0:
		self.columns = null
	return self.columns == null

func refuse(cause: String) -> void:
	problem = _RunFile.damage(cause)
	bytes = PackedByteArray()
	revision = 0
	header = _RunHeader.new()
	states.clear()
	columns = null

static func damage(cause: String) -> String:
	return "The run is damaged: " + str(cause) + ". Get it again."

static func outer_problem(file: PackedByteArray) -> String:
	var magic: PackedByteArray = _Protocol.RUN_MAGIC.to_ascii_buffer()
	magic.append(0)
	if file.is_empty():
		return "The file is empty."
	if (file.slice(0, _RunFile.VERSION_AT) != magic):
		return "This is not a Ghostline run."
	var version: int = file[_RunFile.VERSION_AT] if file.size() > _RunFile.VERSION_AT else 0
	if version > _Protocol.RUN_VERSION:
		return "This run is version " + str(version) + ", and this game reads up to " + str(_Protocol.RUN_VERSION) + ". Update the game."
	if file.size() > _Protocol.MAX_RUN_BYTES:
		return _RunFile.damage(_RunFile.TOO_LARGE)
	if version == 0 or file.size() <= _RunFile.DEFLATED_AT or not _RunFile.is_whole(file):
		return _RunFile.damage("it is cut short, or its bytes have changed")
	var size: int = file.decode_u32(_RunFile.SIZE_AT)
	return "" if size > 0 and size <= _Protocol.MAX_INFLATED_RUN_BYTES else _RunFile.damage(_RunFile.TOO_LARGE)

static func is_whole(file: PackedByteArray) -> bool:
	var hashing: HashingContext = HashingContext.new()
	hashing.start(HashingContext.HASH_SHA256)
	hashing.update(file.slice(_RunFile.REVISION_AT))
	return hashing.finish().decode_u32(0) == file.decode_u32(_RunFile.CHECKSUM_AT)
