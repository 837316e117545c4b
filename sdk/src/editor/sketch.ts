import { _Gates } from '../course/gates';
import { _Level } from '../course/level';
import { _Space } from '../course/space';
import { _Zones } from '../course/zones';

export namespace _Sketch {
  export const GATE_COLOR = Color(0.2, 0.95, 0.8);
  export const FINISH_COLOR = Color(1.0, 0.82, 0.2);
  /** In the order of the zones' kinds. */
  export const ZONE_COLORS = [
    Color(0.72, 0.55, 1.0),
    Color(0.5, 0.8, 1.0),
    Color(1.0, 0.55, 0.2),
    Color(1.0, 0.45, 0.8),
    Color(0.25, 0.5, 1.0),
    Color(0.8, 0.7, 0.45),
    Color(0.6, 0.95, 0.35),
    Color(1.0, 0.35, 0.3),
  ];
  export const DASHES: int = 16;
}

/** What to draw for a gate or a zone, in the world: in the scene's own units, with Y up. */
@tool
export class _Sketch extends RefCounted {
  /** Two points a line. */
  lines = PackedVector3Array();
  /** The corners of a gate's opening, in order. */
  pane = PackedVector3Array();
  label: string = '';
  label_position: Vector3 = Vector3.ZERO;
  color: Color = _Sketch.GATE_COLOR;
  private _pose: Transform3D;
  private _is_2d: boolean;

  constructor(node: Node) {
    this._pose = _Space.pose_of(node, 1.0);
    this._is_2d = node instanceof Node2D;
    if (node.is_in_group(_Level.GATES)) this.add_gate(node);
    else if (node.is_in_group(_Level.RESPAWN_POINTS)) this.add_respawn_point(node);
    else this.add_zone(node);
  }

  static is_drawn(node: Node): boolean {
    return node.is_in_group(_Level.GATES) || node.is_in_group(_Level.ZONES) || node.is_in_group(_Level.RESPAWN_POINTS);
  }

  private add_gate(gate: Node): void {
    const size = _Gates.size_of(gate, 1.0);
    const half = Vector3(this._is_2d ? 0.0 : size.x * 0.5, size.y * 0.5, 0.0);
    this.add_box(half);
    for (const corner of PackedVector2Array([Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)])) {
      this.pane.append(gd.ops.mul(this._pose, Vector3(half.x * corner.x, half.y * corner.y, 0.0)));
    }
    const reach: float = 0.6 * (this._is_2d ? half.y : minf(size.x, size.y));
    this.add_arrow(gd.ops.mul(_Gates.forward_of(gate), reach));
    if (is_instance_valid(gate.get('respawn_point'))) this.add_dashes(_Gates.respawn_pose(gate, 1.0).origin);
    const course = _Level.course_around(gate);
    if (course === null) return;
    const gates = _Gates.of(course);
    const index: int = _Gates.index_of(gate, course);
    const is_finish = index === gates.size() - 1;
    this.label = is_finish ? `${index + 1}: finish` : str(index + 1);
    if (_Gates.is_alternative(gate)) this.label = `or ${this.label}`;
    if (is_finish) this.color = _Sketch.FINISH_COLOR;
  }

  private add_respawn_point(point: Node): void {
    const spoke = Vector3(point.get('radius') as float, 0.0, 0.0);
    const axis: Vector3 = this._is_2d ? Vector3.BACK : Vector3.UP;
    const turn: float = PI / _Sketch.DASHES;
    for (const side of range(2 * _Sketch.DASHES)) {
      const from: Vector3 = gd.ops.add(this._pose.origin, spoke.rotated(axis, side * turn));
      this.add_line(from, gd.ops.add(this._pose.origin, spoke.rotated(axis, (side + 1) * turn)));
    }
    if (!this._is_2d) this.add_arrow(gd.ops.mul(_Gates.forward_of(point), spoke.x / 2.0));
    this.label = 'respawn';
    this.label_position = gd.ops.add(this._pose.origin, Vector3(0.0, spoke.x / 2.0, 0.0));
  }

  private add_zone(zone: Node): void {
    const size = _Zones.size_of(zone, 1.0);
    const reach: float = minf(size.x, size.y) * 0.45;
    this.label = _Zones.kind_of(zone);
    this.color = _Sketch.ZONE_COLORS[posmod(zone.get('kind') as int, _Sketch.ZONE_COLORS.size())];
    this.add_box(gd.ops.mul(size, Vector3(0.5, 0.5, this._is_2d ? 0.0 : 0.5)));
    if (this.label === 'gravity') {
      const scale: float = zone.get('gravity_scale') as float;
      this.label = `gravity × ${str(snappedf(scale, 0.01))}`;
      this.add_arrow(Vector3(0.0, -signf(scale) * reach, 0.0));
    } else if (this.label === 'wind' || this.label === 'boost') {
      this.add_arrow(gd.ops.mul(_Zones.in_meters(zone.call(`get_${this.label}`), 1.0).normalized(), reach));
    } else if (this.label === 'move') {
      this.label = `move: ${str(zone.get('tag'))}`;
    } else if (this.label === 'door') {
      const door: unknown = zone.get('door');
      if (is_instance_valid(door) && _Space.is_spatial(door as Node))
        this.add_dashes(_Space.pose_of(door as Node, 1.0).origin);
    } else if (this.label === 'teleporter' && is_instance_valid(zone.get('exit'))) {
      this.add_dashes(_Space.pose_of(zone.get('exit') as Node, 1.0).origin);
    }
  }

  private add_line(from: Vector3, to: Vector3): void {
    if (from.is_equal_approx(to)) return;
    this.lines.append(from);
    this.lines.append(to);
  }

  private add_box(half: Vector3): void {
    const box = AABB(gd.ops.minus(half), gd.ops.mul(half, 2.0));
    // A corner's bits say on which side of each axis it lies, so an edge joins two that differ in one.
    for (const corner of range(8)) {
      for (const bit of PackedInt32Array([1, 2, 4])) {
        if ((corner & bit) !== 0) continue;
        this.add_line(
          gd.ops.mul(this._pose, box.get_endpoint(corner)),
          gd.ops.mul(this._pose, box.get_endpoint(corner + bit)),
        );
      }
    }
    this.label_position = gd.ops.mul(this._pose, Vector3(0.0, half.y, 0.0));
  }

  private add_arrow(shaft: Vector3): void {
    const tip = gd.ops.add(this._pose.origin, shaft);
    const neck = this._pose.origin.lerp(tip, 0.7);
    const across = shaft.cross(absf(shaft.normalized().z) < 0.9 ? Vector3.BACK : Vector3.UP).normalized();
    this.add_line(this._pose.origin, tip);
    if (shaft.is_zero_approx()) return;
    for (const quarter of range(0, 4, this._is_2d ? 2 : 1)) {
      const barb = across.rotated(shaft.normalized(), quarter * PI * 0.5);
      this.add_line(tip, gd.ops.add(neck, gd.ops.mul(barb, shaft.length() * 0.18)));
    }
  }

  private add_dashes(to: Vector3): void {
    for (const dash of range(_Sketch.DASHES)) {
      const from = this._pose.origin;
      this.add_line(from.lerp(to, (dash + 0.5) / _Sketch.DASHES), from.lerp(to, (dash + 1.0) / _Sketch.DASHES));
    }
  }
}
