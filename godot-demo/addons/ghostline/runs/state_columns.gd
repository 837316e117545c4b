# Generated from sdk/src/runs/state_columns.ts. Edit that file, not this one.
## Reads a run's states one by one, as the server's `run/state-columns.ts` writes them. All here is in the wire's steps.
@tool
extends RefCounted

const _Protocol := preload("res://addons/ghostline/wire/protocol.gd")
const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _RotationCodec := preload("res://addons/ghostline/wire/rotation_codec.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateColumns := preload("res://addons/ghostline/runs/state_columns.gd")

## How many states are still to be read.
var left: int
var flags: _Reader
var sims: _Reader
var velocities: _Reader
var positions: _Reader
var rotations: _Reader
var rides: _Reader
var extras: _Reader
var sim: int = -1
var velocity: Vector3i = Vector3i.ZERO
var position: Vector3i = Vector3i.ZERO
var ride_position: Vector3i = Vector3i.ZERO
var yaw: int = 0
var rotation: int = 0
var ride_rotation: int = 0

func _init(reader: _Reader) -> void:
	left = reader.unsigned()
	if left < 1 or left > _Protocol.MAX_RUN_STATES:
		reader.fail()
	flags = _StateColumns.column(reader)
	sims = _StateColumns.column(reader)
	velocities = _StateColumns.column(reader)
	positions = _StateColumns.column(reader)
	rotations = _StateColumns.column(reader)
	rides = _StateColumns.column(reader)
	extras = _StateColumns.column(reader)

func has_failed() -> bool:
	var is_path_flawed: bool = sims.failed or velocities.failed or positions.failed
	return is_path_flawed or flags.failed or rotations.failed or rides.failed or extras.failed

func next() -> _State:
	var state: _State = _State.new()
	var bits: int = flags.unsigned()
	if bits >= _Protocol.RUN_FLAGS_END:
		flags.fail()
	left -= 1
	state.cuts = bits & _Protocol.CUT_BITS
	state.grounded = (bits & _Protocol.GROUNDED) != 0
	state.resting = (bits & _Protocol.RESTING) != 0
	read_path(state)
	read_rotation(state, bits)
	if bits & _Protocol.HAS_MOVER:
		read_ride(state)
	if bits & _Protocol.HAS_RACER_STATE:
		state.racer_state = extras.u8()
	# Only the referee reads it.
	if bits & _Protocol.RUN_HAS_EXTENSION:
		extras.blob()
	if bits & _Protocol.HAS_VALUES:
		state.game_values = extras.blob()
	if state.game_values.size() > _Protocol.MAX_VALUES_BYTES:
		extras.fail()
	return state

func read_path(state: _State) -> void:
	var steps: int = sims.unsigned()
	var is_late: bool = maxi(sim, 0) + steps > _Protocol.MAX_RUN_SECONDS * _Protocol.TIME_STEPS_PER_SECOND
	if is_late or (steps == 0 and sim >= 0):
		steps = sims.fail()
	sim = maxi(sim, 0) + steps
	var before: Vector3i = velocity
	velocity = _StateColumns.changed(velocities, before, _Protocol.RUN_MAX_VELOCITY_STEPS)
	var both: Vector3i = (before + velocity)
	position = Vector3i(read_axis(position.x, both.x * steps), read_axis(position.y, both.y * steps), read_axis(position.z, both.z * steps))
	state.sim = sim / _Protocol.TIME_STEPS_PER_SECOND
	state.velocity = (Vector3(velocity) / _Protocol.VELOCITY_STEPS_PER_METER)
	state.position = (Vector3(position) / _Protocol.POSITION_STEPS_PER_METER)

func read_axis(before: int, way: int) -> int:
	var expected: int = before + floori(float(way) / _Protocol.RUN_WAY_DIVISOR)
	return _StateColumns.added(positions, expected, _Protocol.RUN_MAX_POSITION_STEPS)

func read_rotation(state: _State, bits: int) -> void:
	if bits & _Protocol.HAS_YAW:
		if bits & _Protocol.HAS_ROTATION:
			flags.fail()
		yaw = (yaw + rotations.signed()) & (_Protocol.YAW_STEPS - 1)
		state.rotation = _RotationCodec.unpack_yaw(yaw)
	elif bits & _Protocol.HAS_ROTATION:
		rotation = _StateColumns.turned(rotations, rotation)
		state.rotation = _RotationCodec.unpack(rotation)

func read_ride(state: _State) -> void:
	state.mover_index = rides.unsigned()
	ride_position = _StateColumns.changed(rides, ride_position, _Protocol.RUN_MAX_POSITION_STEPS)
	ride_rotation = _StateColumns.turned(rides, ride_rotation)
	state.mover_position = (Vector3(ride_position) / _Protocol.POSITION_STEPS_PER_METER)
	state.mover_rotation = _RotationCodec.unpack(ride_rotation)

static func column(reader: _Reader) -> _Reader:
	var own: _Reader = _Reader.new()
	own.open(reader.blob(), 0, _Protocol.PROTOCOL_VERSION)
	return own

static func added(from: _Reader, before: int, limit: int) -> int:
	var value: int = before + from.signed()
	return value if absi(value) <= limit else from.fail()

static func changed(from: _Reader, before: Vector3i, limit: int) -> Vector3i:
	var x: int = _StateColumns.added(from, before.x, limit)
	var y: int = _StateColumns.added(from, before.y, limit)
	return Vector3i(x, y, _StateColumns.added(from, before.z, limit))

## A packed rotation has two bits, and then three times ten.
static func turned(from: _Reader, before: int) -> int:
	var bits: int = ((before >> 30) + from.signed()) & 3
	for shift in range(20, -1, -10):
		bits = bits * 1024 + (((before >> shift) + from.signed()) & 1023)
	return bits
