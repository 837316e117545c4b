import { _Job } from '../../work/job';
import { _JobQueue } from '../../work/job_queue';
import { _Tally } from './tally';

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

/** Tells whether the game has built a level anew since an earlier stocktake. It knows when `job` is done. */
@tool
export class _Stocktake extends RefCounted {
  job: _Job = new _Job();
  tally: _Tally;
  change: _Stocktake.Change = _Stocktake.Change.NONE;
  /** Bodies that are known to move. That they move again means nothing. */
  private restless_ids: Dictionary<int, boolean> = {};

  /** It is not done before `loaded` is. */
  constructor(now: _Tally, loaded: _Tally | null, earlier: _Stocktake | null, queue: _JobQueue) {
    this.tally = now;
    if (loaded !== null) this.job.after(loaded.job);
    this.job.after(now.job);
    if (earlier !== null) {
      this.job.after(earlier.job);
      this.job.add(this.compare.bind(earlier));
    }
    const began_usec: int = Time.get_ticks_usec();
    if (now.job.is_done() && now.solids.size() <= _Tally.SMALL_SIZE) this.job.finish();
    queue.start(this.job, began_usec);
  }

  /** Takes every loose body for one that keeps moving, until a race shows which do. For one with no `earlier`. */
  distrust_loose(): void {
    this.restless_ids = this.tally.loose_ids;
  }

  /** Due when both are done. */
  keep_restless_of(earlier: _Stocktake): void {
    this.restless_ids.merge(earlier.restless_ids);
  }

  private compare(earlier: _Stocktake): void {
    if (earlier.tally.has_lost_body || this.tally.terms.size() !== earlier.tally.terms.size())
      this.change = _Stocktake.Change.ALTERED;
    this.job.each(this.tally.terms.keys(), this.compare_body.bind(earlier));
  }

  private compare_body(id: int, earlier: _Stocktake): void {
    const before = earlier.tally;
    if (before.terms.has(id)) {
      if (absf(this.tally.terms.get(id) - before.terms.get(id)) <= _Stocktake.ROUNDING) return;
      this.restless_ids.set(id, true);
    }
    if (!this.tally.loose_ids.has(id) && !before.loose_ids.has(id)) this.change = _Stocktake.Change.REBUILT;
    else if (this.change === _Stocktake.Change.NONE && !earlier.restless_ids.has(id))
      this.change = _Stocktake.Change.ALTERED;
  }
}
