export namespace _GhostClock {
  /** A longer frame is a freeze, after which ghosts belong in the present. */
  export const LONGEST_EASED_SECONDS: float = 0.15;
  export const REPAY_SHARE: float = 0.1;
  export const LEARNING_SHARE: float = 0.2;
}

/** The race clock as ghosts follow it. Half of a dropped frame is made up over the next ones, so that no ghost leaps. */
export class _GhostClock extends RefCounted {
  private _race_time: float = -INF;
  private _usual_seconds: float = _GhostClock.LONGEST_EASED_SECONDS;
  private _owed_seconds: float = 0.0;

  /** Call it once a frame. */
  follow(race_time: float): float {
    const elapsed: float = race_time - this._race_time;
    this._race_time = race_time;
    if (elapsed < 0.0 || elapsed > _GhostClock.LONGEST_EASED_SECONDS) {
      this._owed_seconds = 0.0;
      return race_time;
    }
    const excess: float = elapsed - this._usual_seconds;
    this._usual_seconds += excess * _GhostClock.LEARNING_SHARE;
    if (excess > this._usual_seconds) this._owed_seconds += excess / 2.0;
    else if (this._owed_seconds > 0.0) {
      this._owed_seconds = maxf(0.0, this._owed_seconds - elapsed * _GhostClock.REPAY_SHARE);
    }
    return race_time - this._owed_seconds;
  }
}
