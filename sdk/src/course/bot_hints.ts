import { _Level, CourseNode } from './level';
import { _Space } from './space';

export namespace _BotHints {
  /** The course file's limit. */
  export const MAX_POINTS: int = 1000;
  export const SUBDIVISIONS: int = 4;
  export const TOLERANCE_DEGREES: float = 3.0;
}

/** What a course tells the server's bots. It is no part of the race, so it may change and the best times stay. */
@tool
export class _BotHints extends RefCounted {
  /** A course that has none stays version 1. */
  static add_to(outline: Dictionary<string, unknown>, course: CourseNode): void {
    if (course.bots_hop) outline.set('botsHop', true);
    const points = _BotHints.points_of(_BotHints.path_of(course), course.pixels_per_meter);
    if (points.size() < 2) return;
    const count: int = mini(points.size(), _BotHints.MAX_POINTS);
    const path: unknown[] = [];
    for (const index of range(count))
      path.append(_Space.vector_json(points[roundi((float(index) * (points.size() - 1)) / (count - 1))]));
    outline.set('botPath', path);
  }

  /** The cause and the cure, or "". */
  static problem_of(course: CourseNode): string {
    if (!is_instance_valid(course.bot_path) || _BotHints.fits(course.bot_path, course)) return '';
    const wanted = _Level.is_2d(course) ? 'Path2D' : 'Path3D';
    return `The course's "bot_path" is no ${wanted}. Set it to one, or clear it.`;
  }

  private static fits(node: Node | null, course: CourseNode): boolean {
    return _Level.is_2d(course) ? node instanceof Path2D : node instanceof Path3D;
  }

  /** A path with children may carry a platform, so it is taken only when it is named. */
  private static path_of(course: CourseNode): Node | null {
    if (is_instance_valid(course.bot_path)) return course.bot_path;
    for (const child of course.get_children()) {
      if (_BotHints.fits(child, course) && child.get_child_count() === 0) return child;
    }
    return null;
  }

  private static points_of(path: Node | null, pixels_per_meter: float): Vector3[] {
    const points: Vector3[] = [];
    const place: Transform3D = _Space.transform_of(path, pixels_per_meter);
    if (path instanceof Path3D && path.curve !== null) {
      for (const point of path.curve.tessellate(_BotHints.SUBDIVISIONS, _BotHints.TOLERANCE_DEGREES))
        points.append(gd.ops.mul(place, point));
    } else if (path instanceof Path2D && path.curve !== null) {
      for (const flat of path.curve.tessellate(_BotHints.SUBDIVISIONS, _BotHints.TOLERANCE_DEGREES))
        points.append(gd.ops.mul(place, _Space.from_2d(flat, pixels_per_meter)));
    }
    return points;
  }
}
