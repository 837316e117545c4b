import { _Protocol } from '../wire/protocol';
import { _Level, CourseNode } from './level';
import { _Space } from './space';

/** How a course lines its racers up: the slots of its grid, and its classes. */
@tool
export class _LineUp extends RefCounted {
  /** The first is the pole. */
  static slots_of(course: CourseNode): Node[] {
    const slots: Node[] = [];
    if (!is_instance_valid(course.grid)) return slots;
    for (const child of (course.grid as Node).get_children()) {
      if (_Space.is_spatial(child) && child.is_inside_tree()) slots.append(child);
    }
    return slots;
  }

  /** A course that has neither stays version 1. */
  static add_to(outline: Dictionary<string, unknown>, course: CourseNode): void {
    const grid: unknown[] = [];
    for (const slot of _LineUp.slots_of(course))
      grid.append(_Space.vector_json(_Space.pose_of(slot, course.pixels_per_meter).origin));
    if (!grid.is_empty()) outline.set('grid', grid);
    const classes: unknown[] = [];
    const names: Array<unknown> = course.classes.keys();
    names.sort();
    for (const name of names) {
      const tuning = course.classes.get(name) as Resource;
      classes.append({
        name: name,
        tuning: tuning.call('_to_json', _Level.is_2d(course) ? course.pixels_per_meter : 1.0),
      });
    }
    if (!classes.is_empty()) outline.set('classes', classes);
  }

  /** The cause and the cure, or "". */
  static problem_of(course: CourseNode): string {
    const problem: string = _LineUp.grid_problem(course);
    if (problem !== '' || course.classes.is_empty()) return problem;
    if (course.tuning === null)
      return 'The course has classes and no tuning. Set "tuning" too: it judges the racers who pick no class.';
    if (course.classes.size() > _Protocol.MAX_CLASSES)
      return `The course has ${course.classes.size()} classes, and the limit is ${_Protocol.MAX_CLASSES}. Use fewer.`;
    for (const key of course.classes.keys()) {
      const name: string = str(key);
      if (name.is_empty() || name.to_utf16_buffer().size() > 2 * _Protocol.MAX_CLASS_NAME_LENGTH)
        return `Class "${name}" needs a name of 1 to ${_Protocol.MAX_CLASS_NAME_LENGTH} characters. Rename it.`;
      if (course.classes.get(key) === null) return `Class "${name}" has no tuning. Give it a GhostlineTuning.`;
    }
    return '';
  }

  private static grid_problem(course: CourseNode): string {
    if (!is_instance_valid(course.grid)) return '';
    const slots = _LineUp.slots_of(course);
    if (slots.is_empty() || slots.size() > _Protocol.MAX_ROOM_SIZE)
      return `The grid has ${slots.size()} slots. Give it 1 to ${_Protocol.MAX_ROOM_SIZE} children, each a Marker3D or Marker2D.`;
    for (const slot of slots) {
      if (_Level.is_2d(course) !== slot instanceof Node2D)
        return `Slot "${slot.name}" and the start of the course are not both 2D or both 3D. Use another marker.`;
    }
    return '';
  }
}
