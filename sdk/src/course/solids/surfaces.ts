import { _Gates } from '../gates';
import { CourseNode } from '../level';
import { _MoverGroup } from '../movers/mover_group';
import { _Geometry } from './geometry';
import { _Layout } from './layout';
import { _LooseShare } from './loose_share';
import { _Solid } from './solid';
import { _Summary } from './summary';
import { _Survey } from './survey';

export namespace _Surfaces {
  export const ROUNDING_METERS: float = 0.1;
}

/**
 * A course's solids. It remembers the level as it was loaded: that is what every client has in common, whatever has
 * fallen, opened or appeared since.
 */
@tool
export class _Surfaces extends RefCounted {
  /** Of the level as it was loaded. They are known once `summary` has been asked for. */
  layout: float = 0.0;
  loose_layout: float = 0.0;
  private _course: CourseNode;
  private _loaded: _Survey | null = null;
  private _summary: Dictionary = {};
  private _gates: int = 0;

  constructor(course: CourseNode) {
    this._course = course;
  }

  note_level(group: _MoverGroup): void {
    group.pixels_per_meter = this._course.pixels_per_meter;
    group.pose(0.0);
    const survey = new _Survey(this._course, group, null);
    this._summary = _Summary.of(survey.solids, group);
    this.layout = _Layout.of(survey.solids, group, false);
    this.loose_layout = _Layout.of(survey.solids, group, true);
    group.restore();
    this._loaded = survey;
    this._gates = this.gates_hash();
  }

  /** Null for a level with no collision. */
  summary(group: _MoverGroup): unknown {
    if (!this.loaded(group).has_scenery) return null;
    return this._summary.duplicate(true);
  }

  geometry(group: _MoverGroup, racer: Node | null): Dictionary<string, unknown> {
    const loaded = this.loaded(group);
    group.pose(0.0);
    const survey = new _Survey(this._course, group, racer);
    if (group.shift !== Vector3.ZERO) _Surfaces.undo_rounding(loaded.solids, survey.solids);
    const solids = _Surfaces.merged(loaded.solids, survey);
    const geometry = new _Geometry(solids, group);
    group.restore();
    if (!geometry.excess.is_empty()) {
      push_warning(
        `Ghostline: the level's collision ${geometry.excess}. The course is raced without surfaces, so jumps off thin air and paths through walls go unnoticed. Use simpler collision shapes, or turn off "check_surfaces" on the GhostlineCourse.`,
      );
    }
    const looseness: string = _LooseShare.warning(solids);
    if (geometry.excess.is_empty() && !looseness.is_empty()) push_warning(`Ghostline: ${looseness}`);
    return geometry.to_json();
  }

  /** New gates mean that the game has put another level under the same course node. */
  private loaded(group: _MoverGroup): _Survey {
    if (this._loaded === null || !this._loaded.has_scenery || this._gates !== this.gates_hash()) this.note_level(group);
    return this._loaded as _Survey;
  }

  private gates_hash(): int {
    const ids: int[] = [];
    for (const gate of _Gates.of(this._course)) ids.append(gate.get_instance_id());
    return ids.hash();
  }

  /** A floating origin leaves every solid a hair from where it was, which must not count as a change. */
  private static undo_rounding(before: _Solid[], now: _Solid[]): void {
    const by_body: Dictionary = {};
    for (const index of range(before.size() - 1, -1, -1)) {
      (by_body.get_or_add(before[index].body_id, []) as unknown[]).append(before[index]);
    }
    for (const solid of now) {
      const earlier = (by_body.get(solid.body_id, []) as unknown[]).pop_back() as _Solid | null;
      if (earlier === null || !earlier.transform.basis.is_equal_approx(solid.transform.basis)) continue;
      const meters: float = earlier.transform.origin.distance_to(solid.transform.origin);
      if (meters < _Surfaces.ROUNDING_METERS) solid.transform = earlier.transform;
    }
  }

  /** The solids of now. Those that changed since the level was loaded are loose, and also stand where they were. */
  private static merged(before: _Solid[], now: _Survey): _Solid[] {
    const unmatched: Dictionary = {};
    for (const solid of before) unmatched.set(_Surfaces.key_of(solid), solid);
    const known = unmatched.duplicate();
    const solids = now.solids.duplicate();
    for (const solid of now.solids) {
      const key = _Surfaces.key_of(solid);
      const earlier = known.get(key) as _Solid | null;
      if (earlier === null || earlier.kind === _Solid.Kind.LOOSE) solid.kind = _Solid.Kind.LOOSE;
      else if (earlier.is_open && solid.kind === _Solid.Kind.FIXED) solid.kind = _Solid.Kind.PASSABLE;
      unmatched.erase(key);
    }
    for (const gone of unmatched.values() as _Solid[]) {
      if (!is_instance_valid(gone.source) || gone.mover >= 0 || gone.is_dynamic || now.is_racers(gone.body_id))
        continue;
      const trace = new _Solid(gone.source, gone.transform, false);
      trace.kind = _Solid.Kind.LOOSE;
      solids.append(trace);
    }
    return solids;
  }

  /** A solid on a mover is the same wherever the mover is. */
  private static key_of(solid: _Solid): unknown[] {
    if (solid.mover >= 0) return [solid.body_id];
    return [solid.body_id, solid.transform];
  }
}
