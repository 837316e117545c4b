import { _State } from './state';

/**
 * The curve between two states: the parabola through both positions, with the acceleration that their velocities
 * show. At share `s` of the way it is `from.position.lerp(to.position, s) + bend * s * (1 - s)`. Taking only the
 * difference of the velocities cancels the half step by which each of them trails its position.
 */
export class _Arc extends RefCounted {
  static bend(from: _State, to: _State): Vector3 {
    const seconds: float = to.sim - from.sim;
    const change: Vector3 = gd.ops.sub(from.velocity, to.velocity);
    const change_speed: float = change.length();
    if (change_speed < 0.001) return Vector3.ZERO;
    // Velocities that do not add up to the way covered hold a jolt at one end, which must not swing the whole arc.
    const mean_velocity: Vector3 = gd.ops.div(gd.ops.sub(to.position, from.position), seconds);
    const mismatch: float = mean_velocity.distance_to(from.velocity.lerp(to.velocity, 0.5));
    const trust: float = clampf(2.0 - (4.0 * mismatch) / change_speed, 0.0, 1.0);
    const scale: float = (trust * seconds) / 2.0;
    return gd.ops.mul(change, scale);
  }

  /** Whether a respawn, correction or teleport lies between two states. */
  static is_cut(from: _State, to: _State): boolean {
    return ((from.cuts ^ to.cuts) & 3) !== 0;
  }
}
