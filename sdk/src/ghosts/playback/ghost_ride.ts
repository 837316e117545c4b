import { _Arc } from '../../motion/arc';
import { _State } from '../../motion/state';
import { _GhostTimeline } from './ghost_timeline';
import { _MoverPoses } from './mover_poses';

export namespace _GhostRide {
  export const LOOK_AHEAD_SECONDS: float = 0.4;
  export const QUICKEST_LANDING_SECONDS: float = 0.06;
  export const TAKE_OFF_SECONDS: float = 0.5;
}

/**
 * Keeps a ghost on the mover that its racer rode. The ghost is late and the mover is not, so the path is shifted by
 * the way that the mover has gone since. The shift grows before a landing and dies away after a take-off.
 */
export class _GhostRide extends RefCounted {
  shift: Vector3 = Vector3.ZERO;
  turn: Quaternion = Quaternion.IDENTITY;
  /** The shift or the turn is in use. */
  active: boolean = false;

  /** What a landing that was seen too late still has to cover. */
  private _shortfall: Vector3 = Vector3.ZERO;
  private _mover_index: int = -1;
  private _take_off_speed: float = 0.0;
  private _breaks: int = 0;

  follow(timeline: _GhostTimeline, movers: _MoverPoses, elapsed: float): void {
    const is_break: boolean = timeline.breaks !== this._breaks;
    this._breaks = timeline.breaks;
    if (is_break) {
      this.shift = Vector3.ZERO;
      this.turn = Quaternion.IDENTITY;
      this._shortfall = Vector3.ZERO;
    }
    const index: int = timeline.from.mover_index;
    if (index >= 0 && timeline.to.mover_index === index) {
      this._ride(timeline, movers.pose_of(index), index !== this._mover_index && !is_break, elapsed);
      this._mover_index = index;
    } else {
      this._mover_index = -1;
      const landing = this._next_landing(timeline);
      if (landing === null) this._take_off(elapsed);
      else this._approach(landing, movers.pose_of(landing.mover_index), landing.sim - timeline.playhead, elapsed);
    }
    this.active = this.shift !== Vector3.ZERO || this.turn !== Quaternion.IDENTITY;
  }

  private _ride(timeline: _GhostTimeline, mover: Transform3D, boarded: boolean, elapsed: float): void {
    const share: float = timeline.share();
    const place: Vector3 = timeline.from.mover_position.lerp(timeline.to.mover_position, share);
    const facing: Quaternion = timeline.from.mover_rotation.slerp(timeline.to.mover_rotation, share);
    const wanted: Vector3 = gd.ops.sub(gd.ops.mul(mover, place), timeline.position);
    if (boarded) this._shortfall = gd.ops.sub(this.shift, wanted);
    const kept: float = maxf(1.0 - elapsed / _GhostRide.QUICKEST_LANDING_SECONDS, 0.0);
    this._shortfall = gd.ops.mul(this._shortfall, kept).move_toward(Vector3.ZERO, elapsed);
    this.shift = gd.ops.add(wanted, this._shortfall);
    const turn: Quaternion = this._turn_onto(mover, facing, timeline.rotation);
    this.turn = this._shortfall === Vector3.ZERO ? turn : turn.slerp(this.turn, kept);
    this._take_off_speed = 0.0;
  }

  private _approach(landing: _State, mover: Transform3D, seconds_left: float, elapsed: float): void {
    const share: float = minf(elapsed / maxf(seconds_left + elapsed, _GhostRide.QUICKEST_LANDING_SECONDS), 1.0);
    this.shift = this.shift.lerp(gd.ops.sub(gd.ops.mul(mover, landing.mover_position), landing.position), share);
    this.turn = this.turn.slerp(this._turn_onto(mover, landing.mover_rotation, landing.rotation), share).normalized();
    this._take_off_speed = 0.0;
  }

  private _take_off(elapsed: float): void {
    if (!this.active) return;
    const meters: float = this.shift.length();
    if (this._take_off_speed === 0.0) this._take_off_speed = maxf(meters, 0.01) / _GhostRide.TAKE_OFF_SECONDS;
    this.shift = this.shift.move_toward(Vector3.ZERO, this._take_off_speed * elapsed);
    const kept: float = meters > 0.0 ? this.shift.length() / meters : 1.0 - minf(elapsed * 8.0, 1.0);
    this.turn = Quaternion.IDENTITY.slerp(this.turn, kept).normalized();
    if (absf(this.turn.w) > 0.999999) this.turn = Quaternion.IDENTITY;
  }

  private _turn_onto(mover: Transform3D, facing: Quaternion, drawn: Quaternion): Quaternion {
    return gd.ops.mul(gd.ops.mul(mover.basis.get_rotation_quaternion(), facing), drawn.inverse()).normalized();
  }

  private _next_landing(timeline: _GhostTimeline): _State | null {
    for (const state of timeline.states) {
      if (state.sim > timeline.playhead + _GhostRide.LOOK_AHEAD_SECONDS || _Arc.is_cut(timeline.from, state)) break;
      if (state.mover_index >= 0 && state.sim > timeline.playhead) return state;
    }
    return null;
  }
}
