import { _CourseExport } from './editor/course_export';

/**
 * Writes a scene's course file:
 * [code]godot --headless --path GAME --script addons/ghostline/export_course.gd -- SCENE OUT.json[/code]
 */
export class _ExportCourse extends SceneTree {
  private _export = new _CourseExport();

  _initialize(): void {
    this._export.run(this, OS.get_cmdline_user_args());
  }
}
