import { _Gates } from '../course/gates';
import { _Level } from '../course/level';
import { _Problems } from '../course/problems';
import { _Space } from '../course/space';
import { _Zones } from '../course/zones';
import { GhostlineClient } from '../nodes/ghostline_client';
import { GhostlineCourse } from '../nodes/ghostline_course';
import { GhostlineMover } from '../nodes/ghostline_mover';
import { _Android } from './android';
import { _ClientWarnings } from './client_warnings';
import { _MoverWarnings } from './mover_warnings';

export namespace _Warnings {
  /** The cosine past which a gate points back the way that racers come. */
  export const BACKWARDS: float = -0.7;
}

/** The configuration warnings of the addon's nodes. Each says how to mend the scene. */
@tool
export class _Warnings extends RefCounted {
  static of(node: Node): PackedStringArray {
    let found: string[] = [];
    if (node instanceof GhostlineCourse) found = _Warnings.of_course(node);
    else if (node instanceof GhostlineClient) found = _ClientWarnings.of(node);
    else if (node instanceof GhostlineMover) found = _MoverWarnings.of(node);
    else if (node.is_in_group(_Level.GATES)) found = _Warnings.of_gate(node);
    else if (node.is_in_group(_Level.RESPAWN_POINTS)) found = _Warnings.of_respawn_point(node);
    else found = _Warnings.of_zone(node);
    const warnings = PackedStringArray();
    for (const text of found) {
      if (!text.is_empty()) warnings.append(text);
    }
    return warnings;
  }

  private static of_course(course: GhostlineCourse): string[] {
    const found: string[] = [_Problems.of_settings(course)];
    const parent: Node | null = course.get_parent();
    if (!_Space.is_spatial(course) && !_Space.transform_of(parent, 1.0).is_equal_approx(Transform3D.IDENTITY)) {
      found.append(
        'The parent is moved, turned or scaled, and the gates under this node do not follow it. Reset its transform, or move this node out of it.',
      );
    }
    found.append_array(_MoverWarnings.of_untimed_parts(course));
    for (const warning of _Android.warnings()) found.append(warning);
    return found;
  }

  private static of_gate(gate: Node): string[] {
    const found: string[] = [];
    const course = _Level.course_around(gate) as GhostlineCourse | null;
    // A scene with no course at all is a gate that will be instanced under one.
    if (course === null && gate.get_tree().has_group(_Level.COURSES)) {
      found.append('This checkpoint is part of no course. Move it under the GhostlineCourse.');
    }
    found.append(_Problems.of_gate(gate, _Warnings.is_2d(gate, course)));
    if (course !== null && _Warnings.faces_backwards(gate, course)) {
      found.append(
        'This gate points back along the course, and counts only when crossed along its arrow. Turn it round.',
      );
    }
    return found;
  }

  /** Against both the way to it and the way on, so that a gate in a hairpin passes. */
  private static faces_backwards(gate: Node, course: GhostlineCourse): boolean {
    const gates = _Gates.of(course);
    const index: int = _Gates.index_of(gate, course);
    if (index < 0 || (index === 0 && !is_instance_valid(course.start))) return false;
    const here = _Space.pose_of(gate, 1.0).origin;
    const forward = _Gates.forward_of(gate);
    const before = _Space.pose_of(index === 0 ? course.start : gates[index - 1], 1.0).origin;
    if (forward.dot(before.direction_to(here)) > _Warnings.BACKWARDS) return false;
    if (index === gates.size() - 1) return true;
    return forward.dot(here.direction_to(_Space.pose_of(gates[index + 1], 1.0).origin)) < 0.0;
  }

  private static of_respawn_point(point: Node): string[] {
    const course = point.get_tree().get_first_node_in_group(_Level.COURSES) as GhostlineCourse | null;
    const found: string[] = [_Problems.of_respawn_point(point, _Warnings.is_2d(point, course))];
    return found;
  }

  private static of_zone(zone: Node): string[] {
    const course = zone.get_tree().get_first_node_in_group(_Level.COURSES) as GhostlineCourse | null;
    const found: string[] = [_Problems.of_zone(zone, _Warnings.is_2d(zone, course))];
    if (!found[0].is_empty() || _Zones.kind_of(zone) !== 'teleporter') return found;
    if (zone.call('contains', (zone.get('exit') as Node).get('global_position'))) {
      found.append('The exit is inside this teleporter, so the racer would never leave it. Move the exit out.');
    }
    return found;
  }

  private static is_2d(node: Node, course: GhostlineCourse | null): boolean {
    return course !== null && is_instance_valid(course.start) ? _Level.is_2d(course) : node instanceof Node2D;
  }
}
