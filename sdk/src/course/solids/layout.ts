import { _Solid } from './solid';

export namespace _Layout {
  /** Of a mesh or a height map. */
  export const POINTS_SAMPLED: int = 64;
}

/**
 * One number for where a level's solids are, how they are turned and how large they are. Unlike the summary's sums it
 * changes when two solids swap places, and unlike a hash it hardly changes with another machine's rounding.
 */
@tool
export class _Layout extends RefCounted {
  /** A layout is the sum of these. `carrier` is the pose of the solid's mover at sim 0. */
  static term_of(solid: _Solid, carrier: Transform3D): float {
    const pose = gd.ops.mul(carrier, solid.transform);
    const corner = gd.ops.mul(pose, gd.ops.add(solid.size, solid.sample));
    return _Layout.wave(pose.origin, 0.0) + _Layout.wave(corner, 1.0);
  }

  /** Slow enough to hide rounding, and in step with no grid. */
  private static wave(point: Vector3, phase: float): float {
    return sin(phase + 0.271 * point.x + 0.397 * point.y + 0.331 * point.z);
  }

  /** Tells apart two meshes or height maps of the same bounds. */
  static sample_of(source: Resource | Node): Vector3 {
    let sum: float = 0.0;
    if (source instanceof HeightMapShape3D) {
      const heights = source.map_data;
      for (const index of range(0, heights.size(), _Layout.stride_for(heights.size()))) {
        if (is_finite(heights.get(index))) sum += sin(index + heights.get(index));
      }
    } else if (source instanceof ConcavePolygonShape3D) {
      const points = source.get_faces();
      for (const at of range(0, points.size(), _Layout.stride_for(points.size())))
        sum += _Layout.wave(points.get(at), at);
    }
    return Vector3(0.0, sum, 0.0);
  }

  private static stride_for(count: int): int {
    return maxi(1, ceili(float(count) / _Layout.POINTS_SAMPLED));
  }
}
