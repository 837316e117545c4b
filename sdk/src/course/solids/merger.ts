import { _Job } from '../../work/job';
import { _Solid } from './solid';
import { _Survey } from './survey';

export namespace _Merger {
  export const ROUNDING_METERS: float = 0.1;
}

/** Makes loose the solids of a survey that have changed since the level was loaded, and adds them where they were. */
@tool
export class _Merger extends RefCounted {
  private _now: _Survey;
  private _job: _Job;
  private _known: Dictionary = {};
  private _matched: Dictionary = {};
  /** By body, its solids of before, and how many of them have been paired with one of now. */
  private _before_by_body: Dictionary = {};
  private _paired_by_body: Dictionary<int, int> = {};

  constructor(before: _Solid[], now: _Survey, has_shifted: boolean, job: _Job) {
    this._now = now;
    this._job = job;
    if (has_shifted) {
      job.each(before, this.sort_by_body);
      job.each(now.solids, this.undo_rounding);
    }
    job.each(before, this.know);
    job.each(now.solids, this.compare);
    job.add(this.add_traces);
  }

  private sort_by_body(solid: _Solid): void {
    (this._before_by_body.get_or_add(solid.body_id, []) as unknown[]).append(solid);
  }

  /** A floating origin leaves every solid a hair from where it was, which must not count as a change. */
  private undo_rounding(solid: _Solid): void {
    const before = this._before_by_body.get(solid.body_id, []) as unknown[];
    const index: int = this._paired_by_body.get(solid.body_id, 0);
    this._paired_by_body.set(solid.body_id, index + 1);
    if (index >= before.size()) return;
    const earlier: Transform3D = (before[index] as _Solid).transform;
    const is_near: boolean = earlier.origin.distance_to(solid.transform.origin) < _Merger.ROUNDING_METERS;
    if (is_near && earlier.basis.is_equal_approx(solid.transform.basis)) solid.transform = earlier;
  }

  private know(solid: _Solid): void {
    this._known.set(_Merger.key_of(solid), solid);
  }

  private compare(solid: _Solid): void {
    const earlier = this._known.get(_Merger.key_of(solid)) as _Solid | null;
    if (earlier === null || earlier.kind === _Solid.Kind.LOOSE) solid.kind = _Solid.Kind.LOOSE;
    else if (earlier.is_open && solid.kind === _Solid.Kind.FIXED) solid.kind = _Solid.Kind.PASSABLE;
    if (earlier !== null) this._matched.set(earlier, true);
  }

  private add_traces(): void {
    this._job.each(this._known.values(), this.add_trace);
  }

  private add_trace(gone: _Solid): void {
    if (this._matched.has(gone) || !is_instance_valid(gone.source) || gone.mover >= 0 || gone.is_dynamic) return;
    if (this._now.racers.hold(gone.body_id)) return;
    const trace = new _Solid(gone.source, gone.transform, false);
    trace.kind = _Solid.Kind.LOOSE;
    this._now.solids.append(trace);
  }

  /** A solid on a mover is the same wherever the mover is. */
  private static key_of(solid: _Solid): unknown[] {
    if (solid.mover >= 0) return [solid.body_id];
    return [solid.body_id, solid.transform];
  }
}
