export namespace _RespawnRule {
  /** A cut that lands this near a respawn point is a respawn there. */
  export const RESPAWN_METERS: float = 4.0;
  /** A teleporter's trigger fires on the racer's edge, and its exit may sit a body's height off the marker. */
  export const BODY_METERS: float = 2.5;
}

/** What a cut does to a racer's progress, as the referee has it. */
export class _RespawnRule extends RefCounted {
  private start: Vector3;
  private points: Vector3[] = [];
  private teleporters: Dictionary[] = [];

  constructor(outline: Dictionary) {
    this.start = _RespawnRule.vector_of(outline, 'start');
    for (const gate of outline.get('gates') as Dictionary[])
      this.points.append(_RespawnRule.vector_of(gate, 'respawn'));
    for (const zone of outline.get('zones', []) as Dictionary[]) {
      if (zone.get('kind') === 'teleporter') this.teleporters.append(zone);
    }
  }

  /** Landing on an earlier checkpoint of this lap, or on the start, gives up the gates since. A teleporter does not. */
  passed_after_cut(passed: int, from: Vector3, to: Vector3): int {
    if (this.is_teleport(from, to)) return passed;
    const lap_start: int = passed - (passed % this.points.size());
    let nearest: int = passed;
    let nearest_meters: float = _RespawnRule.RESPAWN_METERS;
    for (const count of range(passed, maxi(lap_start, 1) - 1, -1)) {
      const meters: float = to.distance_to(this.points[(count - 1) % this.points.size()]);
      if (meters >= nearest_meters) continue;
      nearest = count;
      nearest_meters = meters;
    }
    return to.distance_to(this.start) < nearest_meters ? lap_start : nearest;
  }

  static vector_of(record: Dictionary, key: string): Vector3 {
    const parts = record.get(key) as Dictionary;
    return Vector3(parts.get('x') as float, parts.get('y') as float, parts.get('z') as float);
  }

  /** From the world to a gate or zone of the outline: X across, Y up, and Z forward. */
  static frame_of(record: Dictionary): Transform3D {
    const forward = _RespawnRule.vector_of(record, 'forward');
    const up = _RespawnRule.vector_of(record, 'up');
    return Transform3D(up.cross(forward), up, forward, _RespawnRule.vector_of(record, 'center')).inverse();
  }

  private is_teleport(from: Vector3, to: Vector3): boolean {
    for (const zone of this.teleporters) {
      if (to.distance_to(_RespawnRule.vector_of(zone, 'exit')) > _RespawnRule.BODY_METERS) continue;
      const half_size = gd.ops.div(_RespawnRule.vector_of(zone, 'size'), 2.0);
      const outside = gd.ops.sub(gd.ops.mul(_RespawnRule.frame_of(zone), from).abs(), half_size);
      if (maxf(outside.x, maxf(outside.y, outside.z)) <= _RespawnRule.BODY_METERS) return true;
    }
    return false;
  }
}
