import { Pogo } from './pogo';

export namespace Flight {
  export const STEP_SECONDS: float = 0.06;
  export const MAX_STEPS: int = 60;
  export const DEEPEST_DROP: float = 9.0;
}

/** Looks ahead of a pogo, for the landing marker and the autopilot. A point that is not finite means "nowhere". */
export class Flight extends RefCounted {
  private _pogo: Pogo;
  private _query: PhysicsRayQueryParameters3D = new PhysicsRayQueryParameters3D();

  constructor(pogo: Pogo) {
    this._pogo = pogo;
    this._query.collision_mask = pogo.collision_mask;
  }

  /** Where this hop ends if the throttle is held. */
  landing(throttle: float): Vector3 {
    let point = this._pogo.global_position;
    let velocity = this._pogo.velocity;
    for (const _step of range(Flight.MAX_STEPS)) {
      const next_velocity = this._pogo.fly(point, velocity, throttle, Flight.STEP_SECONDS);
      const next = gd.ops.add(point, gd.ops.mul(velocity.lerp(next_velocity, 0.5), Flight.STEP_SECONDS));
      const hit = this._first_hit(point, next);
      if (hit.is_finite() || next.y < this._pogo.global_position.y - Flight.DEEPEST_DROP) return hit;
      point = next;
      velocity = next_velocity;
    }
    return Vector3.INF;
  }

  /** The highest surface from `above` metres over a point down to the deepest drop. */
  floor_at(point: Vector3, above: float): Vector3 {
    return this._first_hit(
      Vector3(point.x, point.y + above, point.z),
      Vector3(point.x, point.y - Flight.DEEPEST_DROP, point.z),
    );
  }

  private _first_hit(from: Vector3, to: Vector3): Vector3 {
    this._query.from = from;
    this._query.to = to;
    const space = (this._pogo.get_world_3d() as World3D).direct_space_state as PhysicsDirectSpaceState3D;
    return space.intersect_ray(this._query).get('position', Vector3.INF) as Vector3;
  }
}
