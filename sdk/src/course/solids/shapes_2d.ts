import { _Space } from '../space';
import { _Zones } from '../zones';
import { _Mesh } from './mesh';
import { _Shapes3D } from './shapes_3d';

export namespace _Shapes2D {
  export const SIDES_OF_A_HALF_CIRCLE: int = 15;
}

/** Godot's 2D shapes in metres, drawn out along Z. */
@tool
export class _Shapes2D extends RefCounted {
  /** The shape's JSON, or a _Mesh that is yet to be converted. */
  static copy_of(shape: Shape2D, pixels_per_meter: float): unknown {
    if (shape instanceof RectangleShape2D) {
      const size = Vector3(shape.size.x / pixels_per_meter, shape.size.y / pixels_per_meter, _Zones.FLAT_DEPTH_METERS);
      return { type: 'box', size: _Space.vector_json(size.maxf(_Space.PRECISION)) };
    }
    if (shape instanceof WorldBoundaryShape2D) {
      const normal = _Space.vector_json(_Space.from_2d(shape.normal, 1.0).normalized());
      return { type: 'plane', normal: normal, distance: _Space.rounded(shape.distance / pixels_per_meter) };
    }
    if (shape instanceof CircleShape2D) return _Shapes2D.prism(_Shapes2D.stadium(shape.radius, 0.0), pixels_per_meter);
    if (shape instanceof CapsuleShape2D) {
      return _Shapes2D.prism(_Shapes2D.stadium(shape.radius, shape.height * 0.5 - shape.radius), pixels_per_meter);
    }
    if (shape instanceof ConvexPolygonShape2D) return _Shapes2D.prism(shape.points, pixels_per_meter);
    if (shape instanceof ConcavePolygonShape2D) return _Shapes2D.walls(shape.segments, pixels_per_meter);
    if (shape instanceof SegmentShape2D)
      return _Shapes2D.walls(PackedVector2Array([shape.a, shape.b]), pixels_per_meter);
    return {};
  }

  /** Two half circles, each `reach` from the middle. */
  private static stadium(radius: float, reach: float): PackedVector2Array {
    const points = PackedVector2Array();
    for (const side of range(_Shapes2D.SIDES_OF_A_HALF_CIRCLE + 1)) {
      const angle: float = (PI * side) / _Shapes2D.SIDES_OF_A_HALF_CIRCLE;
      const point = Vector2(cos(angle) * radius, sin(angle) * radius + reach);
      points.append(point);
      points.append(gd.ops.minus(point));
    }
    return points;
  }

  /** Each point twice: in front of the plane of play, then behind it. */
  private static extruded(points: PackedVector2Array, pixels_per_meter: float): PackedVector3Array {
    const corners = PackedVector3Array();
    const half = Vector3(0.0, 0.0, _Zones.FLAT_DEPTH_METERS * 0.5);
    for (const point of points) {
      const middle = _Space.from_2d(point, pixels_per_meter);
      corners.append(gd.ops.add(middle, half));
      corners.append(gd.ops.sub(middle, half));
    }
    return corners;
  }

  private static prism(points: PackedVector2Array, pixels_per_meter: float): Dictionary<string, unknown> {
    return _Shapes3D.convex(_Shapes2D.extruded(points, pixels_per_meter));
  }

  private static walls(ends: PackedVector2Array, pixels_per_meter: float): _Mesh {
    const corners = _Shapes2D.extruded(ends, pixels_per_meter);
    const faces = PackedVector3Array();
    for (const first of range(0, corners.size() - 3, 4)) {
      for (const corner of PackedInt32Array([0, 1, 2, 1, 3, 2])) faces.append(corners.get(first + corner));
    }
    return _Mesh.of_corners(faces, true);
  }
}
