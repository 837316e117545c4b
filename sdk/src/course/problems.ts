import { _BotHints } from './bot_hints';
import { _Gates } from './gates';
import { _Level, CourseNode } from './level';
import { _LineUp } from './line_up';
import { _RespawnPoints } from './respawn_points';
import { _Space } from './space';
import { _Zones } from './zones';

/** What keeps a course from being raced, each as its cause and its cure. An empty text means nothing. */
@tool
export class _Problems extends RefCounted {
  static of_course(course: CourseNode): string {
    if (!course.is_inside_tree()) return 'The GhostlineCourse is not in the scene tree. Add it with add_child().';
    const own = _Problems.of_settings(course);
    if (!own.is_empty()) return own;
    const is_2d = _Level.is_2d(course);
    for (const point of _RespawnPoints.of(course)) {
      const problem = _Problems.of_respawn_point(point, is_2d);
      if (!problem.is_empty()) return problem;
    }
    for (const gate of _Gates.all_of(course)) {
      const problem = _Problems.of_gate(gate, is_2d);
      if (!problem.is_empty()) return problem;
    }
    for (const zone of _Level.members(course, _Level.ZONES)) {
      const problem = _Problems.of_zone(zone, is_2d);
      if (!problem.is_empty()) return problem;
    }
    return '';
  }

  static of_settings(course: CourseNode): string {
    if (_Gates.of(course).is_empty()) {
      return 'The course has no gates. Add a GhostlineCheckpoint3D or GhostlineCheckpoint2D under the GhostlineCourse.';
    }
    const first = _Gates.of(course)[0];
    if (_Gates.is_alternative(first)) {
      return `Gate "${first.name}" is an alternative, and no gate comes before it. Turn off "is_alternative", or move it after its gate.`;
    }
    if (!is_instance_valid(course.start)) {
      return 'The course has no start. Add a Marker3D or Marker2D where racers set off, and set "start" on the GhostlineCourse to it.';
    }
    if (!_Space.is_spatial(course.start) || course.start === null || !course.start.is_inside_tree()) {
      return 'The start of the course has no position. Set "start" to a Node3D or Node2D that is in the scene tree.';
    }
    if (course.laps < 1 || course.laps > 100)
      return `The course has ${course.laps} laps. Set "laps" to between 1 and 100.`;
    if (course.time_limit_seconds <= 0.0 || course.time_limit_seconds > 7200.0) {
      return 'The time limit of the course is out of range. Set "time_limit_seconds" to between 1 and 7200.';
    }
    if (course.pixels_per_meter <= 0.0) return 'The course has no scale. Set "pixels_per_meter" to more than 0.';
    const of_bots = _BotHints.problem_of(course);
    return of_bots.is_empty() ? _LineUp.problem_of(course) : of_bots;
  }

  static of_gate(gate: Node, is_2d: boolean): string {
    if (is_2d !== gate instanceof Node2D) return _Problems.other_dimension(gate, 'Checkpoint', is_2d);
    const size = _Gates.size_of(gate, 1.0);
    if (size.x > 0.0 && size.y > 0.0) return '';
    return `Gate "${gate.name}" has no area, so nobody can pass it. Give it a size and a scale above 0.`;
  }

  static of_respawn_point(point: Node, is_2d: boolean): string {
    return is_2d === point instanceof Node2D ? '' : _Problems.other_dimension(point, 'RespawnPoint', is_2d);
  }

  static of_zone(zone: Node, is_2d: boolean): string {
    if (is_2d !== zone instanceof Node2D) return _Problems.other_dimension(zone, 'Zone', is_2d);
    const kind = _Zones.kind_of(zone);
    if (!_Zones.KINDS.has(kind)) return `Zone "${zone.name}" has the unknown kind ${kind}. Choose one in "kind".`;
    if (kind === 'teleporter' && !is_instance_valid(zone.get('exit'))) {
      return `Teleporter "${zone.name}" has no exit. Set "exit" to a node where the racer comes out.`;
    }
    if (kind === 'move' && (zone.get('tag') as string).is_empty()) {
      return `Move zone "${zone.name}" has no tag. Give it one, and the same to its moves in "zone_tag".`;
    }
    // A running game may have freed a door that it opened.
    if (kind === 'door' && Engine.is_editor_hint() && !is_instance_valid(zone.get('door'))) {
      return `Door zone "${zone.name}" opens nothing. Set "door" to the body that the game opens.`;
    }
    const size = _Zones.size_of(zone, 1.0);
    return size.x * size.y * size.z > 0.0 ? '' : `Zone "${zone.name}" is flat. Give it a size and a scale above 0.`;
  }

  private static other_dimension(node: Node, what: string, is_2d: boolean): string {
    const wanted = is_2d ? '2D' : '3D';
    return `The start of the course is ${wanted}, and "${node.name}" is not. Use a Ghostline${what}${wanted}, or another start.`;
  }
}
