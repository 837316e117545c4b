export namespace PogoLook {
  export const SPRING_STIFFNESS: float = 260.0;
  export const SPRING_DAMPING: float = 13.0;
  export const LEAN_RADIANS_PER_SPEED: float = 0.03;
}

/** Squash, stretch and lean, worked out from movement alone, so that ghosts need no extra data for them. */
export class PogoLook extends Node3D {
  private _last_position: Vector3 = Vector3.ZERO;
  private _last_rise: float = 0.0;
  private _stretch: float = 0.0;
  private _stretch_rate: float = 0.0;
  @onready private _rig: Node3D = this.get_node('Rig') as Node3D;

  _ready(): void {
    this.set_physics_process(DisplayServer.get_name() !== 'headless');
  }

  _physics_process(delta: float): void {
    const moved = gd.ops.sub(this.global_position, this._last_position);
    this._last_position = this.global_position;
    const was_placed = moved.length() > 2.0;
    const velocity = was_placed ? Vector3.ZERO : gd.ops.div(moved, delta);
    if (this._last_rise < 0.0 && velocity.y > 0.0) {
      this._stretch = -0.32;
      this._stretch_rate = 0.0;
    }
    if (velocity.y !== 0.0) this._last_rise = velocity.y;

    const rest: float = minf(absf(velocity.y) * 0.014, 0.2);
    const pull: float = (rest - this._stretch) * PogoLook.SPRING_STIFFNESS;
    this._stretch_rate += (pull - this._stretch_rate * PogoLook.SPRING_DAMPING) * delta;
    this._stretch += this._stretch_rate * delta;
    const girth: float = 1.0 / sqrt(1.0 + this._stretch);
    this._rig.scale = Vector3(girth, 1.0 + this._stretch, girth);

    const local = gd.ops.mul(this.global_basis.transposed(), velocity).limit_length(12.0);
    const lean = gd.ops.mul(Vector3(local.z, 0.0, -local.x), PogoLook.LEAN_RADIANS_PER_SPEED);
    this._rig.rotation = this._rig.rotation.lerp(lean, 8.0 * delta);
  }
}
