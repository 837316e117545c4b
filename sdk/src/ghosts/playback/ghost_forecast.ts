import { _Arc } from '../../motion/arc';
import { _State } from '../../motion/state';
import { _BendTrend } from './bend_trend';

export namespace _GhostForecast {
  // States closer than this are the two sides of a jolt.
  export const JOLT_SECONDS: float = 0.04;
  export const JOLT_SPEED: float = 1.0;
  export const PUSH_OFF_SPEED: float = 2.0;
  export const FLOOR_MARGIN_METERS: float = 0.05;
  // A lost bounce is at least this share of the last one seen. Less may be a landing on a slope.
  export const LEAST_REBOUND_SHARE: float = 0.75;
  export const MAX_ACCELERATION: float = 100.0;
}

/** Guesses where a ghost goes when its states run out, from the motion that it has shown. */
export class _GhostForecast extends RefCounted {
  private _trend: _BendTrend = new _BendTrend();
  /** The state that the trend was last fitted for. */
  private _fitted: _State | null = null;
  /** Upward, from a jolt until the next arc. */
  private _acceleration_after_jolt: float = 0.0;
  private _gravity: float = 0.0;
  /** Where the racer last landed or pushed off, so that a guess does not sink through level ground. */
  private _floor_height: float = -INF;
  private _rebound_speed: float = 0.0;
  private _falling: boolean = false;

  /** A path begins at the start or at a respawn point, which stand on the ground. */
  start_at(state: _State): void {
    this._trend.level_arcs = 0;
    this._trend.upright_arcs = 0;
    this._acceleration_after_jolt = 0.0;
    this._floor_height = state.grounded ? state.position.y : -INF;
    this._rebound_speed = 0.0;
  }

  /** Takes each pair of states that a path joins, in order, with the bend of that path. */
  learn(from: _State, to: _State, bend: Vector3): void {
    const seconds: float = to.sim - from.sim;
    if (seconds > _GhostForecast.JOLT_SECONDS) {
      const per_bend: float = -2.0 / (seconds * seconds);
      const acceleration: Vector3 = gd.ops.mul(bend, per_bend).limit_length(_GhostForecast.MAX_ACCELERATION);
      this._trend.add(to.sim - seconds / 2.0, acceleration);
      if (!to.grounded || acceleration.y < -1.0) this._gravity = minf(acceleration.y, 0.0);
      if (from.velocity.y === 0.0 && to.velocity.y === 0.0) this._rebound_speed = 0.0;
      this._falling = to.velocity.y < -_GhostForecast.PUSH_OFF_SPEED;
      return;
    }
    const change: Vector3 = gd.ops.sub(to.velocity, from.velocity);
    // A bounce does not end a bend.
    if (Vector2(change.x, change.z).length() > _GhostForecast.JOLT_SPEED) this._trend.level_arcs = 0;
    this._trend.upright_arcs = 0;
    const airborne: boolean = !to.grounded || this._falling || to.velocity.y > _GhostForecast.PUSH_OFF_SPEED;
    this._acceleration_after_jolt = airborne && to.velocity.y !== 0.0 ? this._gravity : 0.0;
    if (change.y < _GhostForecast.PUSH_OFF_SPEED) return;
    this._floor_height = minf(from.position.y, to.position.y);
    // A step that holds part of the fall does not show yet whether the racer bounces as it did before.
    if (to.velocity.y >= 0.0) this._rebound_speed = this._falling ? to.velocity.y : 0.0;
  }

  /** The states between the two that `arc` joins were lost. A racer that bounced before may have done so again. */
  fill_gap(arc: _Arc, from: _State, to: _State): void {
    if (this._rebound_speed === 0.0 || this._gravity === 0.0 || from.velocity.y === 0.0 || to.velocity.y === 0.0)
      return;
    arc.restore_bounce(from, to, -this._gravity, this._rebound_speed * _GhostForecast.LEAST_REBOUND_SHARE);
  }

  /** The position `seconds` after the newest state. */
  position_after(newest: _State, seconds: float): Vector3 {
    // A state's velocity is that of half a step before it.
    const half_step: float = 0.5 / Engine.physics_ticks_per_second;
    if (newest !== this._fitted) this._fit(newest, half_step);
    const acceleration: Vector3 = this._trend.acceleration;
    const velocity: Vector3 = gd.ops.add(newest.velocity, gd.ops.mul(acceleration, half_step));
    const position: Vector3 = this._coast(newest.position, velocity, seconds);

    const height: float = newest.position.y - this._floor_height;
    const lands: boolean = position.y < this._floor_height && height > -_GhostForecast.FLOOR_MARGIN_METERS;
    if (!lands || acceleration.y > -1.0) return position;
    const impact_speed: float = sqrt(velocity.y * velocity.y - 2.0 * acceleration.y * maxf(height, 0.0));
    const since: float = seconds + (velocity.y + impact_speed) / acceleration.y;
    const mean_speed: float = this._rebound_speed + acceleration.y * (since / 2.0 - half_step);
    position.y = this._floor_height + (this._rebound_speed > 0.0 ? maxf(mean_speed * since, 0.0) : 0.0);
    return position;
  }

  private _fit(newest: _State, half_step: float): void {
    this._fitted = newest;
    this._trend.fit(newest.sim + half_step, newest.velocity);
    if (this._trend.upright_arcs === 0) this._trend.acceleration.y = this._acceleration_after_jolt;
  }

  /** Moves on with the known acceleration, except that braking ends in a stop and not in reverse. */
  private _coast(start: Vector3, velocity: Vector3, seconds: float): Vector3 {
    const acceleration: Vector3 = this._trend.acceleration;
    const braking: float = -(velocity.x * acceleration.x + velocity.z * acceleration.z);
    const speed_squared: float = velocity.x * velocity.x + velocity.z * velocity.z;
    let level_seconds: float = seconds;
    if (speed_squared === 0.0) level_seconds = 0.0;
    else if (braking > 0.0) level_seconds = minf(seconds, speed_squared / braking);
    const times: Vector3 = Vector3(level_seconds, seconds, level_seconds);
    const jerk: Vector3 = gd.ops.add(this._trend.jerk, gd.ops.div(gd.ops.mul(this._trend.snap, times), 4.0));
    const push: Vector3 = gd.ops.add(acceleration, gd.ops.div(gd.ops.mul(jerk, times), 3.0));
    const mean_velocity: Vector3 = gd.ops.add(velocity, gd.ops.div(gd.ops.mul(push, times), 2.0));
    return gd.ops.add(start, gd.ops.mul(mean_velocity, times));
  }
}
