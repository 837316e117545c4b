import { GhostlineRun } from './ghostline_run';

/** Lets [ResourceSaver] write a [GhostlineRun] to a [code].glrun[/code] file. Godot finds it by itself. */
@tool
export class GhostlineRunSaver extends ResourceFormatSaver {
  _recognize(resource: Resource): boolean {
    return resource instanceof GhostlineRun;
  }

  _get_recognized_extensions(resource: Resource): PackedStringArray {
    return this._recognize(resource) ? PackedStringArray(['glrun']) : PackedStringArray();
  }

  /** The file is replaced only by a whole one, so that a full disk or a crash loses no earlier run. */
  _save(resource: Resource, path: string, _flags: int): Error {
    const bytes: PackedByteArray = (resource as GhostlineRun).to_bytes();
    if (bytes.is_empty()) return Error.ERR_INVALID_DATA;
    const partial: string = `${path}.partial`;
    const file = FileAccess.open(partial, FileAccess.WRITE);
    if (file === null) return FileAccess.get_open_error();
    file.store_buffer(bytes);
    file.close();
    if (gd.ops.eq(FileAccess.get_file_as_bytes(partial), bytes)) return DirAccess.rename_absolute(partial, path);
    DirAccess.remove_absolute(partial);
    return Error.ERR_FILE_CANT_WRITE;
  }
}
