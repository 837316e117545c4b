import { _State } from './state';

/**
 * The way between two states: the parabola through both positions, with the acceleration that their velocities show.
 * The sender picks states so that this arc follows its racer, and the viewer draws the ghost along it.
 */
export class _Arc extends RefCounted {
  /** Half way along, the arc lies a quarter of this away from the straight line. */
  bend: Vector3 = Vector3.ZERO;

  private _from_sim: float = 0.0;
  private _seconds: float = 1.0;
  private _from: Vector3 = Vector3.ZERO;
  private _to: Vector3 = Vector3.ZERO;
  private _from_rotation: Quaternion = Quaternion.IDENTITY;
  private _to_rotation: Quaternion = Quaternion.IDENTITY;
  /** A bounce on the way: the rising speed that it adds, or 0, and at which share of the arc. */
  private _bounce_speed: float = 0.0;
  private _bounce_share: float = 0.0;

  /** Whether a respawn, correction or teleport lies between two states. */
  static is_cut(from: _State, to: _State): boolean {
    return ((from.cuts ^ to.cuts) & 3) !== 0;
  }

  /** Becomes the arc between these two. */
  join(from: _State, to: _State): void {
    this._from_sim = from.sim;
    this._seconds = to.sim - this._from_sim;
    this._from = from.position;
    this._to = to.position;
    this._from_rotation = from.rotation;
    this._to_rotation = to.rotation;
    this._bounce_speed = 0.0;
    this.bend = from.resting ? Vector3.ZERO : this._bend_for(from.velocity, to.velocity, Vector3.ONE);
  }

  /**
   * Puts a bounce between the two joined states, if one that leaves the ground at `least_speed` or more explains their
   * rising speeds. `gravity` is positive.
   */
  restore_bounce(from: _State, to: _State, gravity: float, least_speed: float): void {
    const fall_speed: float = gravity * this._seconds;
    const bounce_speed: float = to.velocity.y - from.velocity.y + fall_speed;
    if (bounce_speed < least_speed) return;
    // A state's velocity is that of half a step before it.
    const first_speed: float = from.velocity.y - (gravity * 0.5) / Engine.physics_ticks_per_second;
    const gained_speed: float = (this._to.y - this._from.y) / this._seconds - (first_speed - fall_speed / 2.0);
    const share: float = 1.0 - gained_speed / bounce_speed;
    if (share < -0.1 || share > 1.1 || to.velocity.y + fall_speed * (1.0 - share) < least_speed) return;
    this._bounce_speed = bounce_speed;
    this._bounce_share = clampf(share, 0.0, 1.0);
    const level: Vector3 = this._bend_for(from.velocity, to.velocity, Vector3(1.0, 0.0, 1.0));
    this.bend = Vector3(level.x, (fall_speed * this._seconds) / 2.0, level.z);
  }

  has_bounce(): boolean {
    return this._bounce_speed !== 0.0;
  }

  position_at(sim: float): Vector3 {
    const share: float = (sim - this._from_sim) / this._seconds;
    const bulge: float = share * (1.0 - share);
    const position: Vector3 = gd.ops.add(this._from.lerp(this._to, share), gd.ops.mul(this.bend, bulge));
    if (this._bounce_speed === 0.0) return position;
    const dip: float = minf(share, this._bounce_share) - share * this._bounce_share;
    return Vector3(position.x, position.y - dip * this._bounce_speed * this._seconds, position.z);
  }

  rotation_at(sim: float): Quaternion {
    return this._from_rotation.slerp(this._to_rotation, (sim - this._from_sim) / this._seconds);
  }

  /**
   * The bend along `axes`. Taking only the difference of the velocities cancels the half step by which each of them
   * trails its position.
   */
  private _bend_for(from_velocity: Vector3, to_velocity: Vector3, axes: Vector3): Vector3 {
    const change: Vector3 = gd.ops.mul(gd.ops.sub(from_velocity, to_velocity), axes);
    const change_speed: float = change.length();
    if (change_speed < 0.001) return Vector3.ZERO;
    // Velocities that do not add up to the way covered hold a jolt at one end, which must not swing the whole arc.
    const mean_velocity: Vector3 = gd.ops.div(gd.ops.sub(this._to, this._from), this._seconds);
    const mismatch: Vector3 = gd.ops.mul(gd.ops.sub(mean_velocity, from_velocity.lerp(to_velocity, 0.5)), axes);
    const trust: float = clampf(2.0 - (4.0 * mismatch.length()) / change_speed, 0.0, 1.0);
    const scale: float = (trust * this._seconds) / 2.0;
    return gd.ops.mul(change, scale);
  }
}
