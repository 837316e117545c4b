import { _Link } from '../link/link';
import { _Protocol } from '../wire/protocol';
import { _Journal } from './journal';

export namespace _Report {
  export const VERSION: int = 1;
  export const FOLDER: string = 'user://ghostline_reports';
  export const MAX_FILES: int = 20;
  export const MAX_NOTE_LENGTH: int = 500;
  /** A message's type and the length of its text. */
  export const HEADER_BYTES: int = 4;
}

/** A playtester's report, as JSON and as a file. */
export class _Report extends RefCounted {
  static compose(journal: _Journal, note: string, server_time: float, strikes: int): string {
    const now: float = _Link.local_time();
    const events: Dictionary[] = _Journal.last_minute(journal.events, now);
    const report: Dictionary<string, unknown> = {
      version: _Report.VERSION,
      note: note.left(_Report.MAX_NOTE_LENGTH),
      server_time: snappedf(server_time, 0.01),
      strikes: strikes,
      device: _Report.device(),
      samples: _Journal.last_minute(journal.samples, now),
      events: events,
    };
    let json: string = _Report.to_json(report);
    while (json.to_utf8_buffer().size() > _Protocol.MAX_MESSAGE_BYTES - _Report.HEADER_BYTES && !events.is_empty()) {
      events.assign(events.slice(1 + (events.size() >> 3)));
      json = _Report.to_json(report);
    }
    return json;
  }

  /** Returns the file's path, or "" if it cannot be written. Only the newest files are kept. */
  static save(json: string): string {
    DirAccess.make_dir_recursive_absolute(_Report.FOLDER);
    const stamp: string = Time.get_datetime_string_from_system(true).replace(':', '-');
    // Two overlays can report in one second.
    const path: string = `${_Report.FOLDER}/report-${stamp}-${str(Time.get_ticks_usec()).pad_zeros(12)}.json`;
    const file = FileAccess.open(path, FileAccess.WRITE);
    if (file === null || !file.store_string(json)) return '';
    file.close();
    const older: string[] = [];
    for (const file_name of DirAccess.get_files_at(_Report.FOLDER)) {
      if (file_name.match('report-*.json') && file_name !== path.get_file()) older.append(file_name);
    }
    for (const index of range(older.size() + 1 - _Report.MAX_FILES)) {
      DirAccess.remove_absolute(_Report.FOLDER.path_join(older[index]));
    }
    return path;
  }

  /** Godot leaves most control characters unescaped, which is no JSON. */
  private static to_json(report: Dictionary): string {
    const controls = new RegEx();
    controls.compile('[\\x00-\\x1f]|(?<!\\\\)((?:\\\\\\\\)*)\\\\v');
    return controls.sub(JSON.stringify(report, '', false), '$1 ', true);
  }

  /** Kinds of hardware and software only: nothing that tells one device or person from another. */
  private static device(): Dictionary<string, unknown> {
    const pixels = DisplayServer.window_get_size();
    return {
      os: `${OS.get_name()} ${OS.get_version()}`,
      model: OS.get_model_name(),
      gpu: RenderingServer.get_video_adapter_name(),
      window: `${pixels.x}x${pixels.y}`,
      frames_per_second: roundi(Engine.get_frames_per_second()),
      physics_ticks_per_second: Engine.physics_ticks_per_second,
      godot: Engine.get_version_info().get('string'),
      game_version: str(ProjectSettings.get_setting('application/config/version', '')),
    };
  }
}
