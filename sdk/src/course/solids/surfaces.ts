import { CourseNode } from '../level';
import { _MoverGroup } from '../movers/mover_group';
import { _Tally } from './tally';

/**
 * Remembers a course's level as it was loaded: that is what every client has in common, whatever has fallen, opened or
 * appeared since.
 */
@tool
export class _Surfaces extends RefCounted {
  loaded: _Tally | null = null;
  private _course: CourseNode;

  constructor(course: CourseNode) {
    this._course = course;
  }

  /** From now on, the level as it stands counts as the one that was loaded. */
  note_level(group: _MoverGroup): void {
    if (!this.is_being_noted()) this.loaded = new _Tally(this._course, group, true);
  }

  /** The level as it was loaded. With new gates, or if it had no collision, that is the level as it stands. */
  as_loaded(group: _MoverGroup): _Tally {
    if (this.is_outdated()) this.loaded = new _Tally(this._course, group, true);
    return this.loaded as _Tally;
  }

  /** The level as it stands. */
  tally(group: _MoverGroup): _Tally {
    if (this.is_outdated() || this.is_being_noted()) return this.as_loaded(group);
    return new _Tally(this._course, group, true);
  }

  /** Null while it is being read, and for a level with no collision. */
  known(): _Tally | null {
    return this.is_outdated() || !(this.loaded as _Tally).job.is_done() ? null : this.loaded;
  }

  private is_outdated(): boolean {
    const loaded = this.loaded;
    if (loaded === null || !loaded.has_gates_of(this._course)) return true;
    return loaded.job.is_done() && !loaded.has_scenery;
  }

  /** Whether a large level has been noted in this very frame. */
  is_being_noted(): boolean {
    const loaded = this.loaded;
    return (
      loaded !== null && loaded.frame === Engine.get_process_frames() && !loaded.job.is_done() && !this.is_outdated()
    );
  }
}
