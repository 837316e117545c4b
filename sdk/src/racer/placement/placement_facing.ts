export namespace _PlacementFacing {
  /** The cosine of the least turn that shows a body to be one that turns: about 5 degrees. */
  export const TURNED: float = 0.996;
}

/**
 * Which way a placed 3D racer faces. Many controllers never turn their body and would break if it were turned, and
 * those that do turn disagree on which axis is the nose, so both are learnt from how the racer moves.
 */
export class _PlacementFacing extends RefCounted {
  private home: Basis = Basis.IDENTITY;
  private turns: boolean = false;
  /** The racer's velocities in its own frame, summed. */
  private travel: Vector3 = Vector3.ZERO;

  /** Takes a new racer's orientation as the one that its game intends. */
  meet(racer: Node3D): void {
    this.home = racer.global_basis.orthonormalized();
  }

  learn_from(other: _PlacementFacing): void {
    this.turns = other.turns;
    this.travel = other.travel;
  }

  observe(racer: Node3D, velocity: Vector3): void {
    const basis = racer.global_basis.orthonormalized();
    if (basis.z.dot(this.home.z) < _PlacementFacing.TURNED) this.turns = true;
    this.travel = gd.ops.add(this.travel, gd.ops.mul(velocity, basis));
  }

  /** A start that has been turned turns the racer. */
  at_start(start: Basis): Basis {
    return start.is_equal_approx(Basis.IDENTITY) ? this.home : start;
  }

  /** A racer that turns gets its nose along the point's -Z. Any other faces as it did at the start. */
  at_checkpoint(point: Basis, start: Basis): Basis {
    if (!this.turns) return this.at_start(start);
    const nose_yaw: float = this.travel.is_zero_approx() ? 0.0 : atan2(-this.travel.x, -this.travel.z);
    return gd.ops.mul(point, Basis(Vector3.UP, -snappedf(nose_yaw, PI / 2.0)));
  }
}
