# Generated from sdk/src/runs/run_header.ts. Edit that file, not this one.
## All of a run but its states, as the server's `run/header-bytes.ts` writes it. A value out of range fails the reader.
@tool
extends RefCounted

const _GameData := preload("res://addons/ghostline/wire/game_data.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _RunHeader := preload("res://addons/ghostline/runs/run_header.gd")

var id: String = ""
var course_name: String = ""
var racer_class: String = ""
var racer_name: String = ""
var racer_data: Dictionary = {}
var slot: int = 0
var race_seed: int = 0
var time: float = 0.0
## 0 in 3D.
var pixels_per_meter: float = 0.0
var splits: Array[float] = []
var mark: Dictionary = {}

func read(reader: _Reader) -> void:
	id = _RunHeader.text(reader)
	course_name = _RunHeader.text(reader)
	racer_class = _RunHeader.text(reader)
	racer_name = _RunHeader.text(reader)
	read_data(reader)
	# The tick rate and the laps, which the mark holds too.
	_RunHeader.within(reader, reader.unsigned(), 1.0, 1000.0)
	_RunHeader.within(reader, reader.unsigned(), 1.0, 100.0)
	slot = reader.unsigned()
	race_seed = reader.unsigned()
	# What the referee thought of it, and then the body, which only the server's tools read.
	reader.flag()
	reader.flag()
	var reaches: int = 3 if reader.flag() else 0
	time = _RunHeader.within(reader, reader.f64(), 0.0, _Protocol.MAX_RUN_SECONDS)
	pixels_per_meter = _RunHeader.within(reader, reader.f64(), 0.0, 1000000.0)
	for _reach in range(reaches):
		_RunHeader.within(reader, reader.f64(), 0.0, 100.0)
	read_splits(reader)
	for _measure in range(int(_RunHeader.within(reader, reader.unsigned(), 0.0, _Protocol.MAX_RUN_MEASURES))):
		var name: String = _RunHeader.text(reader)
		mark.set(name, reader.f64())

func read_data(reader: _Reader) -> void:
	var json: String = _RunHeader.text(reader)
	if json == "":
		return
	var data: Variant = null if json.length() > _Protocol.MAX_DATA_BYTES else _GameData.read(json)
	if typeof(data) == Variant.Type.TYPE_DICTIONARY:
		racer_data = data
	else:
		reader.fail()

func read_splits(reader: _Reader) -> void:
	var milliseconds: int = 0
	for _split in range(int(_RunHeader.within(reader, reader.unsigned(), 1.0, _Protocol.MAX_RUN_SPLITS))):
		milliseconds += reader.signed()
		splits.append(_RunHeader.within(reader, milliseconds / 1000.0, 0.0, _Protocol.MAX_RUN_SECONDS))
		if reader.failed:
			return

static func text(reader: _Reader) -> String:
	var bytes: PackedByteArray = reader.blob()
	if bytes.size() <= _Protocol.MAX_RUN_TEXT_BYTES and not bytes.has(0):
		return bytes.get_string_from_utf8()
	reader.fail()
	return ""

static func within(reader: _Reader, value: float, least: float, most: float) -> float:
	return value if value >= least and value <= most else float(reader.fail())
