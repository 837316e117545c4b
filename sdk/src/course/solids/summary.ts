import { _Level } from '../level';
import { _MoverGroup } from '../movers/mover_group';
import { _MoverPath } from '../movers/mover_path';
import { _Solid } from './solid';

export namespace _Summary {
  /** A large mesh is measured at about this many of its points. */
  export const MAX_POINTS: int = 512;
}

/** A few sums that tell two builds of a level apart. Solids that may come and go are left out. */
@tool
export class _Summary extends RefCounted {
  private _count: int = 0;
  // A Vector3 is too coarse for a long sum.
  private _x: float = 0.0;
  private _y: float = 0.0;
  private _z: float = 0.0;
  private _size_sum: float = 0.0;
  private _seconds_by_mover: float[] = [];
  private _movers: Dictionary<int, boolean> = {};

  constructor(group: _MoverGroup) {
    for (const body of group.bodies) this._seconds_by_mover.append(_MoverPath.seconds_of(body));
  }

  /** `carrier` is the pose of the solid's mover at sim 0. */
  add(solid: _Solid, carrier: Transform3D): void {
    if (solid.mover >= 0) this._movers.set(solid.mover, true);
    const origin = gd.ops.mul(carrier, solid.transform.origin);
    this._count += 1;
    this._x += origin.x;
    this._y += origin.y;
    this._z += origin.z;
    this._size_sum += gd.ops.mul(solid.transform.basis.get_scale(), solid.size).length();
  }

  to_json(): Dictionary<string, unknown> {
    let size_sum: float = this._size_sum;
    for (const mover of this._movers.keys()) size_sum += this._seconds_by_mover[mover];
    const origin_sum: Dictionary<string, unknown> = {
      x: snappedf(this._x, 0.001),
      y: snappedf(this._y, 0.001),
      z: snappedf(this._z, 0.001),
    };
    return {
      solids: this._count,
      movers: this._movers.size(),
      originSum: origin_sum,
      sizeSum: snappedf(size_sum, 0.001),
    };
  }

  static size_of(source: Resource | Node, pixels_per_meter: float): Vector3 {
    if (source instanceof Shape2D) {
      const flat = gd.ops.div(source.get_rect().size, pixels_per_meter);
      return Vector3(flat.x, flat.y, 0.0);
    }
    if (source instanceof BoxShape3D) return source.size;
    if (source instanceof SphereShape3D) return gd.ops.mul(Vector3(2.0, 2.0, 2.0), source.radius);
    if (source instanceof CapsuleShape3D) return Vector3(source.radius * 2.0, source.height, source.radius * 2.0);
    if (source instanceof CylinderShape3D) return Vector3(source.radius * 2.0, source.height, source.radius * 2.0);
    if (source instanceof ConvexPolygonShape3D) return _Summary.span_of(source.points);
    if (source instanceof ConcavePolygonShape3D) return _Summary.span_of(source.get_faces());
    if (source instanceof CSGShape3D) return _Summary.csg_size(source);
    if (!(source instanceof HeightMapShape3D)) return Vector3.ZERO;
    const relief: float = source.get_max_height() - source.get_min_height();
    return Vector3(source.map_width - 1, is_finite(relief) ? relief : 0.0, source.map_depth - 1);
  }

  private static span_of(points: PackedVector3Array): Vector3 {
    if (points.is_empty()) return Vector3.ZERO;
    let bounds = AABB(points.get(0), Vector3.ZERO);
    for (const index of range(0, points.size(), ceili(float(points.size()) / _Summary.MAX_POINTS))) {
      bounds = bounds.expand(points.get(index));
    }
    return bounds.size;
  }

  /** From the parts' settings, since the mesh is built only at the end of the frame. */
  private static csg_size(root: CSGShape3D): Vector3 {
    let sum = Vector3.ZERO;
    for (const part of _Level.subtree(root)) {
      if (!(part instanceof CSGShape3D)) continue;
      if (part !== root) sum = gd.ops.add(sum, part.position.abs());
      if (part instanceof CSGBox3D) sum = gd.ops.add(sum, part.size);
      for (const property of PackedStringArray(['radius', 'height', 'depth', 'inner_radius', 'outer_radius'])) {
        if (part.get(property) !== null) sum.y += part.get(property) as float;
      }
    }
    return sum;
  }
}
