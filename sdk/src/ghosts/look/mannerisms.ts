import { _Channel } from '../../channels/channel';
import { _ChannelFinder } from '../../channels/channel_finder';
import { _State } from '../../motion/state';

export namespace _Mannerisms {
  export enum Gait {
    STILL,
    MOVING,
    AIRBORNE,
  }
  export const STILL_SPEED: float = 0.3;
  /** By now a racer that keeps its heading has turned to it, and one that keeps its gait has blended into it. */
  export const STEADY_SECONDS: float = 0.29;
  export const STEADY_RADIANS: float = 0.15;
  /** A faster racer is a better example: it is neither reversing nor tiptoeing. */
  export const BETTER_SPEED_FACTOR: float = 1.2;
}

/**
 * A bot knows nothing of the game's racer: which end is its nose, or which animation is its run. Its ghost takes both
 * from how the local racer looked when it moved in the same way.
 */
export class _Mannerisms extends RefCounted {
  private _flat: boolean = false;
  /** In 2D: the racer turns to its heading, as a car seen from above does. Otherwise it is mirrored. */
  private _spins: boolean = false;
  /** The example of travel: the racer's speed, heading and rotation, and how its parts were turned. */
  private _speed: float = 0.0;
  private _heading: float = 0.0;
  private _rotation: Quaternion = Quaternion.IDENTITY;
  private _stance: PackedByteArray = PackedByteArray();
  /** The animation values of each gait seen so far. */
  private _animations: Dictionary<int, PackedByteArray> = {};
  private _running_speed: float = 0.0;
  private _lessons: int = 0;

  private _gait: int = -1;
  private _gait_since: float = 0.0;
  private _held_heading: float = 0.0;
  private _heading_since: float = 0.0;

  constructor(racer: Node | null) {
    this._flat = racer instanceof Node2D;
    // Its engine drives it along +Z.
    if (racer instanceof VehicleBody3D) this._rotation = Quaternion(Vector3.UP, PI);
  }

  /** Takes the state that the local racer is in now. */
  observe(state: _State, channels: _Channel[]): void {
    if (this._flat && absf(Basis(state.rotation).x.y) > _Mannerisms.STEADY_RADIANS) this._spins = true;
    const gait: int = this._gait_of(state);
    const speed: float = this._speed_of(state.velocity);
    const heading: float = this._heading_of(state.velocity);
    const is_carried: boolean = state.mover_index >= 0;
    const has_turned: boolean = absf(angle_difference(heading, this._held_heading)) > _Mannerisms.STEADY_RADIANS;
    if (gait !== this._gait || is_carried || state.sim < this._gait_since) {
      this._gait = gait;
      this._gait_since = state.sim;
    }
    if (has_turned || is_carried || speed < _Mannerisms.STILL_SPEED || state.sim < this._heading_since) {
      this._held_heading = heading;
      this._heading_since = state.sim;
    }
    if (state.sim - this._heading_since > _Mannerisms.STEADY_SECONDS) this._learn_stance(state, channels);
    if (state.sim - this._gait_since > _Mannerisms.STEADY_SECONDS) this._learn_gait(gait, speed, channels);
  }

  /** Changes whenever `values_for` does. */
  cue_for(state: _State): int {
    return this._lessons * 4 + this._gait_of(state);
  }

  /** The values that the local racer would have sent in a bot's state. */
  values_for(state: _State): PackedByteArray {
    const values: PackedByteArray = this._stance.duplicate();
    const running: PackedByteArray = this._animations.get(_Mannerisms.Gait.MOVING, PackedByteArray());
    values.append_array(this._animations.get(this._gait_of(state), running));
    return values;
  }

  /** A 3D bot has its −Z along its heading, so this is applied after the bot's own rotation. A 2D bot has none. */
  turn_for(state: _State): Quaternion {
    if (!this._flat) return this._rotation;
    if (this._speed_of(state.velocity) < _Mannerisms.STILL_SPEED) return this._rotation;
    const turn: float = this._heading_of(state.velocity) - this._heading;
    return gd.ops.mul(Quaternion(this._spins ? Vector3.BACK : Vector3.UP, turn), this._rotation);
  }

  private _learn_stance(state: _State, channels: _Channel[]): void {
    const speed: float = this._speed_of(state.velocity);
    if (speed < this._speed * _Mannerisms.BETTER_SPEED_FACTOR) return;
    this._speed = speed;
    this._heading = this._heading_of(state.velocity);
    this._rotation = state.rotation;
    this._stance = this._read(channels, _ChannelFinder.FIRST_TURN_ID, _ChannelFinder.FIRST_FRAME_ID);
    this._lessons += 1;
    if (this._flat) return;
    const yaw: float = state.rotation.get_euler().y - this._heading;
    const square: float = snappedf(yaw, PI / 2.0);
    this._rotation = Quaternion(Vector3.UP, absf(yaw - square) < _Mannerisms.STEADY_RADIANS ? square : yaw);
  }

  private _learn_gait(gait: int, speed: float, channels: _Channel[]): void {
    const is_running: boolean = gait === _Mannerisms.Gait.MOVING;
    const is_better: boolean = is_running && speed > this._running_speed * _Mannerisms.BETTER_SPEED_FACTOR;
    if (this._animations.has(gait) && !is_better) return;
    if (is_running) this._running_speed = speed;
    const values: PackedByteArray = this._read(
      channels,
      _ChannelFinder.FIRST_FRAME_ID,
      _ChannelFinder.FIRST_TRAILER_ID,
    );
    values.append_array(this._read(channels, _ChannelFinder.FIRST_PARAMETER_ID, 256));
    this._animations.set(gait, values);
    this._lessons += 1;
  }

  private _read(channels: _Channel[], first_id: int, end_id: int): PackedByteArray {
    const values: PackedByteArray = PackedByteArray();
    for (const channel of channels) {
      if (channel.id < first_id || channel.id >= end_id || !is_instance_valid(channel.node)) continue;
      const bytes: PackedByteArray = channel.read();
      if (bytes.is_empty() || bytes.size() > 255) continue;
      values.append_array(PackedByteArray([channel.id, bytes.size()]));
      values.append_array(bytes);
    }
    return values;
  }

  private _gait_of(state: _State): int {
    if (!state.grounded) return _Mannerisms.Gait.AIRBORNE;
    return this._speed_of(state.velocity) < _Mannerisms.STILL_SPEED ? _Mannerisms.Gait.STILL : _Mannerisms.Gait.MOVING;
  }

  private _speed_of(velocity: Vector3): float {
    return Vector2(velocity.x, this._spins ? velocity.y : velocity.z).length();
  }

  private _heading_of(velocity: Vector3): float {
    if (!this._flat) return atan2(-velocity.x, -velocity.z);
    return atan2(this._spins ? velocity.y : 0.0, velocity.x);
  }
}
