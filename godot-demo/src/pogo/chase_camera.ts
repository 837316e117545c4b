export namespace ChaseCamera {
  export const OFFSET: Vector3 = Vector3(0.0, 4.3, 7.2);
  export const AIM: Vector3 = Vector3(0.0, 0.9, -4.0);
  /** A target that moves farther in one frame was placed there, and the camera cuts with it. */
  export const CUT_METERS: float = 5.0;
}

/** Follows behind a target, and smooths its hops away. */
export class ChaseCamera extends Camera3D {
  @exports target: Node3D | null = null;
  /** Circles the target, as a backdrop for menus. */
  orbiting: boolean = true;
  private _focus: Vector3 = Vector3.INF;
  private _yaw: float = 0.0;

  _process(delta: float): void {
    if (this.target === null) return;
    const pose = this.target.get_global_transform_interpolated();
    const heading: float = pose.basis.get_euler().y;
    const slip = Vector2(pose.origin.x - this._focus.x, pose.origin.z - this._focus.z);
    if (!this._focus.is_finite() || slip.length() > ChaseCamera.CUT_METERS || pose.origin.y - this._focus.y > 7.0) {
      this._focus = pose.origin;
      this._yaw = heading;
    }
    this._focus = Vector3(pose.origin.x, lerpf(this._focus.y, pose.origin.y, 1.0 - exp(-2.0 * delta)), pose.origin.z);
    this._yaw = this.orbiting ? this._yaw + 0.1 * delta : lerp_angle(this._yaw, heading, 1.0 - exp(-6.0 * delta));
    this.look_at_from_position(this._around_focus(ChaseCamera.OFFSET), this._around_focus(ChaseCamera.AIM));
  }

  private _around_focus(offset: Vector3): Vector3 {
    return gd.ops.add(this._focus, offset.rotated(Vector3.UP, this._yaw));
  }
}
