import { _BotHints } from './bot_hints';
import { _Gates } from './gates';
import { _Level, CourseNode } from './level';
import { _LineUp } from './line_up';
import { _RespawnPoints } from './respawn_points';
import { _Space } from './space';
import { _Zones } from './zones';

/** The course file without its geometry. */
@tool
export class _Outline extends RefCounted {
  static of(course: CourseNode, start: Vector3): Dictionary<string, unknown> {
    const scale: float = course.pixels_per_meter;
    const gates: Dictionary<string, unknown>[] = [];
    for (const ways of _Gates.ways_of(course)) gates.append(_Gates.ways_to_json(ways as Array<unknown>, scale));
    const zones: Dictionary<string, unknown>[] = [];
    for (const zone of _Level.members(course, _Level.ZONES)) zones.append(_Zones.to_json(zone, zones.size(), scale));
    const outline: Dictionary<string, unknown> = {
      format: 'ghostline-course',
      version: 1,
      name: _Outline.name_of(course),
      tickRate: Engine.physics_ticks_per_second,
      laps: course.laps,
      timeLimitSeconds: course.time_limit_seconds,
      pixelsPerMeter: null,
      start: _Space.vector_json(start),
      gates: gates,
      zones: zones,
      tuning: null,
      geometrySummary: null,
    };
    const points: unknown[] = [];
    for (const point of _RespawnPoints.of(course)) points.append(_RespawnPoints.to_json(point, scale));
    if (!points.is_empty()) outline.set('respawnPoints', points);
    if (_Level.is_2d(course)) outline.set('pixelsPerMeter', scale);
    if (course.tuning !== null)
      outline.set('tuning', course.tuning.call('_to_json', _Level.is_2d(course) ? scale : 1.0));
    _LineUp.add_to(outline, course);
    _BotHints.add_to(outline, course);
    return outline;
  }

  private static name_of(course: CourseNode): string {
    if (!course.course_name.is_empty()) return course.course_name.left(100);
    let node: Node | null = course;
    while (node !== null) {
      if (!node.scene_file_path.is_empty()) return node.scene_file_path.get_file().get_basename().left(100);
      node = node.get_parent();
    }
    return 'course';
  }
}
