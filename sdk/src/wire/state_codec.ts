import { _State } from '../motion/state';
import { _Reader } from './reader';
import { _RotationCodec } from './rotation_codec';
import { _Writer } from './writer';

export namespace _StateCodec {
  export const TIME_STEPS_PER_SECOND: float = 3600.0;
  export const POSITION_STEPS_PER_METER: float = 256.0;
  export const VELOCITY_STEPS_PER_METER: float = 16.0;
  export const MAX_VALUES_BYTES: int = 96;
  /** A tilt below this is rounding noise, and would cost two bytes a state. */
  export const LEAST_TILT: float = 0.0001;

  export const CUT_BITS: int = 3;
  export const GROUNDED: int = 4;
  export const HAS_YAW: int = 8;
  export const HAS_ROTATION: int = 16;
  export const HAS_LAG: int = 32;
  export const HAS_RACER_STATE: int = 64;
  export const RESTING: int = 128;
  export const HAS_MOVER: int = 256;
  export const HAS_VALUES: int = 512;
  export const HAS_CORRECTION: int = 1024;
  export const ALL_FLAGS: int = 2047;
}

/** A state's bytes. */
export class _StateCodec extends RefCounted {
  static write(writer: _Writer, state: _State): void {
    const lag_steps: int = roundi(state.lag * _StateCodec.TIME_STEPS_PER_SECOND);
    const flags: int = _StateCodec.flags_of(state) + (lag_steps === 0 ? 0 : _StateCodec.HAS_LAG);
    writer.unsigned(flags);
    writer.unsigned(roundi(state.sim * _StateCodec.TIME_STEPS_PER_SECOND));
    writer.vector(state.position, _StateCodec.POSITION_STEPS_PER_METER);
    writer.vector(state.velocity, _StateCodec.VELOCITY_STEPS_PER_METER);
    if (flags & _StateCodec.HAS_YAW) writer.u16(_RotationCodec.pack_yaw(state.rotation));
    if (flags & _StateCodec.HAS_ROTATION) writer.u32(_RotationCodec.pack(state.rotation));
    if (flags & _StateCodec.HAS_LAG) writer.signed(lag_steps);
    if (flags & _StateCodec.HAS_RACER_STATE) writer.u8(state.racer_state);
    if (flags & _StateCodec.HAS_MOVER) {
      writer.unsigned(state.mover_index);
      writer.vector(state.mover_position, _StateCodec.POSITION_STEPS_PER_METER);
      writer.u32(_RotationCodec.pack(state.mover_rotation));
    }
    if (flags & _StateCodec.HAS_VALUES) writer.blob(state.game_values);
    if (flags & _StateCodec.HAS_CORRECTION) writer.unsigned(state.correction);
  }

  /** Fills `used` in again, if given. The state means nothing if the reader has failed. */
  static read(reader: _Reader, used: _State | null = null): _State {
    const state: _State = used === null ? new _State() : used;
    const flags: int = reader.unsigned();
    state.cuts = flags & _StateCodec.CUT_BITS;
    state.grounded = (flags & _StateCodec.GROUNDED) !== 0;
    state.sim = reader.unsigned() / _StateCodec.TIME_STEPS_PER_SECOND;
    state.position = reader.vector(_StateCodec.POSITION_STEPS_PER_METER);
    state.velocity = reader.vector(_StateCodec.VELOCITY_STEPS_PER_METER);
    if (flags & _StateCodec.HAS_YAW) {
      if (flags & _StateCodec.HAS_ROTATION) reader.fail();
      state.rotation = _RotationCodec.unpack_yaw(reader.u16());
    } else if (flags & _StateCodec.HAS_ROTATION) state.rotation = _RotationCodec.unpack(reader.u32());
    else state.rotation = Quaternion.IDENTITY;
    if (flags > _StateCodec.ALL_FLAGS) reader.fail();
    state.resting = (flags & _StateCodec.RESTING) !== 0;
    state.lag = flags & _StateCodec.HAS_LAG ? reader.signed() / _StateCodec.TIME_STEPS_PER_SECOND : 0.0;
    state.racer_state = flags & _StateCodec.HAS_RACER_STATE ? reader.u8() : 0;
    state.mover_index = flags & _StateCodec.HAS_MOVER ? reader.unsigned() : -1;
    if (flags & _StateCodec.HAS_MOVER) {
      state.mover_position = reader.vector(_StateCodec.POSITION_STEPS_PER_METER);
      state.mover_rotation = _RotationCodec.unpack(reader.u32());
    }
    state.game_values = flags & _StateCodec.HAS_VALUES ? reader.blob() : PackedByteArray();
    if (flags & _StateCodec.HAS_VALUES && state.game_values.size() > _StateCodec.MAX_VALUES_BYTES) reader.fail();
    state.correction = flags & _StateCodec.HAS_CORRECTION ? reader.unsigned() : 0;
    return state;
  }

  /** The position as the server will read it. */
  static quantised(position: Vector3): Vector3 {
    const steps = _Writer.to_steps(position, _StateCodec.POSITION_STEPS_PER_METER);
    return gd.ops.div(steps, _StateCodec.POSITION_STEPS_PER_METER);
  }

  private static flags_of(state: _State): int {
    let flags: int = state.cuts & _StateCodec.CUT_BITS;
    if (state.grounded) flags += _StateCodec.GROUNDED;
    if (absf(state.rotation.x) + absf(state.rotation.z) > _StateCodec.LEAST_TILT) flags += _StateCodec.HAS_ROTATION;
    else if (state.rotation.y !== 0.0) flags += _StateCodec.HAS_YAW;
    if (state.racer_state !== 0) flags += _StateCodec.HAS_RACER_STATE;
    if (state.resting) flags += _StateCodec.RESTING;
    if (state.mover_index >= 0) flags += _StateCodec.HAS_MOVER;
    if (!state.game_values.is_empty()) flags += _StateCodec.HAS_VALUES;
    if (state.correction !== 0) flags += _StateCodec.HAS_CORRECTION;
    return flags;
  }
}
