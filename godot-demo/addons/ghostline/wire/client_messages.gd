# Generated from sdk/src/wire/client_messages.ts. Edit that file, not this one.
## The bytes of each message that a client sends.
extends RefCounted

const _ClientMessages := preload("res://addons/ghostline/wire/client_messages.gd")
const _Hello := preload("res://addons/ghostline/wire/hello.gd")
const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")
const _Writer := preload("res://addons/ghostline/wire/writer.gd")

enum Type { HELLO = 1, PING = 2, ECHO = 3, LEAVE = 4, READY = 16, GEOMETRY = 17, ACKNOWLEDGE = 18, STATES = 19, REPORT = 20, STEP = 32, SCORE = 33 }

## With a token it resumes a seat, and leaves the outline out.
static func hello(who: _Hello, token: PackedByteArray, received: int) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.HELLO)
	writer.u8(_Protocol.VERSION)
	writer.u8(who.kind)
	writer.blob(token)
	writer.unsigned(received)
	writer.text(who.room)
	writer.text(who.name)
	writer.text(who.player_id)
	writer.text(who.credentials)
	writer.blob(who.outline if token.is_empty() else PackedByteArray())
	return writer.bytes

static func ping(id: int, received: int) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.PING)
	writer.unsigned(id)
	writer.unsigned(received)
	return writer.bytes

static func echo(id: int) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.ECHO)
	writer.unsigned(id)
	return writer.bytes

static func leave() -> PackedByteArray:
	return _Writer.new(_ClientMessages.Type.LEAVE).bytes

static func ready(value: bool) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.READY)
	writer.u8(int(value))
	return writer.bytes

static func geometry(last: bool, chunk: PackedByteArray) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.GEOMETRY)
	writer.u8(int(last))
	writer.blob(chunk)
	return writer.bytes

static func acknowledge(start: int) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.ACKNOWLEDGE)
	writer.unsigned(start)
	return writer.bytes

static func states(list: Array[_State]) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.STATES)
	for state: _State in list:
		_StateCodec.write(writer, state)
	return writer.bytes

static func report(json: String) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.REPORT)
	writer.text(json)
	return writer.bytes

static func step(checksum: int, input: PackedByteArray) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.STEP)
	writer.unsigned(checksum)
	writer.blob(input)
	return writer.bytes

static func score(checksum: int, scores: Array[int]) -> PackedByteArray:
	var writer: _Writer = _Writer.new(_ClientMessages.Type.SCORE)
	writer.unsigned(checksum)
	for value in scores:
		writer.signed(value)
	return writer.bytes

## How an outline and geometry travel.
static func deflated_json(value: Dictionary) -> PackedByteArray:
	return JSON.stringify(value, "", false, true).to_utf8_buffer().compress(FileAccess.COMPRESSION_DEFLATE)
