import { _Protocol } from '../wire/protocol';
import { GhostlineRun } from './ghostline_run';

/** Lets [code]load()[/code] read a [GhostlineRun] from a [code].glrun[/code] file. Godot finds it by itself. */
@tool
export class GhostlineRunLoader extends ResourceFormatLoader {
  _get_recognized_extensions(): PackedStringArray {
    return PackedStringArray(['glrun']);
  }

  _handles_type(type: StringName): boolean {
    return str(type) === 'Resource' || str(type) === 'GhostlineRun';
  }

  _get_resource_type(path: string): string {
    return path.get_extension().to_lower() === 'glrun' ? 'Resource' : '';
  }

  _get_resource_script_class(path: string): string {
    return this._get_resource_type(path) === '' ? '' : 'GhostlineRun';
  }

  _load(path: string, _original_path: string, _use_sub_threads: boolean, _cache_mode: int): unknown {
    const file = FileAccess.open(path, FileAccess.READ);
    if (file === null) return FileAccess.get_open_error();
    const run = GhostlineRun.from_bytes(file.get_buffer(mini(file.get_length(), _Protocol.MAX_RUN_BYTES + 1)));
    if (run.error === '') return run;
    push_error(`Ghostline: ${path}: ${run.error}`);
    return Error.ERR_FILE_CORRUPT;
  }
}
