import { _Space } from '../space';

/** Godot's 3D shapes as the course file has them. One that has no volume and no face comes out empty. */
@tool
export class _Shapes3D extends RefCounted {
  static to_json(source: Resource | Node): Dictionary<string, unknown> {
    if (source instanceof BoxShape3D)
      return { type: 'box', size: _Space.vector_json(source.size.maxf(_Space.PRECISION)) };
    if (source instanceof SphereShape3D) return { type: 'sphere', radius: _Space.extent(source.radius) };
    if (source instanceof CapsuleShape3D) {
      return { type: 'capsule', radius: _Space.extent(source.radius), height: _Space.extent(source.height) };
    }
    if (source instanceof CylinderShape3D) {
      return { type: 'cylinder', radius: _Space.extent(source.radius), height: _Space.extent(source.height) };
    }
    if (source instanceof WorldBoundaryShape3D) {
      const plane = source.plane.normalized();
      const distance: float = _Shapes3D.reverses_planes() ? -plane.d : plane.d;
      return { type: 'plane', normal: _Space.vector_json(plane.normal), distance: _Space.rounded(distance) };
    }
    if (source instanceof ConvexPolygonShape3D) return _Shapes3D.convex(source.points);
    if (source instanceof ConcavePolygonShape3D) return _Shapes3D.mesh(source.get_faces(), source.backface_collision);
    if (source instanceof HeightMapShape3D) return _Shapes3D.height_map(source);
    if (source instanceof CSGShape3D) return _Shapes3D.mesh(_Shapes3D.csg_faces(source), false);
    return {};
  }

  /** What the referee counts a shape as. It is known without converting it, so an outsize level costs no time. */
  static triangle_count(source: Resource | Node): int {
    if (source instanceof BoxShape3D || source instanceof RectangleShape2D) return 12;
    if (source instanceof WorldBoundaryShape3D || source instanceof WorldBoundaryShape2D) return 2;
    if (source instanceof ConvexPolygonShape3D) return 2 * source.points.size();
    if (source instanceof ConvexPolygonShape2D) return 4 * source.points.size();
    if (source instanceof ConcavePolygonShape2D) return 2 * source.segments.size();
    if (source instanceof SegmentShape2D) return 4;
    if (source instanceof HeightMapShape3D) return 2 * (source.map_width - 1) * (source.map_depth - 1);
    if (source instanceof CSGShape3D) return floori(_Shapes3D.csg_faces(source).size() / 3.0);
    if (!(source instanceof ConcavePolygonShape3D)) return 128;
    return floori(source.get_faces().size() / 3.0) * (source.backface_collision ? 2 : 1);
  }

  /** Before Godot 4.7, Jolt puts a world boundary on the other side of its node. */
  private static reverses_planes(): boolean {
    const is_jolt: boolean =
      str(ProjectSettings.get_setting_with_override('physics/3d/physics_engine')) === 'Jolt Physics';
    return is_jolt && (Engine.get_version_info().get('hex') as int) < 0x040700;
  }

  static convex(points: PackedVector3Array): Dictionary<string, unknown> {
    if (points.size() < 3) return {};
    return { type: 'convex', points: _Space.points_json(points) };
  }

  /** `corners` holds three points a triangle, clockwise seen from the side that blocks. */
  static mesh(corners: PackedVector3Array, is_two_sided: boolean): Dictionary<string, unknown> {
    if (corners.size() < 3) return {};
    const index_by_point: Dictionary = {};
    const triangles: int[] = [];
    for (const corner of corners) triangles.append(index_by_point.get_or_add(corner, index_by_point.size()) as int);
    if (is_two_sided) {
      const backs = triangles.duplicate();
      backs.reverse();
      triangles.append_array(backs);
    }
    return {
      type: 'mesh',
      points: _Space.points_json(PackedVector3Array(index_by_point.keys())),
      triangles: triangles,
    };
  }

  private static csg_faces(root: CSGShape3D): PackedVector3Array {
    const baked = root.bake_collision_shape();
    return baked === null ? PackedVector3Array() : baked.get_faces();
  }

  private static height_map(map: HeightMapShape3D): Dictionary<string, unknown> {
    const width: int = map.map_width;
    const heights = map.map_data;
    const points = PackedVector3Array();
    const triangles: int[] = [];
    for (const row of range(map.map_depth)) {
      for (const column of range(width)) {
        const here: int = row * width + column;
        const height: float = is_finite(heights.get(here)) ? heights.get(here) : 0.0;
        points.append(Vector3(column - (width - 1) * 0.5, height, row - (map.map_depth - 1) * 0.5));
        if (row === 0 || column === 0) continue;
        // A height that is not a number makes a hole.
        const diagonal: float = heights.get(here - width) + heights.get(here - 1);
        if (is_finite(diagonal + heights.get(here - width - 1)))
          triangles.append_array([here - width - 1, here - width, here - 1]);
        if (is_finite(diagonal + heights.get(here))) triangles.append_array([here - width, here, here - 1]);
      }
    }
    if (triangles.is_empty()) return {};
    return { type: 'mesh', points: _Space.points_json(points), triangles: triangles };
  }
}
