import { _Level } from './level';
import { _Space } from './space';
import { _Spot } from './spot';
import { _Zones } from './zones';

export namespace _Gates {
  export const START_LINE_METERS: float = 15.0;
}

/** A course's checkpoints, 3D or 2D, as gates in metres. */
@tool
export class _Gates extends RefCounted {
  /** The gates that count, without their alternatives. */
  static of(course: Node): Node[] {
    const gates: Node[] = [];
    for (const gate of _Gates.all_of(course)) {
      if (gates.is_empty() || !_Gates.is_alternative(gate)) gates.append(gate);
    }
    return gates;
  }

  /** For each gate that counts, an array of itself and its alternatives. */
  static ways_of(course: Node): Array<unknown> {
    const ways: Array<unknown> = [];
    for (const gate of _Gates.all_of(course)) {
      if (ways.is_empty() || !_Gates.is_alternative(gate)) ways.append([]);
      (ways.back() as Array<unknown>).append(gate);
    }
    return ways;
  }

  /** Of the gate that a checkpoint is, or is an alternative to. */
  static index_of(gate: Node, course: Node): int {
    const ways = _Gates.ways_of(course);
    for (const index of range(ways.size())) {
      if ((ways[index] as Array<unknown>).has(gate)) return index;
    }
    return -1;
  }

  static is_alternative(gate: Node): boolean {
    return gate.get('is_alternative') === true;
  }

  /** The checkpoints under a course, in tree order. */
  static all_of(course: Node): Node[] {
    const gates: Node[] = [];
    if (!course.is_inside_tree()) return gates;
    for (const gate of course.get_tree().get_nodes_in_group(_Level.GATES)) {
      if (course.is_ancestor_of(gate) && !gate.is_queued_for_deletion()) gates.append(gate);
    }
    return gates;
  }

  static forward_of(gate: Node): Vector3 {
    const basis = _Space.pose_of(gate, 1.0).basis;
    return gate instanceof Node2D ? basis.x : gd.ops.minus(basis.z);
  }

  /** Width and height. */
  static size_of(gate: Node, pixels_per_meter: float): Vector2 {
    if (gate instanceof Node2D) {
      const length: float = (gate.get('size') as float) * gate.global_transform.y.length();
      return Vector2(_Zones.FLAT_DEPTH_METERS, length / pixels_per_meter);
    }
    const own = gate.get('size') as Vector2;
    const size = _Space.scaled_size(gate, Vector3(own.x, own.y, 0.0));
    return Vector2(size.x, size.y);
  }

  static respawn_pose(gate: Node, pixels_per_meter: float): Transform3D {
    if (is_instance_valid(gate.get('respawn_point'))) {
      return _Space.pose_of(gate.get('respawn_point') as Node, pixels_per_meter);
    }
    const center = _Space.pose_of(gate, pixels_per_meter).origin;
    const heading = _Gates.forward_of(gate).slide(Vector3.UP);
    const has_heading = gate instanceof Node3D && heading.length() > 0.01;
    return Transform3D(has_heading ? Basis.looking_at(heading) : Basis.IDENTITY, center);
  }

  static spot_of(gate: Node, pixels_per_meter: float): _Spot {
    const spot = new _Spot();
    spot.pose = _Gates.respawn_pose(gate, pixels_per_meter);
    spot.is_marked = is_instance_valid(gate.get('respawn_point'));
    spot.onward = _Gates.level_heading(gate, _Gates.forward_of(gate));
    return spot;
  }

  /** Which way racers set off from `start`: through a line that is near, or toward a first gate that faces that way. */
  static onward_from(start: Vector3, gates: Node[], pixels_per_meter: float): Vector3 {
    for (const gate of [gates[0], gates[gates.size() - 1]]) {
      const meters: float = _Space.pose_of(gate, pixels_per_meter).origin.distance_to(start);
      if (meters < _Gates.START_LINE_METERS) return _Gates.level_heading(gate, _Gates.forward_of(gate));
    }
    const toward: Vector3 = start.direction_to(_Space.pose_of(gates[0], pixels_per_meter).origin);
    return toward.dot(_Gates.forward_of(gates[0])) > 0.5 ? _Gates.level_heading(gates[0], toward) : Vector3.ZERO;
  }

  private static level_heading(gate: Node, direction: Vector3): Vector3 {
    if (gate instanceof Node2D) return direction;
    const heading: Vector3 = direction.slide(Vector3.UP);
    return heading.length() > 0.01 ? heading.normalized() : Vector3.ZERO;
  }

  /** `ways` is a gate and its alternatives. */
  static ways_to_json(ways: Array<unknown>, pixels_per_meter: float): Dictionary<string, unknown> {
    const json = _Gates.to_json(ways[0] as Node, pixels_per_meter);
    const alternatives: unknown[] = [];
    for (const other of ways.slice(1)) alternatives.append(_Gates.to_json(other as Node, pixels_per_meter));
    if (!alternatives.is_empty()) json.set('alternatives', alternatives);
    return json;
  }

  static to_json(gate: Node, pixels_per_meter: float): Dictionary<string, unknown> {
    const pose = _Space.pose_of(gate, pixels_per_meter);
    const size = _Gates.size_of(gate, pixels_per_meter);
    return {
      center: _Space.vector_json(pose.origin),
      forward: _Space.vector_json(_Gates.forward_of(gate)),
      up: _Space.vector_json(pose.basis.y),
      width: _Space.extent(size.x),
      height: _Space.extent(size.y),
      respawn: _Space.vector_json(_Gates.respawn_pose(gate, pixels_per_meter).origin),
    };
  }
}
