/** The physics body that moves a racer, and how far its shapes reach from the racer's origin. */
export class _BodyExtent extends RefCounted {
  /** False where the racer has no collision shape. */
  known: boolean = false;
  /** The racer, or the nearest body above or below it in the tree, or null. */
  body: Node | null = null;
  /** In the racer's own axes and the game's own units, without its rotation. In 2D, Y is down and Z is 0. */
  bounds: AABB = AABB();
  units_per_meter: float = 1.0;
  private _is_flat: boolean = false;

  static of(racer: Node, course: Node): _BodyExtent {
    const extent = new _BodyExtent();
    extent.body = _BodyExtent._body_of(racer);
    extent._is_flat = racer instanceof Node2D;
    if (racer instanceof Node2D) extent.units_per_meter = course.get('pixels_per_meter') as float;
    if (!racer.is_inside_tree()) return extent;
    if (racer instanceof Node3D && extent.body instanceof PhysicsBody3D) extent._measure_3d(racer, extent.body);
    if (racer instanceof Node2D && extent.body instanceof PhysicsBody2D) extent._measure_2d(racer, extent.body);
    return extent;
  }

  /** The course file's `body`. */
  to_dictionary(): Dictionary<string, float> {
    const meters: Vector3 = this.reach();
    return {
      radius: _BodyExtent._rounded(meters.x),
      below: _BodyExtent._rounded(meters.y),
      above: _BodyExtent._rounded(meters.z),
    };
  }

  /** The radius, and how far it reaches below and above the origin, in metres. */
  reach(): Vector3 {
    const low: Vector3 = gd.ops.div(gd.ops.minus(this.bounds.position), this.units_per_meter);
    const high: Vector3 = gd.ops.div(this.bounds.end, this.units_per_meter);
    const radius: float = Vector2(maxf(low.x, high.x), maxf(low.z, high.z)).length();
    return (this._is_flat ? Vector3(radius, high.y, low.y) : Vector3(radius, low.y, high.y)).maxf(0.0);
  }

  /** Changes when the body is scaled, or a shape of it is resized, moved, swapped or switched. */
  shapes_hash(racer: Node): int {
    if (!is_instance_valid(this.body)) return 0;
    const facts: Array<unknown> = [];
    if (racer instanceof Node3D) facts.append(racer.global_basis.get_scale().snappedf(0.01));
    else if (racer instanceof Node2D) facts.append(racer.global_scale.abs().snappedf(0.01));
    const solid = this.body as Node;
    const holders: PackedInt32Array = solid.call('get_shape_owners') as PackedInt32Array;
    for (const holder of holders) {
      if (solid.call('is_shape_owner_disabled', holder) === true) continue;
      if (solid.call('shape_owner_get_shape_count', holder) === 0) continue;
      const rid: RID = (solid.call('shape_owner_get_shape', holder, 0) as Resource).get_rid();
      facts.append(solid.call('shape_owner_get_transform', holder));
      facts.append(this._is_flat ? PhysicsServer2D.shape_get_data(rid) : PhysicsServer3D.shape_get_data(rid));
    }
    return facts.hash();
  }

  private static _rounded(meters: float): float {
    return clampf(roundf(meters * 100.0) / 100.0, 0.0, 100.0);
  }

  private static _is_body(node: Node): boolean {
    return node instanceof PhysicsBody3D || node instanceof PhysicsBody2D;
  }

  private static _body_of(racer: Node): Node | null {
    if (_BodyExtent._is_body(racer)) return racer;
    // A racer may be a child of the platform that it rides, which is not its body.
    let above: Node | null = racer.get_parent();
    while (above !== null) {
      const is_still: boolean = above instanceof StaticBody3D || above instanceof StaticBody2D;
      if (_BodyExtent._is_body(above) && !is_still) return above;
      above = above.get_parent();
    }
    const kind: string = racer instanceof Node2D ? 'PhysicsBody2D' : 'PhysicsBody3D';
    const below: Node[] = racer.find_children('*', kind, true, false);
    return below.is_empty() ? null : below[0];
  }

  private _measure_3d(racer: Node3D, solid: PhysicsBody3D): void {
    const to_racer: Transform3D = racer.global_transform.orthonormalized().inverse();
    for (const child of solid.get_children()) {
      if (!(child instanceof Node3D)) continue;
      const pose: Transform3D = gd.ops.mul(to_racer, child.global_transform);
      if (child instanceof CollisionShape3D && child.shape !== null && !child.disabled) {
        this._include(gd.ops.mul(pose, child.shape.get_debug_mesh().get_aabb()));
      } else if (child instanceof CollisionPolygon3D && !child.disabled) {
        for (const corner of child.polygon) {
          const edge = AABB(Vector3(corner.x, corner.y, -child.depth / 2.0), Vector3(0.0, 0.0, child.depth));
          this._include(gd.ops.mul(pose, edge));
        }
      } else if (child instanceof VehicleWheel3D) {
        const drop: float = child.wheel_rest_length + child.wheel_radius;
        this._include(AABB(gd.ops.add(pose.origin, Vector3(0.0, -drop, 0.0)), Vector3(0.0, drop, 0.0)));
      } else if (child instanceof RayCast3D && solid instanceof RigidBody3D) {
        // A hovercraft or a car of the game's own making rides on rays that point down.
        const tip: Vector3 = gd.ops.mul(pose, child.target_position);
        const drop: float = pose.origin.y - tip.y;
        if (drop > 0.9 * tip.distance_to(pose.origin) && drop <= 3.0) this._include(AABB(tip, Vector3(0.0, drop, 0.0)));
      }
    }
  }

  private _measure_2d(racer: Node2D, solid: PhysicsBody2D): void {
    const to_racer: Transform2D = racer.global_transform.orthonormalized().affine_inverse();
    for (const owner_id of solid.get_shape_owners()) {
      if (solid.is_shape_owner_disabled(owner_id)) continue;
      const in_world: Transform2D = gd.ops.mul(solid.global_transform, solid.shape_owner_get_transform(owner_id));
      const pose: Transform2D = gd.ops.mul(to_racer, in_world);
      for (const index of range(solid.shape_owner_get_shape_count(owner_id))) {
        const shape: Shape2D | null = solid.shape_owner_get_shape(owner_id, index);
        if (shape === null) continue;
        const rect: Rect2 = gd.ops.mul(pose, shape.get_rect());
        this._include(AABB(Vector3(rect.position.x, rect.position.y, 0.0), Vector3(rect.size.x, rect.size.y, 0.0)));
      }
    }
  }

  private _include(part: AABB): void {
    this.bounds = this.known ? this.bounds.merge(part) : part;
    this.known = true;
  }
}
