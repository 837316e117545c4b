import { _Spot } from '../../course/spot';

export namespace _PlacementFacing2D {
  /** A model seen from the side leans on slopes by less than this. */
  export const SPUN_RADIANS: float = 1.2;
}

/** Which way a placed 2D model faces: along the course if it is seen from above, and otherwise upright. */
export class _PlacementFacing2D extends RefCounted {
  private home: float = 0.0;
  private spins: boolean = false;
  /** The racer's velocities in the model's frame, summed. */
  private travel: Vector2 = Vector2.ZERO;

  meet(model: Node2D): void {
    this.home = model.global_rotation;
  }

  learn_from(other: _PlacementFacing2D): void {
    this.spins = other.spins;
    this.travel = other.travel;
  }

  observe(model: Node2D, velocity: Vector3): void {
    this.note_turn(model);
    this.travel = gd.ops.add(this.travel, Vector2(velocity.x, -velocity.y).rotated(-model.global_rotation));
  }

  turn(model: Node2D, spot: _Spot): void {
    this.note_turn(model);
    // A mirrored model has the game's own idea of its heading.
    if (model.global_transform.determinant() < 0.0) return;
    const marker: float = atan2(-spot.pose.basis.x.y, spot.pose.basis.x.x);
    const is_turned: boolean = spot.is_marked && !is_zero_approx(marker);
    const is_aimed: boolean = this.spins && !spot.is_start && spot.onward !== Vector3.ZERO;
    const nose: float = snappedf(this.travel.angle(), PI / 2.0);
    if (is_turned) model.global_rotation = marker - nose;
    else model.global_rotation = is_aimed ? atan2(-spot.onward.y, spot.onward.x) - nose : this.home;
  }

  private note_turn(model: Node2D): void {
    const is_spun: boolean = absf(angle_difference(model.global_rotation, this.home)) > _PlacementFacing2D.SPUN_RADIANS;
    if (is_spun && model.global_transform.determinant() > 0.0) this.spins = true;
  }
}
