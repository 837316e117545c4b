import { _Spot } from '../../course/spot';

export namespace _PlacementFacing {
  /** The cosine of the least turn that shows a body to be one that turns: about 5 degrees. */
  export const TURNED: float = 0.996;
  /** The cosine within which a nose points along the course. */
  export const ALONG: float = 0.5;
}

/**
 * Which way a placed 3D node faces. Many controllers never turn their body and would break if it were turned, and
 * those that do turn disagree on which axis is the nose, so both are learnt from how the racer moves.
 */
export class _PlacementFacing extends RefCounted {
  turns: boolean = false;
  private home: Basis = Basis.IDENTITY;
  /** The racer's velocities in its own frame, summed. */
  private travel: Vector3 = Vector3.ZERO;

  /** Takes a new racer's orientation as the one that its game intends. */
  meet(racer: Node3D): void {
    this.home = racer.global_basis.orthonormalized();
    if (!(racer instanceof VehicleBody3D) || !this.travel.is_zero_approx()) return;
    // Until a car has been driven, its steering wheels tell its nose.
    for (const wheel of racer.get_children()) {
      if (wheel instanceof VehicleWheel3D) this.travel.z += wheel.position.z * (wheel.use_as_steering ? 1.0 : 0.0);
    }
    this.turns = this.turns || !this.travel.is_zero_approx();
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

  /**
   * A marker may be turned as the racer is, or point its -Z forward. For a racer with another nose than -Z these
   * differ, and the reading that looks along the course wins.
   */
  at(spot: _Spot, start: Basis): Basis {
    const marker: Basis = spot.pose.basis;
    const is_turned: boolean = !marker.is_equal_approx(Basis.IDENTITY);
    if (!this.turns || (spot.is_start && !is_turned)) return start.is_equal_approx(Basis.IDENTITY) ? this.home : start;
    const nose_first: Basis = gd.ops.mul(marker, this.nose_to_front());
    if (!spot.is_marked) return nose_first;
    const usual: Basis = spot.is_start ? marker : nose_first;
    if (this.looks_along(usual, spot.onward) || spot.onward === Vector3.ZERO) return usual;
    if (!is_turned) return gd.ops.mul(Basis.looking_at(spot.onward), this.nose_to_front());
    const other: Basis = spot.is_start ? nose_first : marker;
    return this.looks_along(other, spot.onward) ? other : usual;
  }

  /** Where the nose of a racer with this orientation points. */
  heading_of(basis: Basis): Vector3 {
    return gd.ops.mul(basis, gd.ops.mul(Vector3.FORWARD, this.nose_to_front()));
  }

  private nose_to_front(): Basis {
    const is_known: boolean = Vector2(this.travel.x, this.travel.z).length() > 0.1;
    const nose_yaw: float = is_known ? atan2(-this.travel.x, -this.travel.z) : 0.0;
    return Basis(Vector3.UP, -snappedf(nose_yaw, PI / 2.0));
  }

  private looks_along(basis: Basis, onward: Vector3): boolean {
    return this.heading_of(basis).dot(onward) > _PlacementFacing.ALONG;
  }
}
