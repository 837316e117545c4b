export namespace _BendTrend {
  export const ARCS_KEPT: int = 4;
  /** Of the acceleration. A trend that missed the last arcs by less than this is followed, and by twice this not at all. */
  export const SMOOTH_SHARE: float = 0.15;
  export const FASTEST_TURN_RADIANS_PER_SECOND: float = 4.0;
  export const LEVEL = Vector3(1.0, 0.0, 1.0);
}

/**
 * How a ghost's acceleration goes on changing. On a bend it turns with the heading. Where the last arcs show a smooth
 * change of their own, as in a slalom, that change is carried on instead.
 */
export class _BendTrend extends RefCounted {
  /** The acceleration at the sim given to `fit`, and its first and second derivative. */
  acceleration: Vector3 = Vector3.ZERO;
  jerk: Vector3 = Vector3.ZERO;
  snap: Vector3 = Vector3.ZERO;
  /** How many of the newest arcs have no jolt after them, across and up. */
  level_arcs: int = 0;
  upright_arcs: int = 0;
  /** Of each arc, newest last: the sim of its middle, and its acceleration. */
  private _sims: float[] = [0.0, 0.0, 0.0, 0.0];
  private _accelerations: Vector3[] = [Vector3.ZERO, Vector3.ZERO, Vector3.ZERO, Vector3.ZERO];

  add(sim: float, of_arc: Vector3): void {
    this._sims.remove_at(0);
    this._sims.append(sim);
    this._accelerations.remove_at(0);
    this._accelerations.append(of_arc);
    this.level_arcs += 1;
    this.upright_arcs += 1;
  }

  /** For a ghost that has this velocity at `sim`. */
  fit(sim: float, velocity: Vector3): void {
    const axes: Vector3 = Vector3(signf(this.level_arcs), signf(this.upright_arcs), signf(this.level_arcs));
    const last: Vector3 = gd.ops.mul(this._accelerations[-1], axes);
    const across: Vector3 = gd.ops.mul(last, _BendTrend.LEVEL);
    const travel: Vector3 = gd.ops.mul(velocity, _BendTrend.LEVEL);
    const speed_squared: float = travel.length_squared() + 1.0;
    const turn = gd.ops
      .div(travel.cross(across), speed_squared)
      .limit_length(_BendTrend.FASTEST_TURN_RADIANS_PER_SECOND);
    this.jerk = turn.cross(across);
    // A racer that weaves is not on a bend.
    if (this.level_arcs > 1) {
      const borne_out: float = clampf(
        this._jerk_up_to(3).dot(this.jerk) / (this.jerk.length_squared() + 0.001),
        0.0,
        1.0,
      );
      this.jerk = gd.ops.mul(this.jerk, borne_out);
    }
    this.snap = turn.cross(this.jerk);
    if (this.level_arcs >= _BendTrend.ARCS_KEPT)
      this._follow(this.upright_arcs >= _BendTrend.ARCS_KEPT ? Vector3.ONE : _BendTrend.LEVEL);
    const since: float = sim - this._sims[-1];
    const mean_jerk: Vector3 = gd.ops.add(this.jerk, gd.ops.mul(gd.ops.mul(this.snap, since), 0.5));
    this.acceleration = gd.ops.add(last, gd.ops.mul(mean_jerk, since));
    this.jerk = gd.ops.add(this.jerk, gd.ops.mul(this.snap, since));
  }

  private _follow(axes: Vector3): void {
    const newest_snap: Vector3 = gd.ops.mul(this._snap_up_to(3), axes);
    const roughness: float = maxf(newest_snap.length(), gd.ops.mul(this._snap_up_to(2), axes).length());
    const spacing: float = (this._sims[3] - this._sims[0]) / 3.0;
    let size: float = 0.001;
    for (const each of this._accelerations) size = maxf(size, gd.ops.mul(each, axes).length());
    const trust: float = clampf(2.0 - (roughness * spacing * spacing) / (size * _BendTrend.SMOOTH_SHARE), 0.0, 1.0);
    const half_gap: float = (this._sims[3] - this._sims[2]) / 2.0;
    const newest_jerk = gd.ops.add(gd.ops.mul(this._jerk_up_to(3), axes), gd.ops.mul(newest_snap, half_gap));
    this.jerk = this.jerk.lerp(newest_jerk, trust);
    this.snap = this.snap.lerp(newest_snap, trust);
  }

  private _jerk_up_to(arc: int): Vector3 {
    const seconds: float = this._sims[arc] - this._sims[arc - 1];
    return gd.ops.div(gd.ops.sub(this._accelerations[arc], this._accelerations[arc - 1]), seconds);
  }

  private _snap_up_to(arc: int): Vector3 {
    const seconds: float = (this._sims[arc] - this._sims[arc - 2]) / 2.0;
    return gd.ops.div(gd.ops.sub(this._jerk_up_to(arc), this._jerk_up_to(arc - 1)), seconds);
  }
}
