export namespace _GateFrame {
  /** As the referee has them: a gate this near to the start is under it, and is then a little thicker than that. */
  export const START_LINE_METERS: float = 1.0;
  export const LINE_DEPTH_METERS: float = 1.04;
  export const NO_CROSSING: float = -1.0;
}

/** One gate of an outline, in its own frame: X across, Y up, and Z forward. */
export class _GateFrame extends RefCounted {
  respawn: Vector3;
  forward: Vector3;
  is_under_start: boolean;
  private from_course: Transform3D;
  private half_size: Vector2;

  constructor(gate: Dictionary, start: Vector3) {
    this.respawn = _GateFrame.vector_of(gate, 'respawn');
    this.forward = _GateFrame.vector_of(gate, 'forward');
    this.from_course = _GateFrame.frame_of(gate);
    this.half_size = gd.ops.div(Vector2(gate.get('width') as float, gate.get('height') as float), 2.0);
    this.is_under_start = maxf(absf(this.depth(start)), this.outside_meters(start)) <= _GateFrame.START_LINE_METERS;
  }

  static vector_of(record: Dictionary, key: string): Vector3 {
    const parts = record.get(key) as Dictionary;
    return Vector3(parts.get('x') as float, parts.get('y') as float, parts.get('z') as float);
  }

  /** From the course to a gate or zone of the outline. */
  static frame_of(record: Dictionary): Transform3D {
    const ahead = _GateFrame.vector_of(record, 'forward');
    const up = _GateFrame.vector_of(record, 'up');
    return Transform3D(up.cross(ahead), up, ahead, _GateFrame.vector_of(record, 'center')).inverse();
  }

  /** How far past the gate's plane a point is. */
  depth(point: Vector3): float {
    return gd.ops.mul(this.from_course, point).z;
  }

  /** Seen along the gate. Zero or less is inside. */
  outside_meters(point: Vector3): float {
    const offset: Vector3 = gd.ops.mul(this.from_course, point).abs();
    return maxf(offset.x - this.half_size.x, offset.y - this.half_size.y);
  }

  /** How far along a straight path it meets the plane, going forward. The path may begin up to `thickness` past it. */
  share_at_plane(from: Vector3, to: Vector3, thickness: float = 0.0): float {
    const before: float = this.depth(from);
    if (before >= thickness) return _GateFrame.NO_CROSSING;
    const after: float = this.depth(to);
    // Far less than the wire's step, and more than this arithmetic differs from the server's.
    if (after < 0.0 || after < before + 0.0001) return _GateFrame.NO_CROSSING;
    return maxf(0.0, before / (before - after));
  }
}
