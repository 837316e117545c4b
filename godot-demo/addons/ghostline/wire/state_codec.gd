# Generated from sdk/src/wire/state_codec.ts. Edit that file, not this one.
## A state's bytes.
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _RotationCodec := preload("res://addons/ghostline/wire/rotation_codec.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")
const _Writer := preload("res://addons/ghostline/wire/writer.gd")

## A tilt below this is rounding noise, and would cost two bytes a state.
const LEAST_TILT: float = 0.0001

static func write(writer: _Writer, state: _State) -> void:
	var lag_steps: int = roundi(state.lag * _Protocol.TIME_STEPS_PER_SECOND)
	var flags: int = _StateCodec.flags_of(state) + (0 if lag_steps == 0 else _Protocol.HAS_LAG)
	var is_extended: bool = not state.move_name.is_empty() or state.at_goal or state.body != Vector3.ZERO
	if writer.can_grow and is_extended:
		flags += _Protocol.HAS_EXTENSION
	writer.unsigned(flags)
	writer.unsigned(roundi(state.sim * _Protocol.TIME_STEPS_PER_SECOND))
	writer.vector(state.position, _Protocol.POSITION_STEPS_PER_METER)
	writer.vector(state.velocity, _Protocol.VELOCITY_STEPS_PER_METER)
	if flags & _Protocol.HAS_YAW:
		writer.u16(_RotationCodec.pack_yaw(state.rotation))
	if flags & _Protocol.HAS_ROTATION:
		writer.u32(_RotationCodec.pack(state.rotation))
	if flags & _Protocol.HAS_LAG:
		writer.signed(lag_steps)
	if flags & _Protocol.HAS_RACER_STATE:
		writer.u8(state.racer_state)
	if flags & _Protocol.HAS_MOVER:
		writer.unsigned(state.mover_index)
		writer.vector(state.mover_position, _Protocol.POSITION_STEPS_PER_METER)
		writer.u32(_RotationCodec.pack(state.mover_rotation))
	if flags & _Protocol.HAS_VALUES:
		writer.blob(state.game_values)
	if flags & _Protocol.HAS_CORRECTION:
		writer.unsigned(state.correction)
	if flags & _Protocol.HAS_EXTENSION:
		_StateCodec.write_extension(writer, state)

static func write_extension(writer: _Writer, state: _State) -> void:
	var start: int = writer.bytes.size()
	var has_move: bool = not state.move_name.is_empty()
	var has_body: bool = state.body != Vector3.ZERO
	writer.unsigned(int(has_move) * _Protocol.HAS_MOVE + int(has_body) * _Protocol.HAS_BODY + int(state.at_goal) * _Protocol.AT_GOAL)
	if has_move:
		writer.text(state.move_name)
	if has_body:
		var steps: Vector3 = _Writer.to_steps(state.body, _Protocol.BODY_STEPS_PER_METER)
		for part in PackedFloat64Array([steps.x, steps.y, steps.z]):
			writer.unsigned(int(part))
	writer.end_item(start)

## The state means nothing if the reader has failed.
static func read(reader: _Reader) -> _State:
	var state: _State = _State.new()
	var flags: int = reader.unsigned()
	state.cuts = flags & _Protocol.CUT_BITS
	state.grounded = (flags & _Protocol.GROUNDED) != 0
	state.resting = (flags & _Protocol.RESTING) != 0
	state.sim = reader.unsigned() / _Protocol.TIME_STEPS_PER_SECOND
	state.position = reader.vector(_Protocol.POSITION_STEPS_PER_METER)
	state.velocity = reader.vector(_Protocol.VELOCITY_STEPS_PER_METER)
	if flags & _Protocol.HAS_YAW:
		if flags & _Protocol.HAS_ROTATION:
			reader.fail()
		state.rotation = _RotationCodec.unpack_yaw(reader.u16())
	elif flags & _Protocol.HAS_ROTATION:
		state.rotation = _RotationCodec.unpack(reader.u32())
	if flags & _Protocol.HAS_LAG:
		state.lag = reader.signed() / _Protocol.TIME_STEPS_PER_SECOND
	if flags & _Protocol.HAS_RACER_STATE:
		state.racer_state = reader.u8()
	if flags & _Protocol.HAS_MOVER:
		state.mover_index = reader.unsigned()
		state.mover_position = reader.vector(_Protocol.POSITION_STEPS_PER_METER)
		state.mover_rotation = _RotationCodec.unpack(reader.u32())
	if flags & _Protocol.HAS_VALUES:
		state.game_values = reader.blob()
		if state.game_values.size() > _Protocol.MAX_VALUES_BYTES:
			reader.fail()
	if flags & _Protocol.HAS_CORRECTION:
		state.correction = reader.unsigned()
	if flags >= _Protocol.HAS_EXTENSION:
		# Ghosts have no field in the extension, which is the last flag.
		if reader.can_grow and flags < 2 * _Protocol.HAS_EXTENSION:
			reader.blob()
		else:
			reader.fail()
	return state

## The position as the server will read it.
static func quantised(position: Vector3) -> Vector3:
	var steps: Vector3 = _Writer.to_steps(position, _Protocol.POSITION_STEPS_PER_METER)
	return (steps / _Protocol.POSITION_STEPS_PER_METER)

static func flags_of(state: _State) -> int:
	var flags: int = state.cuts & _Protocol.CUT_BITS
	if state.grounded:
		flags += _Protocol.GROUNDED
	if absf(state.rotation.x) + absf(state.rotation.z) > _StateCodec.LEAST_TILT:
		flags += _Protocol.HAS_ROTATION
	elif state.rotation.y != 0.0:
		flags += _Protocol.HAS_YAW
	if state.racer_state != 0:
		flags += _Protocol.HAS_RACER_STATE
	if state.resting:
		flags += _Protocol.RESTING
	if state.mover_index >= 0:
		flags += _Protocol.HAS_MOVER
	if not state.game_values.is_empty():
		flags += _Protocol.HAS_VALUES
	if state.correction != 0:
		flags += _Protocol.HAS_CORRECTION
	return flags
