import { _State } from '../motion/state';
import { _Protocol } from '../wire/protocol';
import { _Reader } from '../wire/reader';
import { _RotationCodec } from '../wire/rotation_codec';

/** Reads a run's states one by one, as the server's `run/state-columns.ts` writes them. All here is in the wire's steps. */
@tool
export class _StateColumns extends RefCounted {
  /** How many states are still to be read. */
  left: int;

  private flags: _Reader;
  private sims: _Reader;
  private velocities: _Reader;
  private positions: _Reader;
  private rotations: _Reader;
  private rides: _Reader;
  private extras: _Reader;

  private sim: int = -1;
  private velocity: Vector3i = Vector3i.ZERO;
  private position: Vector3i = Vector3i.ZERO;
  private ride_position: Vector3i = Vector3i.ZERO;
  private yaw: int = 0;
  private rotation: int = 0;
  private ride_rotation: int = 0;

  constructor(reader: _Reader) {
    this.left = reader.unsigned();
    if (this.left < 1 || this.left > _Protocol.MAX_RUN_STATES) reader.fail();
    this.flags = _StateColumns.column(reader);
    this.sims = _StateColumns.column(reader);
    this.velocities = _StateColumns.column(reader);
    this.positions = _StateColumns.column(reader);
    this.rotations = _StateColumns.column(reader);
    this.rides = _StateColumns.column(reader);
    this.extras = _StateColumns.column(reader);
  }

  has_failed(): boolean {
    const is_path_flawed: boolean = this.sims.failed || this.velocities.failed || this.positions.failed;
    return is_path_flawed || this.flags.failed || this.rotations.failed || this.rides.failed || this.extras.failed;
  }

  next(): _State {
    const state = new _State();
    const bits: int = this.flags.unsigned();
    if (bits >= _Protocol.RUN_FLAGS_END) this.flags.fail();
    this.left -= 1;
    state.cuts = bits & _Protocol.CUT_BITS;
    state.grounded = (bits & _Protocol.GROUNDED) !== 0;
    state.resting = (bits & _Protocol.RESTING) !== 0;
    this.read_path(state);
    this.read_rotation(state, bits);
    if (bits & _Protocol.HAS_MOVER) this.read_ride(state);
    if (bits & _Protocol.HAS_RACER_STATE) state.racer_state = this.extras.u8();
    // Only the referee reads it.
    if (bits & _Protocol.RUN_HAS_EXTENSION) this.extras.blob();
    if (bits & _Protocol.HAS_VALUES) state.game_values = this.extras.blob();
    if (state.game_values.size() > _Protocol.MAX_VALUES_BYTES) this.extras.fail();
    return state;
  }

  private read_path(state: _State): void {
    let steps: int = this.sims.unsigned();
    const is_late: boolean = maxi(this.sim, 0) + steps > _Protocol.MAX_RUN_SECONDS * _Protocol.TIME_STEPS_PER_SECOND;
    if (is_late || (steps === 0 && this.sim >= 0)) steps = this.sims.fail();
    this.sim = maxi(this.sim, 0) + steps;
    const before: Vector3i = this.velocity;
    this.velocity = _StateColumns.changed(this.velocities, before, _Protocol.RUN_MAX_VELOCITY_STEPS);
    const both: Vector3i = gd.ops.add(before, this.velocity);
    this.position = Vector3i(
      this.read_axis(this.position.x, both.x * steps),
      this.read_axis(this.position.y, both.y * steps),
      this.read_axis(this.position.z, both.z * steps),
    );
    state.sim = this.sim / _Protocol.TIME_STEPS_PER_SECOND;
    state.velocity = gd.ops.div(Vector3(this.velocity), _Protocol.VELOCITY_STEPS_PER_METER);
    state.position = gd.ops.div(Vector3(this.position), _Protocol.POSITION_STEPS_PER_METER);
  }

  private read_axis(before: int, way: int): int {
    const expected: int = before + floori(float(way) / _Protocol.RUN_WAY_DIVISOR);
    return _StateColumns.added(this.positions, expected, _Protocol.RUN_MAX_POSITION_STEPS);
  }

  private read_rotation(state: _State, bits: int): void {
    if (bits & _Protocol.HAS_YAW) {
      if (bits & _Protocol.HAS_ROTATION) this.flags.fail();
      this.yaw = (this.yaw + this.rotations.signed()) & (_Protocol.YAW_STEPS - 1);
      state.rotation = _RotationCodec.unpack_yaw(this.yaw);
    } else if (bits & _Protocol.HAS_ROTATION) {
      this.rotation = _StateColumns.turned(this.rotations, this.rotation);
      state.rotation = _RotationCodec.unpack(this.rotation);
    }
  }

  private read_ride(state: _State): void {
    state.mover_index = this.rides.unsigned();
    this.ride_position = _StateColumns.changed(this.rides, this.ride_position, _Protocol.RUN_MAX_POSITION_STEPS);
    this.ride_rotation = _StateColumns.turned(this.rides, this.ride_rotation);
    state.mover_position = gd.ops.div(Vector3(this.ride_position), _Protocol.POSITION_STEPS_PER_METER);
    state.mover_rotation = _RotationCodec.unpack(this.ride_rotation);
  }

  private static column(reader: _Reader): _Reader {
    const own = new _Reader();
    own.open(reader.blob(), 0, _Protocol.PROTOCOL_VERSION);
    return own;
  }

  private static added(from: _Reader, before: int, limit: int): int {
    const value: int = before + from.signed();
    return absi(value) <= limit ? value : from.fail();
  }

  private static changed(from: _Reader, before: Vector3i, limit: int): Vector3i {
    const x: int = _StateColumns.added(from, before.x, limit);
    const y: int = _StateColumns.added(from, before.y, limit);
    return Vector3i(x, y, _StateColumns.added(from, before.z, limit));
  }

  /** A packed rotation has two bits, and then three times ten. */
  private static turned(from: _Reader, before: int): int {
    let bits: int = ((before >> 30) + from.signed()) & 3;
    for (const shift of range(20, -1, -10)) bits = bits * 1024 + (((before >> shift) + from.signed()) & 1023);
    return bits;
  }
}
