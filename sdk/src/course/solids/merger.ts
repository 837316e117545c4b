import { _Job } from '../../work/job';
import { _Solid } from './solid';
import { _Survey } from './survey';

export namespace _Merger {
  export const ROUNDING_METERS: float = 0.1;
  /** A small part of what the referee allows a loose solid to have moved. */
  export const SETTLING_METERS: float = 2.0;
}

/** Makes loose the solids of a survey that have changed since the level was loaded, and adds them where they were. */
@tool
export class _Merger extends RefCounted {
  private _now: _Survey;
  private _job: _Job;
  private _has_shifted: boolean;
  private _known: Dictionary = {};
  private _matched: Dictionary = {};
  /** By body, its solids of before, and how many of them have been paired with one of now. */
  private _before_by_body: Dictionary = {};
  private _paired_by_body: Dictionary<int, int> = {};

  constructor(before: _Solid[], now: _Survey, has_shifted: boolean, job: _Job) {
    this._now = now;
    this._job = job;
    this._has_shifted = has_shifted;
    job.each(before, this.sort_by_body);
    job.each(now.solids, this.undo_drift);
    job.each(before, this.know);
    job.each(now.solids, this.compare);
    job.add(this.add_traces);
  }

  private sort_by_body(solid: _Solid): void {
    if (!this._has_shifted && !solid.is_dynamic) return;
    (this._before_by_body.get_or_add(solid.body_id, []) as unknown[]).append(solid);
  }

  /**
   * A floating origin leaves every solid a hair from where it was, and a crate settles for a while after loading.
   * Either would make the course another revision in every session, with a leaderboard of its own.
   */
  private undo_drift(solid: _Solid): void {
    if (!this._has_shifted && !solid.is_dynamic) return;
    const before = this._before_by_body.get(solid.body_id, []) as unknown[];
    const index: int = this._paired_by_body.get(solid.body_id, 0);
    this._paired_by_body.set(solid.body_id, index + 1);
    if (index >= before.size()) return;
    const earlier: Transform3D = (before[index] as _Solid).transform;
    const meters: float = earlier.origin.distance_to(solid.transform.origin);
    const is_rounding: boolean =
      meters < _Merger.ROUNDING_METERS && earlier.basis.is_equal_approx(solid.transform.basis);
    if (is_rounding || (solid.is_dynamic && meters < _Merger.SETTLING_METERS)) solid.transform = earlier;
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
