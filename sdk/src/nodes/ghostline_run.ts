import { _CourseMark } from '../runs/course_mark';
import { _RunFile } from '../runs/run_file';
import { _Protocol } from '../wire/protocol';

/**
 * One racer's way from the start to the finish, for a [GhostlineReplay] to show.
 *
 * Get one from [method GhostlineClient.request_run] or [code]ghostline runs --save[/code]. Save it with [ResourceSaver]
 * under a name that ends in [code].glrun[/code], and [code]load()[/code] it again. Such a file holds only numbers and
 * text, so loading it runs no code. Changing a member changes nothing in the file.
 */
@tool
@icon('../icons/run.svg')
export class GhostlineRun extends Resource {
  /** Empty, or a sentence that says why this is no run. */
  error: string = '';
  /** As [member GhostlineBestTime.run_id]. */
  id: string = '';
  /** The player's own text. Show it in a [Label], not as BBCode. */
  racer_name: string = '';
  /** The player's [member GhostlineClient.player_data] in that race. Check a value before you use it. */
  racer_data: Dictionary = {};
  /** The class, or "" for the course's own tuning. */
  racer_class: string = '';
  /** The [member GhostlineCourse.course_name]. */
  course_name: string = '';
  /** As [member GhostlineLeaderboard.revision] on the server that kept it, or 0. See also [method is_of]. */
  revision: int = 0;
  /** The [member GhostlineRoom.race_seed] of that race, to generate its level from. */
  race_seed: int = 0;
  /** In seconds, as on the leaderboard. */
  time: float = 0.0;
  /** The official time in seconds from the start at each gate, over all laps. */
  splits: float[] = [];

  _file: _RunFile = new _RunFile();

  /** Reads what [method to_bytes] gave. Use it for a file that a stranger sent, and look at [member error]. */
  static from_bytes(bytes: PackedByteArray): GhostlineRun {
    const run = new GhostlineRun();
    run._read(bytes);
    return run;
  }

  /** The contents of its [code].glrun[/code] file. */
  to_bytes(): PackedByteArray {
    return this._file.bytes.duplicate();
  }

  /** Whether it was raced on this [GhostlineCourse] as it is now: with the same gates, laps, zones, solids, movers and tuning. */
  is_of(course: Node): boolean {
    if (!is_instance_valid(course) || !course.is_inside_tree() || this._file.states.is_empty()) return false;
    // By name: every game loads this script at its start, and need not load the course's scripts with it.
    const model = course.get('_model') as RefCounted | null;
    if (model === null) return false;
    const outline = model.call('outline', null) as Dictionary;
    const movers = model.call('mover_paths') as Dictionary[];
    return new _CourseMark(outline, movers, this._file.header.racer_class).matches(this._file.header.mark);
  }

  // With these three, a copy of it and a scene that embeds it keep the run.
  _get_property_list(): Dictionary[] {
    const stored: Dictionary<string, unknown> = {
      name: '_bytes',
      type: Variant.Type.TYPE_PACKED_BYTE_ARRAY,
      usage: PropertyUsageFlags.PROPERTY_USAGE_STORAGE,
    };
    return [stored];
  }

  _get(property: StringName): unknown {
    if (str(property) !== '_bytes') return null;
    return this._file.bytes;
  }

  _set(property: StringName, value: unknown): boolean {
    if (str(property) !== '_bytes' || gd.typeof(value) !== Variant.Type.TYPE_PACKED_BYTE_ARRAY) return false;
    this._read(value as PackedByteArray);
    return true;
  }

  _take(file: _RunFile): void {
    this._file = file;
    this.error = file.problem;
    this.id = file.header.id;
    this.racer_name = file.header.racer_name;
    this.racer_data = file.header.racer_data.duplicate(true);
    this.racer_class = file.header.racer_class;
    this.course_name = file.header.course_name;
    this.revision = file.revision;
    this.race_seed = file.header.race_seed;
    this.time = file.header.time;
    this.splits = file.header.splits.duplicate();
  }

  private _read(bytes: PackedByteArray): void {
    const file = new _RunFile();
    file.open(bytes);
    file.read_states(_Protocol.MAX_RUN_STATES);
    this._take(file);
  }
}
