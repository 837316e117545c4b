# Generated from sdk/src/wire/server_messages.ts. Edit that file, not this one.
## Turns a server's message into a dictionary of its fields, with whatever repeats to its end under `items`.
## `ghosts` is not here: it is most of the traffic, so its states are read straight from the bytes.
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")

enum Type { WELCOME = 1, PONG = 2, PROBE = 3, BYE = 4, LOBBY = 5, STANDINGS = 6, CAST = 7, GHOSTS = 8, COUNTDOWN = 16, CHECKPOINT = 17, MISSED = 18, FINISHED = 19, CORRECTION = 20, DISQUALIFIED = 21, RESULTS = 22, NOTICE = 23, GEOMETRY_WANTED = 24, EVENT = 25, MATCH = 32, FRAME = 33, DROPPED = 34, DESYNC = 35, AGREED = 36 }

enum Field { UINT, INT, F64, BOOL, BLOB, TEXT, MILLISECONDS, SIM, PHASE, OUTCOME, ERROR }

var reader: _Reader = _Reader.new()
var fields: Dictionary = {}
var item_fields: Dictionary = {}

func _init() -> void:
	var uint: int = _ServerMessages.Field.UINT
	var f64: int = _ServerMessages.Field.F64
	var flag: int = _ServerMessages.Field.BOOL
	var text: int = _ServerMessages.Field.TEXT
	var ms: int = _ServerMessages.Field.MILLISECONDS
	var outcome: int = _ServerMessages.Field.OUTCOME
	var blob: int = _ServerMessages.Field.BLOB
	define(_ServerMessages.Type.WELCOME, {
		"racer_id": uint,
		"token": blob,
		"received": uint,
		"enforced": flag,
	})
	define(_ServerMessages.Type.PONG, {
		"id": uint,
		"time": f64,
		"received": uint,
	})
	define(_ServerMessages.Type.PROBE, {
		"id": uint,
		"time": f64,
	})
	define(_ServerMessages.Type.BYE, {
		"code": _ServerMessages.Field.ERROR,
		"reason": text,
	})
	define(_ServerMessages.Type.LOBBY, {
		"phase": _ServerMessages.Field.PHASE,
	}, {
		"id": uint,
		"name": text,
		"ready": flag,
		"bot": flag,
		"away": flag,
		"watching": flag,
	})
	define(_ServerMessages.Type.STANDINGS, {}, {
		"id": uint,
		"passed": uint,
		"outcome": outcome,
	})
	define(_ServerMessages.Type.CAST, {}, {
		"id": uint,
	})
	define(_ServerMessages.Type.COUNTDOWN, {
		"start": uint,
		"time": f64,
		"racing": flag,
	})
	define(_ServerMessages.Type.CHECKPOINT, {
		"passed": uint,
		"time": ms,
		"sim": _ServerMessages.Field.SIM,
	})
	define(_ServerMessages.Type.MISSED, {
		"gate": uint,
	})
	define(_ServerMessages.Type.FINISHED, {
		"place": uint,
		"time": ms,
	})
	define(_ServerMessages.Type.CORRECTION, {
		"number": uint,
		"passed": uint,
		"wait": ms,
		"strikes": uint,
		"reason": text,
	})
	define(_ServerMessages.Type.DISQUALIFIED, {
		"strikes": uint,
		"reason": text,
	})
	define(_ServerMessages.Type.RESULTS, {}, {
		"id": uint,
		"name": text,
		"outcome": outcome,
		"place": uint,
		"time": ms,
		"strikes": uint,
		"stalled": flag,
		"rewarded": flag,
		"reason": text,
	})
	define(_ServerMessages.Type.NOTICE, {
		"text": text,
	})
	define(_ServerMessages.Type.GEOMETRY_WANTED, {})
	define(_ServerMessages.Type.EVENT, {
		"name": text,
		"json": text,
	})
	define(_ServerMessages.Type.MATCH, {
		"seed": uint,
		"time": f64,
	}, {
		"id": uint,
		"name": text,
	})
	define(_ServerMessages.Type.FRAME, {
		"frame": uint,
	}, {
		"id": uint,
		"input": blob,
	})
	define(_ServerMessages.Type.DROPPED, {
		"id": uint,
		"frame": uint,
		"reason": text,
	})
	define(_ServerMessages.Type.DESYNC, {
		"frame": uint,
		"reason": text,
	})
	define(_ServerMessages.Type.AGREED, {
		"frame": uint,
	}, {
		"score": _ServerMessages.Field.INT,
	})

## Returns an empty dictionary for bytes that are no message.
func decode(bytes: PackedByteArray) -> Dictionary:
	if bytes.is_empty() or not fields.has(bytes[0]):
		return {}
	var type: int = bytes[0]
	reader.open(bytes)
	var message: Dictionary = read_record(fields.get(type))
	message.set("type", type)
	if item_fields.has(type):
		var items: Array[Dictionary] = []
		while reader.has_more():
			items.append(read_record(item_fields.get(type)))
		message.set("items", items)
	return {} if reader.failed or reader.has_more() else message

func define(type: int, head: Dictionary, item: Variant = {}) -> void:
	fields.set(type, head)
	if not item.is_empty():
		item_fields.set(type, item)

func read_record(layout: Dictionary) -> Dictionary:
	var record: Dictionary = {}
	for key: String in layout.keys():
		record.set(key, read_field(layout.get(key)))
	return record

func read_field(field: int) -> Variant:
	match field:
		_ServerMessages.Field.UINT:
			return reader.unsigned()
		_ServerMessages.Field.INT:
			return reader.signed()
		_ServerMessages.Field.F64:
			return reader.f64()
		_ServerMessages.Field.BOOL:
			return reader.choice(0, 1) == 1
		_ServerMessages.Field.BLOB:
			return reader.blob()
		_ServerMessages.Field.TEXT:
			return reader.text()
		_ServerMessages.Field.MILLISECONDS:
			return reader.unsigned() / 1000.0
		_ServerMessages.Field.SIM:
			return reader.unsigned() / _StateCodec.TIME_STEPS_PER_SECOND
		_ServerMessages.Field.ERROR:
			return reader.choice(_Protocol.BAD_SETUP, _Protocol.RECONNECT)
	# A phase and an outcome have four values each.
	return reader.choice(0, 3)
