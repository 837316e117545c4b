import { _BodyExtent } from '../../course/body_extent';

export namespace _WorldProbe {
  /** How far below its shapes a racer's floor may be. */
  export const FLOOR_METERS: float = 0.3;
  /** For a racer with no shape: its origin may be at its feet or its centre. */
  export const ASSUMED_RADIUS_METERS: float = 0.5;
  export const ASSUMED_HALF_HEIGHT_METERS: float = 1.0;
  export const MOST_AREAS: int = 16;
}

/** Asks the physics world, in 3D or 2D, which bodies are around a racer. */
export class _WorldProbe extends RefCounted {
  private _bounds: AABB = AABB();
  private _middle: Vector3 = Vector3.ZERO;
  private _units_per_meter: float = 1.0;
  /** The margin around the racer that the query's shape has, or -1 when it has another size. */
  private _query_meters: float = -1.0;
  private _box: BoxShape3D | null = null;
  private _query_3d: PhysicsShapeQueryParameters3D | null = null;
  private _ray_3d: PhysicsRayQueryParameters3D | null = null;
  private _rectangle: RectangleShape2D | null = null;
  private _query_2d: PhysicsShapeQueryParameters2D | null = null;
  private _ray_2d: PhysicsRayQueryParameters2D | null = null;

  constructor(racer: Node, extent: _BodyExtent) {
    this._units_per_meter = extent.units_per_meter;
    const radius: float = _WorldProbe.ASSUMED_RADIUS_METERS;
    const half: Vector3 = gd.ops.mul(
      Vector3(radius, _WorldProbe.ASSUMED_HALF_HEIGHT_METERS, radius),
      this._units_per_meter,
    );
    this._bounds = extent.known ? extent.bounds : AABB(gd.ops.minus(half), gd.ops.mul(half, 2.0));
    this._middle = this._bounds.get_center();
    if (racer instanceof Node2D) this._prepare_2d(gd.as(extent.body, PhysicsBody2D));
    else this._prepare_3d(gd.as(extent.body, PhysicsBody3D));
  }

  /** Whether a body is within `meters` of the shapes of a racer that is in the tree. */
  is_near_body(racer: Node, meters: float): boolean {
    // It is asked in each physics step, so the 3D query is kept as it was last set up.
    if (meters === this._query_meters && racer instanceof Node3D && this._query_3d !== null) {
      const spatial: Node3D = racer;
      this._query_3d.set_transform(spatial.get_global_transform().orthonormalized().translated_local(this._middle));
      const space = (spatial.get_world_3d() as World3D).get_direct_space_state();
      return space !== null && !space.intersect_shape(this._query_3d, 1).is_empty();
    }
    const is_near: boolean = !this._overlap(racer, this._bounds.grow(meters * this._units_per_meter)).is_empty();
    this._query_meters = meters;
    return is_near;
  }

  /** How far below its shapes the ground is, as the racer leans or else straight down. INF past `most_meters`. */
  meters_to_ground(racer: Node, most_meters: float): float {
    const half_height: float = this._bounds.size.y / 2.0;
    const drop: float = half_height + most_meters * this._units_per_meter;
    for (const leans of [true, false]) {
      const hit: Dictionary = this._cast_down(racer, this._middle, drop, leans);
      if (!hit.is_empty()) return maxf(0.0, (hit.get('length') as float) - half_height) / this._units_per_meter;
    }
    return INF;
  }

  /** The instance ids of the Areas within `meters` of the racer's shapes, were it moved by `offset` metres. */
  areas_near(racer: Node, offset: Vector3, meters: float): int[] {
    const ids: int[] = [];
    for (const hit of this._hits(racer, this._bounds.grow(meters * this._units_per_meter), offset, true))
      ids.append(hit.get('collider_id') as int);
    return ids;
  }

  /** The body under the racer and its springs, or null. */
  body_below(racer: Node, spring_meters: float = 0.0): Node | null {
    const depth: float = (_WorldProbe.FLOOR_METERS + spring_meters) * this._units_per_meter;
    const drop: float = this._bounds.size.y / 2.0 + depth;
    let hit: Dictionary = this._cast_down(racer, this._middle, drop);
    if (hit.is_empty()) {
      // On an edge, the racer's middle is over nothing.
      const top: float = racer instanceof Node2D ? this._bounds.end.y : this._bounds.position.y - depth;
      const corner: Vector3 = Vector3(this._bounds.position.x, top, this._bounds.position.z);
      hit = this._overlap(racer, AABB(corner, Vector3(this._bounds.size.x, depth, this._bounds.size.z)));
    }
    return hit.is_empty() ? null : gd.as(hit.get('collider'), Node);
  }

