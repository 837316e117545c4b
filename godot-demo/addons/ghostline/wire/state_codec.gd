# Generated from sdk/src/wire/state_codec.ts. Edit that file, not this one.
## A state's bytes.
extends RefCounted

const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _RotationCodec := preload("res://addons/ghostline/wire/rotation_codec.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")
const _Writer := preload("res://addons/ghostline/wire/writer.gd")

const TIME_STEPS_PER_SECOND: float = 3600.0

const POSITION_STEPS_PER_METER: float = 256.0

const VELOCITY_STEPS_PER_METER: float = 16.0

const MAX_VALUES_BYTES: int = 96

## A tilt below this is rounding noise, and would cost two bytes a state.
const LEAST_TILT: float = 0.0001

const CUT_BITS: int = 3

const GROUNDED: int = 4

const HAS_YAW: int = 8

const HAS_ROTATION: int = 16

const HAS_LAG: int = 32

const HAS_RACER_STATE: int = 64

const RESTING: int = 128

const HAS_MOVER: int = 256

const HAS_VALUES: int = 512

const HAS_CORRECTION: int = 1024

const ALL_FLAGS: int = 2047

static func write(writer: _Writer, state: _State) -> void:
	var lag_steps: int = roundi(state.lag * _StateCodec.TIME_STEPS_PER_SECOND)
	var flags: int = _StateCodec.flags_of(state) + (0 if lag_steps == 0 else _StateCodec.HAS_LAG)
	writer.unsigned(flags)
	writer.unsigned(roundi(state.sim * _StateCodec.TIME_STEPS_PER_SECOND))
	writer.vector(state.position, _StateCodec.POSITION_STEPS_PER_METER)
	writer.vector(state.velocity, _StateCodec.VELOCITY_STEPS_PER_METER)
	if flags & _StateCodec.HAS_YAW:
		writer.u16(_RotationCodec.pack_yaw(state.rotation))
	if flags & _StateCodec.HAS_ROTATION:
		writer.u32(_RotationCodec.pack(state.rotation))
	if flags & _StateCodec.HAS_LAG:
		writer.signed(lag_steps)
	if flags & _StateCodec.HAS_RACER_STATE:
		writer.u8(state.racer_state)
	if flags & _StateCodec.HAS_MOVER:
		writer.unsigned(state.mover_index)
		writer.vector(state.mover_position, _StateCodec.POSITION_STEPS_PER_METER)
		writer.u32(_RotationCodec.pack(state.mover_rotation))
	if flags & _StateCodec.HAS_VALUES:
		writer.blob(state.game_values)
	if flags & _StateCodec.HAS_CORRECTION:
		writer.unsigned(state.correction)

## Fills `used` in again, if given. The state means nothing if the reader has failed.
static func read(reader: _Reader, used: _State = null) -> _State:
	var state: _State = _State.new() if used == null else used
	var flags: int = reader.unsigned()
	state.cuts = flags & _StateCodec.CUT_BITS
	state.grounded = (flags & _StateCodec.GROUNDED) != 0
	state.sim = reader.unsigned() / _StateCodec.TIME_STEPS_PER_SECOND
	state.position = reader.vector(_StateCodec.POSITION_STEPS_PER_METER)
	state.velocity = reader.vector(_StateCodec.VELOCITY_STEPS_PER_METER)
	if flags & _StateCodec.HAS_YAW:
		if flags & _StateCodec.HAS_ROTATION:
			reader.fail()
		state.rotation = _RotationCodec.unpack_yaw(reader.u16())
	elif flags & _StateCodec.HAS_ROTATION:
		state.rotation = _RotationCodec.unpack(reader.u32())
	else:
		state.rotation = Quaternion.IDENTITY
	if flags > _StateCodec.ALL_FLAGS:
		reader.fail()
	state.resting = (flags & _StateCodec.RESTING) != 0
	state.lag = reader.signed() / _StateCodec.TIME_STEPS_PER_SECOND if flags & _StateCodec.HAS_LAG else 0.0
	state.racer_state = reader.u8() if flags & _StateCodec.HAS_RACER_STATE else 0
	state.mover_index = reader.unsigned() if flags & _StateCodec.HAS_MOVER else -1
	if flags & _StateCodec.HAS_MOVER:
		state.mover_position = reader.vector(_StateCodec.POSITION_STEPS_PER_METER)
		state.mover_rotation = _RotationCodec.unpack(reader.u32())
	state.game_values = reader.blob() if flags & _StateCodec.HAS_VALUES else PackedByteArray()
	if flags & _StateCodec.HAS_VALUES and state.game_values.size() > _StateCodec.MAX_VALUES_BYTES:
		reader.fail()
	state.correction = reader.unsigned() if flags & _StateCodec.HAS_CORRECTION else 0
	return state

## The position as the server will read it.
static func quantised(position: Vector3) -> Vector3:
	var steps: Vector3 = _Writer.to_steps(position, _StateCodec.POSITION_STEPS_PER_METER)
	return (steps / _StateCodec.POSITION_STEPS_PER_METER)

static func flags_of(state: _State) -> int:
	var flags: int = state.cuts & _StateCodec.CUT_BITS
	if state.grounded:
		flags += _StateCodec.GROUNDED
	if absf(state.rotation.x) + absf(state.rotation.z) > _StateCodec.LEAST_TILT:
		flags += _StateCodec.HAS_ROTATION
	elif state.rotation.y != 0.0:
		flags += _StateCodec.HAS_YAW
	if state.racer_state != 0:
		flags += _StateCodec.HAS_RACER_STATE
	if state.resting:
		flags += _StateCodec.RESTING
	if state.mover_index >= 0:
		flags += _StateCodec.HAS_MOVER
	if not state.game_values.is_empty():
		flags += _StateCodec.HAS_VALUES
	if state.correction != 0:
		flags += _StateCodec.HAS_CORRECTION
	return flags
