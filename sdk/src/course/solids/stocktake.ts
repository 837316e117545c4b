import { CourseNode } from '../level';
import { _MoverGroup } from '../movers/mover_group';
import { _Layout } from './layout';
import { _Solid } from './solid';
import { _Survey } from './survey';

export namespace _Stocktake {
  export const ROUNDING: float = 0.005;

  export enum Change {
    NONE,
    /** Solids have gone, or loose ones have come or moved. Play can do that too, and differently for each player. */
    ALTERED,
    /** A fixed solid is new, or has another place or shape. */
    REBUILT,
  }
}

/** A level's scenery at one moment, to tell later whether the game has built it anew. */
@tool
export class _Stocktake extends RefCounted {
  /** By body, the sum of its solids' terms in the layout. */
  private terms: Dictionary<int, float> = {};
  private loose_ids: Dictionary<int, boolean> = {};
  private restless_ids: Dictionary<int, boolean> = {};

  constructor(course: CourseNode, group: _MoverGroup) {
    const shapes: Dictionary = {};
    group.pose(0.0);
    for (const solid of new _Survey(course, group, null).solids) {
      if (solid.is_dynamic) continue;
      this.terms.set(solid.body_id, this.terms.get(solid.body_id, 0.0) + _Layout.term_of(solid, group, shapes));
      if (solid.kind === _Solid.Kind.LOOSE) this.loose_ids.set(solid.body_id, true);
    }
    group.restore();
  }

  /** Takes every loose body for one that keeps moving, until a race shows which do. */
  distrust_loose(): void {
    this.restless_ids = this.loose_ids.duplicate();
  }

  /** Notes the bodies that have moved since `earlier`. That they move again then means nothing. */
  note_restless(earlier: _Stocktake): void {
    for (const id of this.terms.keys()) {
      if (this.has_moved(id, earlier)) this.restless_ids.set(id, true);
    }
  }

  change_since(earlier: _Stocktake): _Stocktake.Change {
    this.restless_ids = earlier.restless_ids.duplicate();
    this.note_restless(earlier);
    let is_altered: boolean = this.terms.size() !== earlier.terms.size();
    for (const id of this.terms.keys()) {
      if (earlier.terms.has(id) && !this.has_moved(id, earlier)) continue;
      if (!this.loose_ids.has(id) && !earlier.loose_ids.has(id)) return _Stocktake.Change.REBUILT;
      is_altered = is_altered || !earlier.restless_ids.has(id);
    }
    return is_altered ? _Stocktake.Change.ALTERED : _Stocktake.Change.NONE;
  }

  private has_moved(id: int, earlier: _Stocktake): boolean {
    return earlier.terms.has(id) && absf(this.terms.get(id) - earlier.terms.get(id)) > _Stocktake.ROUNDING;
  }
}
