import { _Level } from './level';
import { _Space } from './space';
import { _Spot } from './spot';

/** A course's GhostlineRespawnPoint nodes, 3D or 2D. */
@tool
export class _RespawnPoints extends RefCounted {
  static of(course: Node): Node[] {
    return _Level.members(course, _Level.RESPAWN_POINTS);
  }

  static radius_meters(point: Node, pixels_per_meter: float): float {
    return (point.get('radius') as float) / (point instanceof Node2D ? pixels_per_meter : 1.0);
  }

  static to_json(point: Node, pixels_per_meter: float): Dictionary<string, unknown> {
    return {
      position: _Space.vector_json(_Space.pose_of(point, pixels_per_meter).origin),
      radius: _Space.extent(_RespawnPoints.radius_meters(point, pixels_per_meter)),
    };
  }

  /** One that is not turned sends the racer toward `next_gate`. */
  static spot_of(point: Node, next_gate: Node, pixels_per_meter: float): _Spot {
    const spot = new _Spot();
    spot.pose = _Space.pose_of(point, pixels_per_meter);
    spot.is_marked = true;
    if (!spot.pose.basis.is_equal_approx(Basis.IDENTITY)) return spot;
    const toward: Vector3 = gd.ops.sub(_Space.pose_of(next_gate, pixels_per_meter).origin, spot.pose.origin);
    spot.onward = (point instanceof Node2D ? toward : toward.slide(Vector3.UP)).normalized();
    return spot;
  }
}
