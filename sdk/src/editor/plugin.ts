import { _ExportCheck } from './export_check';

export namespace _Plugin {
  export const MENU_ITEM = 'Export Ghostline Course...';
  /** Ends an export whose scene has stopped the exporter, which would otherwise hold the editor for good. */
  export const MAX_EXPORT_FRAMES = '1000';
}

/** Adds the course export to the Tools menu, and the check of a game's exports. */
@tool
export class _Plugin extends EditorPlugin {
  private _check: _ExportCheck | null = null;
  private _last_file: string = '';

  _enter_tree(): void {
    this._check = new _ExportCheck();
    this.add_export_plugin(this._check);
    this.add_tool_menu_item(_Plugin.MENU_ITEM, this.ask_for_file);
  }

  _exit_tree(): void {
    this.remove_tool_menu_item(_Plugin.MENU_ITEM);
    if (this._check !== null) this.remove_export_plugin(this._check);
    this._check = null;
  }

  private ask_for_file(): void {
    const scene = EditorInterface.get_edited_scene_root();
    if (scene === null || scene.scene_file_path.is_empty()) {
      this.tell('Open the scene that holds the GhostlineCourse, and save it first.');
      return;
    }
    const dialog = new EditorFileDialog();
    dialog.access = FileDialog.ACCESS_FILESYSTEM;
    dialog.file_mode = FileDialog.FILE_MODE_SAVE_FILE;
    dialog.title = 'Export Ghostline Course';
    dialog.add_filter('*.json', 'Course file');
    const folder = this._last_file.is_empty()
      ? ProjectSettings.globalize_path('res://')
      : this._last_file.get_base_dir();
    dialog.current_path = folder.path_join(`${scene.scene_file_path.get_file().get_basename()}.json`);
    dialog.file_selected.connect(this.export_to);
    dialog.file_selected.connect(dialog.queue_free.unbind(1));
    dialog.canceled.connect(dialog.queue_free);
    this.add_child(dialog);
    dialog.popup_file_dialog();
  }

  /** In a process of its own, where the scene's scripts run as they do in the game. */
  private async export_to(file: string): Promise<void> {
    // Lets the file dialog close. Saving shows a progress dialog, which a deferred call may not.
    await this.get_tree().process_frame;
    const scene = EditorInterface.get_edited_scene_root();
    if (scene === null) return;
    this._last_file = file;
    EditorInterface.save_all_scenes();
    const args = PackedStringArray(['--headless', '--no-header', '--path', ProjectSettings.globalize_path('res://')]);
    args.append_array(['--quit-after', _Plugin.MAX_EXPORT_FRAMES, '--script', 'addons/ghostline/export_course.gd']);
    args.append_array(['--', scene.scene_file_path, file]);
    const output: string[] = [];
    OS.execute(this.godot_path(), args, output, true);
    const said = ''.join(PackedStringArray(output)).strip_edges();
    print(said);
    this.tell(
      said.is_empty()
        ? 'Godot could not be started. Set the GODOT environment variable to its path.'
        : said.right(1000),
    );
  }

  /** A Godot that runs through a dynamic loader of its own takes that loader for its executable. */
  private godot_path(): string {
    const executable = OS.get_executable_path();
    if (!executable.get_file().begins_with('ld-')) return executable;
    return OS.has_environment('GODOT') ? OS.get_environment('GODOT') : 'godot';
  }

  private tell(text: string): void {
    const dialog = new AcceptDialog();
    dialog.title = 'Ghostline';
    dialog.dialog_text = text;
    dialog.dialog_autowrap = true;
    dialog.confirmed.connect(dialog.queue_free);
    dialog.canceled.connect(dialog.queue_free);
    this.add_child(dialog);
    dialog.popup_centered(Vector2i(int(560.0 * EditorInterface.get_editor_scale()), 0));
  }
}
