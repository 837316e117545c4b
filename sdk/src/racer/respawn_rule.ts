import { _GateFrame } from './gate_frame';

export namespace _RespawnRule {
  /** A cut that lands this near a checkpoint is a respawn there. */
  export const RESPAWN_METERS: float = 4.0;
  /** A teleporter's trigger fires on the racer's edge, and its exit may sit a body's height off the marker. */
  export const BODY_METERS: float = 2.5;
  export const AT_POINT_METERS: float = 0.9;
}

/** The places that a racer may come back to, and what a cut does to its progress, as the referee has it. */
export class _RespawnRule extends RefCounted {
  gate_count: int = 0;
  /** By which alternative each gate was passed, by the count then. */
  alternatives: Dictionary<int, int> = {};
  /** Those that are no gate: a position and a radius each. */
  points: Vector4[] = [];
  private start: Vector3;
  /** For each gate, itself and its alternatives. */
  private ways: Array<unknown> = [];
  private teleporters: Dictionary[] = [];

  constructor(outline: Dictionary) {
    this.start = _GateFrame.vector_of(outline, 'start');
    for (const gate of outline.get('gates') as Dictionary[]) {
      const frames: _GateFrame[] = [new _GateFrame(gate, this.start)];
      for (const other of gate.get('alternatives', []) as Dictionary[])
        frames.append(new _GateFrame(other, this.start));
      this.ways.append(frames);
    }
    this.gate_count = this.ways.size();
    for (const point of outline.get('respawnPoints', []) as Dictionary[]) {
      const place = _GateFrame.vector_of(point, 'position');
      this.points.append(Vector4(place.x, place.y, place.z, point.get('radius') as float));
    }
    for (const zone of outline.get('zones', []) as Dictionary[]) {
      if (zone.get('kind') === 'teleporter') this.teleporters.append(zone);
    }
  }

  /** The gate that comes after `passed` others, and its alternatives. */
  ways_after(passed: int): _GateFrame[] {
    return this.ways[passed % this.gate_count] as _GateFrame[];
  }

  /** Landing on an earlier checkpoint of this lap, or on the start, gives up the gates since. A teleporter does not. */
  passed_after_cut(passed: int, from: Vector3, to: Vector3): int {
    if (this.is_teleport(from, to)) return passed;
    const lap_start: int = passed - (passed % this.gate_count);
    let nearest: int = passed;
    let nearest_meters: float = _RespawnRule.RESPAWN_METERS;
    for (const count of range(passed, maxi(lap_start, 1) - 1, -1)) {
      const meters: float = to.distance_to(this.ways_after(count - 1)[this.alternatives.get(count, 0)].respawn);
      if (meters >= nearest_meters) continue;
      nearest = count;
      nearest_meters = meters;
    }
    return to.distance_to(this.start) < nearest_meters ? lap_start : nearest;
  }

  /** The index of the respawn point that a straight path touches, or -1. Of several, it is the nearest to its end. */
  point_touched(from: Vector3, to: Vector3): int {
    let touched: int = -1;
    for (const index of range(this.points.size())) {
      const place: Vector3 = this.place_of(index);
      if (Geometry3D.get_closest_point_to_segment(place, from, to).distance_to(place) > this.points[index].w) continue;
      if (touched < 0 || place.distance_to(to) < this.place_of(touched).distance_to(to)) touched = index;
    }
    return touched;
  }

  is_at_point(index: int, place: Vector3): boolean {
    if (index < 0) return false;
    const offset: Vector3 = gd.ops.sub(place, this.place_of(index));
    const is_over: boolean = Vector2(offset.x, offset.z).length() <= _RespawnRule.AT_POINT_METERS;
    return is_over && absf(offset.y) < _RespawnRule.RESPAWN_METERS;
  }

  private place_of(index: int): Vector3 {
    return Vector3(this.points[index].x, this.points[index].y, this.points[index].z);
  }

  private is_teleport(from: Vector3, to: Vector3): boolean {
    for (const zone of this.teleporters) {
      if (to.distance_to(_GateFrame.vector_of(zone, 'exit')) > _RespawnRule.BODY_METERS) continue;
      const half_size = gd.ops.div(_GateFrame.vector_of(zone, 'size'), 2.0);
      const outside = gd.ops.sub(gd.ops.mul(_GateFrame.frame_of(zone), from).abs(), half_size);
      if (maxf(outside.x, maxf(outside.y, outside.z)) <= _RespawnRule.BODY_METERS) return true;
    }
    return false;
  }
}