  private static _space_3d(racer: Node): PhysicsDirectSpaceState3D | null {
    const world: World3D | null = racer instanceof Node3D ? racer.get_world_3d() : null;
    return world === null ? null : world.direct_space_state;
  }

  private static _space_2d(racer: Node): PhysicsDirectSpaceState2D | null {
    const world: World2D | null = racer instanceof Node2D ? racer.get_world_2d() : null;
    return world === null ? null : world.direct_space_state;
  }

  private _prepare_3d(body: PhysicsBody3D | null): void {
    this._box = new BoxShape3D();
    this._query_3d = new PhysicsShapeQueryParameters3D();
    this._ray_3d = new PhysicsRayQueryParameters3D();
    this._query_3d.shape = this._box;
    if (body === null) return;
    const own: RID[] = [body.get_rid()];
    this._query_3d.exclude = own;
    this._ray_3d.exclude = own;
  }

  private _prepare_2d(body: PhysicsBody2D | null): void {
    this._rectangle = new RectangleShape2D();
    this._query_2d = new PhysicsShapeQueryParameters2D();
    this._ray_2d = new PhysicsRayQueryParameters2D();
    this._query_2d.shape = this._rectangle;
    if (body === null) return;
    const own: RID[] = [body.get_rid()];
    this._query_2d.exclude = own;
    this._ray_2d.exclude = own;
  }

  private _cast_down(racer: Node, from: Vector3, drop: float, leans: boolean = false): Dictionary {
    const space_3d = _WorldProbe._space_3d(racer);
    const space_2d = _WorldProbe._space_2d(racer);
    if (racer instanceof Node3D && space_3d !== null && this._ray_3d !== null) {
      const start: Vector3 = gd.ops.mul(racer.global_transform.orthonormalized(), from);
      this._ray_3d.from = start;
      const up: Vector3 = leans ? racer.global_basis.y.normalized() : Vector3.UP;
      this._ray_3d.to = gd.ops.sub(start, gd.ops.mul(up, drop));
      const hit: Dictionary = space_3d.intersect_ray(this._ray_3d);
      if (!hit.is_empty()) hit.set('length', start.distance_to(hit.get('position') as Vector3));
      return hit;
    }
    if (racer instanceof Node2D && space_2d !== null && this._ray_2d !== null) {
      const start: Vector2 = gd.ops.mul(racer.global_transform.orthonormalized(), Vector2(from.x, from.y));
      this._ray_2d.from = start;
      const down: Vector2 = leans ? racer.global_transform.y.normalized() : Vector2.DOWN;
      this._ray_2d.to = gd.ops.add(start, gd.ops.mul(down, drop));
      const hit: Dictionary = space_2d.intersect_ray(this._ray_2d);
      if (!hit.is_empty()) hit.set('length', start.distance_to(hit.get('position') as Vector2));
      return hit;
    }
    return {};
  }

  /** One body in `region` of the racer's own axes, or an empty dictionary. */
  private _overlap(racer: Node, region: AABB): Dictionary {
    const hits = this._hits(racer, region, Vector3.ZERO, false);
    if (hits.is_empty()) return {};
    return hits[0];
  }

  private _hits(racer: Node, region: AABB, offset_meters: Vector3, of_areas: boolean): Dictionary[] {
    const space_3d = _WorldProbe._space_3d(racer);
    const space_2d = _WorldProbe._space_2d(racer);
    const middle: Vector3 = region.get_center();
    const most: int = of_areas ? _WorldProbe.MOST_AREAS : 1;
    let hits: Dictionary[] = [];
    this._query_meters = -1.0;
    if (racer instanceof Node3D && space_3d !== null && this._query_3d !== null && this._box !== null) {
      const size: Vector3 = region.size.maxf(0.1);
      if (this._box.size !== size) this._box.size = size;
      const pose: Transform3D = racer.global_transform.orthonormalized().translated_local(middle);
      this._query_3d.transform = pose.translated(offset_meters);
      this._query_3d.collide_with_areas = of_areas;
      this._query_3d.collide_with_bodies = !of_areas;
      hits = space_3d.intersect_shape(this._query_3d, most);
    } else if (racer instanceof Node2D && space_2d !== null && this._query_2d !== null && this._rectangle !== null) {
      const size: Vector2 = Vector2(region.size.x, region.size.y);
      if (this._rectangle.size !== size) this._rectangle.size = size;
      const pose: Transform2D = racer.global_transform.orthonormalized().translated_local(Vector2(middle.x, middle.y));
      this._query_2d.transform = pose.translated(
        gd.ops.mul(Vector2(offset_meters.x, -offset_meters.y), this._units_per_meter),
      );
      this._query_2d.collide_with_areas = of_areas;
      this._query_2d.collide_with_bodies = !of_areas;
      hits = space_2d.intersect_shape(this._query_2d, most);
    }
    return hits;
  }
}
