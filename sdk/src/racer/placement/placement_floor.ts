import { _BodyExtent } from '../../course/body_extent';

export namespace _PlacementFloor {
  /** As far as the referee lets a racer be from its respawn point. */
  export const MAX_DROP_METERS: float = 3.5;
  /** A racer that rises or falls slower than this, in m/s, keeps its height. */
  export const LEVEL_SPEED: float = 0.5;
}

/** Markers are put on the floor or well above it, and seldom where a racer's origin is when it stands there. */
export class _PlacementFloor extends RefCounted {
  /** How far a rigid body's origin is above its wheels. A character works itself out of a floor, and a car cannot. */
  private _ride_meters: float = 0.0;

  meet(racer: Node, course: Node): void {
    this._ride_meters = racer instanceof RigidBody3D ? -_BodyExtent.of(racer, course).bounds.position.y : 0.0;
  }

  /** `point`, or as far above it as keeps the racer out of the floor. */
  clear_of_floor(racer: Node, point: Vector3): Vector3 {
    if (this._ride_meters <= 0.0 || !(racer instanceof RigidBody3D) || !Engine.is_in_physics_frame()) return point;
    const world = racer.get_world_3d();
    const space = world === null ? null : world.direct_space_state;
    if (space === null) return point;
    const reach: Vector3 = Vector3(0.0, this._ride_meters, 0.0);
    const own: RID[] = [racer.get_rid()];
    const ray = PhysicsRayQueryParameters3D.create(gd.ops.add(point, reach), gd.ops.sub(point, reach));
    ray.collision_mask = racer.collision_mask;
    ray.exclude = own;
    const hit: Dictionary = space.intersect_ray(ray);
    if (hit.is_empty() || hit.get('collider') instanceof RigidBody3D) return point;
    return gd.ops.add(hit.get('position') as Vector3, reach);
  }

  /**
   * Tells a character that is held above the floor that it stands on it. A controller that sums gravity in a variable
   * of its own would otherwise leave the countdown at the speed of a three-second fall.
   */
  static feign_standing(racer: Node, pixels_per_meter: float): void {
    if (!(racer instanceof CharacterBody3D || racer instanceof CharacterBody2D) || racer.is_on_floor()) return;
    const position: unknown = racer.get('position');
    const snap_length: float = racer.floor_snap_length;
    racer.floor_snap_length = _PlacementFloor.MAX_DROP_METERS * (racer instanceof Node2D ? pixels_per_meter : 1.0);
    racer.apply_floor_snap();
    racer.floor_snap_length = snap_length;
    racer.set('position', position);
  }
}
