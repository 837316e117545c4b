export namespace _Space {
  /** The course file keeps a tenth of a millimetre. */
  export const PRECISION: float = 0.0001;
}

/** Maps a scene's coordinates, 3D or 2D, to the course's: metres, Y up, 3D. */
@tool
export class _Space extends RefCounted {
  static is_spatial(node: Node | null): boolean {
    return node instanceof Node3D || node instanceof Node2D;
  }

  static from_2d(vector: Vector2, pixels_per_meter: float): Vector3 {
    return Vector3(vector.x / pixels_per_meter, -vector.y / pixels_per_meter, 0.0);
  }

  static transform_from_2d(flat: Transform2D, pixels_per_meter: float): Transform3D {
    const origin = _Space.from_2d(flat.origin, pixels_per_meter);
    return Transform3D(Vector3(flat.x.x, -flat.x.y, 0.0), Vector3(-flat.y.x, flat.y.y, 0.0), Vector3.BACK, origin);
  }

  /** A node's global transform, scale included. */
  static transform_of(node: Node | null, pixels_per_meter: float): Transform3D {
    if (node instanceof Node3D) return node.is_inside_tree() ? node.global_transform : node.transform;
    if (node instanceof Node2D) return _Space.transform_from_2d(node.global_transform, pixels_per_meter);
    return Transform3D.IDENTITY;
  }

  /** Position and rotation alone. A mirrored sprite counts as one that has turned round about Y. */
  static pose_of(node: Node | null, pixels_per_meter: float): Transform3D {
    return _Space.pose_in(_Space.transform_of(node, pixels_per_meter), node instanceof Node3D);
  }

  /** The pose of a node whose `transform_of` is `full`. */
  static pose_in(full: Transform3D, is_3d: boolean): Transform3D {
    // Most racers are neither mirrored nor sheared.
    if (is_3d && full.basis.determinant() > 0.001 && full.basis.is_conformal()) return full.orthonormalized();
    const side = full.basis.x;
    const up = full.basis.y.normalized();
    const back = side.cross(up).normalized();
    if (back.is_zero_approx()) return Transform3D(Basis.IDENTITY, full.origin);
    if (is_3d && back.dot(full.basis.z) < 0.0) {
      return Transform3D(back.cross(up), up, gd.ops.minus(back), full.origin);
    }
    return Transform3D(up.cross(back), up, back, full.origin);
  }

  /** The inverse of `pose_of`, which leaves the node its scale. */
  static set_pose(node: Node, pose: Transform3D, pixels_per_meter: float): void {
    if (node instanceof Node3D) {
      const scale = gd.ops.mul(_Space.pose_of(node, 1.0).basis.transposed(), node.global_basis);
      node.global_transform = Transform3D(gd.ops.mul(pose.basis, scale), pose.origin);
    } else if (node instanceof Node2D) {
      const size = node.global_scale.abs();
      const down = Vector2(-pose.basis.y.x, pose.basis.y.y).normalized();
      const width: float = pose.basis.z.z < 0.0 ? -size.x : size.x;
      const origin = gd.ops.mul(Vector2(pose.origin.x, -pose.origin.y), pixels_per_meter);
      node.global_transform = Transform2D(gd.ops.mul(down.orthogonal(), width), gd.ops.mul(down, size.y), origin);
    }
  }

  /** The size, along the axes of the node's pose, of a box that is `size` before the node's scale and shear. */
  static scaled_size(node: Node, size: Vector3): Vector3 {
    const stretch = gd.ops.mul(_Space.pose_of(node, 1.0).basis.transposed(), _Space.transform_of(node, 1.0).basis);
    return gd.ops.mul(Basis(stretch.x.abs(), stretch.y.abs(), stretch.z.abs()), size);
  }

  static rounded(value: float): float {
    return snappedf(value, _Space.PRECISION);
  }

  /** A length for the course file, which takes none that is 0. */
  static extent(value: float): float {
    return maxf(_Space.rounded(value), _Space.PRECISION);
  }

  static vector_json(vector: Vector3): Dictionary<string, unknown> {
    return { x: _Space.rounded(vector.x), y: _Space.rounded(vector.y), z: _Space.rounded(vector.z) };
  }

  static points_json(points: PackedVector3Array): float[] {
    const numbers: float[] = [];
    for (const point of points) {
      numbers.append(snappedf(point.x, _Space.PRECISION));
      numbers.append(snappedf(point.y, _Space.PRECISION));
      numbers.append(snappedf(point.z, _Space.PRECISION));
    }
    return numbers;
  }

  /** The basis keeps more digits than the origin, as a long shape magnifies its error. */
  static transform_json(transform: Transform3D): float[] {
    const numbers: float[] = [];
    for (const axis of PackedVector3Array([transform.basis.x, transform.basis.y, transform.basis.z])) {
      numbers.append(snappedf(axis.x, 0.000001));
      numbers.append(snappedf(axis.y, 0.000001));
      numbers.append(snappedf(axis.z, 0.000001));
    }
    numbers.append_array(_Space.points_json(PackedVector3Array([transform.origin])));
    return numbers;
  }
}
