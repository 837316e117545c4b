import { _CourseVersions } from '../course/course_versions';
import { _Level } from '../course/level';
import { _Problems } from '../course/problems';
import { _Racers } from '../course/solids/racers';
import { GhostlineCourse } from '../nodes/ghostline_course';

export namespace _CourseExport {
  export const USAGE = 'godot --headless --path GAME --script addons/ghostline/export_course.gd -- SCENE OUT.json';
  /** Long enough for deferred calls, CSG and tile maps to have built their parts. */
  export const SETTLING_FRAMES: int = 3;
  /** How long a scene may take to add its course. */
  export const MAX_WAIT_FRAMES: int = 300;
}

/** Runs a scene offline until its course stands, writes the course file, and quits: with 0, or with 2 and a cause. */
export class _CourseExport extends RefCounted {
  async run(tree: SceneTree, args: PackedStringArray): Promise<void> {
    const problem = await this.export_scene(tree, args);
    if (!problem.is_empty()) printerr(`Ghostline: ${problem}`);
    tree.quit(problem.is_empty() ? 0 : 2);
  }

  private async export_scene(tree: SceneTree, args: PackedStringArray): Promise<string> {
    if (args.size() !== 2) return `name a scene and the file to write: ${_CourseExport.USAGE}`;
    const path = args.get(0).begins_with('uid://') ? args.get(0) : ProjectSettings.localize_path(args.get(0));
    if (!ResourceLoader.exists(path)) return `there is no scene at ${path}. Give its path inside the project.`;
    const scene = ResourceLoader.load(path);
    if (!(scene instanceof PackedScene) || !scene.can_instantiate()) {
      return `${path} does not load as a scene. If the project is a fresh copy, run Godot on it once with --import.`;
    }
    // Clients see this, and stay offline.
    Engine.set_meta('ghostline_offline', true);
    await tree.process_frame;
    tree.change_scene_to_packed(scene);
    for (const _frame of range(_CourseExport.MAX_WAIT_FRAMES)) {
      const found = _CourseExport.course_in(tree);
      if (found !== null && _Problems.of_course(found).is_empty()) break;
      await tree.process_frame;
    }
    for (const _frame of range(_CourseExport.SETTLING_FRAMES)) await tree.process_frame;
    const course = _CourseExport.course_in(tree);
    if (course === null) return _CourseExport.why_no_course(tree, path);
    if (!_Problems.of_course(course).is_empty()) return `${path}: ${_Problems.of_course(course)}`;
    return _CourseExport.write(course, args.get(1));
  }

  /** The only course, or the one that the scene's client races. */
  private static course_in(tree: SceneTree): GhostlineCourse | null {
    const courses = tree.get_nodes_in_group(_Level.COURSES);
    if (courses.size() === 1) return courses[0] as GhostlineCourse;
    for (const node of tree.get_nodes_in_group(_Level.CLIENTS)) {
      if (is_instance_valid(node.get('course'))) return node.get('course') as GhostlineCourse;
    }
    return null;
  }

  private static why_no_course(tree: SceneTree, path: string): string {
    if (!tree.has_group(_Level.COURSES)) return `${path} has no GhostlineCourse. Export the scene that holds it.`;
    return `${path} has several courses. Set "course" on its GhostlineClient, or export a scene with one.`;
  }

  private static write(course: GhostlineCourse, out: string): string {
    const racers = _Racers.of_clients(course.get_tree());
    const racer: Node | null = racers.is_empty() ? null : racers[0];
    const json = course._model.outline(racer);
    const has_geometry = json.get('geometrySummary') !== null;
    const whole: Dictionary<string, unknown> = json.duplicate();
    if (has_geometry) whole.set('geometry', course._model.geometry(racer));
    _CourseVersions.stamp(whole);
    json.set('version', whole.get('version'));
    const geometry = JSON.stringify(whole.get('geometry'), '', false);
    // The outline is laid out for people; the geometry would fill too many lines.
    const text = `${JSON.stringify(json, '  ', false).trim_suffix('\n}')},\n  "geometry": ${geometry}\n}\n`;
    const target = out.is_absolute_path()
      ? ProjectSettings.globalize_path(out)
      : ProjectSettings.globalize_path('res://').path_join(out);
    const partial = `${target}.partial`;
    DirAccess.make_dir_recursive_absolute(target.get_base_dir());
    const file = FileAccess.open(partial, FileAccess.WRITE);
    if (file === null) return `cannot write ${target}: ${error_string(FileAccess.get_open_error())}.`;
    const is_stored = file.store_string(text);
    file.close();
    if (
      !is_stored ||
      DirAccess.dir_exists_absolute(target) ||
      DirAccess.rename_absolute(partial, target) !== Error.OK
    ) {
      DirAccess.remove_absolute(partial);
      return `cannot write ${target}. Name a file, on a disk with room for it.`;
    }
    print(`Wrote ${target}`);
    return '';
  }
}
