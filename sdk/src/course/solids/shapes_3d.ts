import { _Space } from '../space';
import { _Mesh } from './mesh';

/** Godot's 3D shapes as the course file has them. One that has no volume and no face comes out empty. */
@tool
export class _Shapes3D extends RefCounted {
  /** The shape's JSON, or a _Mesh that is yet to be converted. */
  static copy_of(source: Resource | Node): unknown {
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
    if (source instanceof ConcavePolygonShape3D) return _Mesh.of_corners(source.get_faces(), source.backface_collision);
    if (source instanceof HeightMapShape3D) return _Mesh.of_height_map(source);
    if (source instanceof CSGShape3D) return _Mesh.of_corners(_Shapes3D.csg_faces(source), false);
    return {};
  }

  /** What the referee counts a shape as that is no mesh. */
  static triangle_count(source: Resource | Node): int {
    if (source instanceof BoxShape3D || source instanceof RectangleShape2D) return 12;
    if (source instanceof WorldBoundaryShape3D || source instanceof WorldBoundaryShape2D) return 2;
    if (source instanceof ConvexPolygonShape3D) return 2 * source.points.size();
    if (source instanceof ConvexPolygonShape2D) return 4 * source.points.size();
    return 128;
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

  private static csg_faces(root: CSGShape3D): PackedVector3Array {
    const baked = root.bake_collision_shape();
    return baked === null ? PackedVector3Array() : baked.get_faces();
  }
}
