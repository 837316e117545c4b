import { _State } from '../../motion/state';

export namespace _GhostDelay {
  // A frame inside the promised 0.3 and 0.6 s, since the start and the drawing both fall on frames.
  export const LEAST_SECONDS: float = 0.32;
  export const MOST_SECONDS: float = 0.58;
  // A link is doubted until it has been clean for a while.
  export const FIRST_SECONDS: float = 0.45;
  export const FIRST_HOLD_SECONDS: float = 4.0;
  export const STALL_SECONDS: float = 0.36;
  export const STALL_HOLD_SECONDS: float = 14.0;
  export const RELAXING_RATE: float = 0.03;
  // What the spacing of states and of the server's relays adds to the quickest arrival.
  export const SPACING_SECONDS: float = 0.23;
  export const WINDOW_SECONDS: float = 1.0;
}

/** Decides how far behind the race clock one ghost is drawn, from how its states have been arriving. */
export class _GhostDelay extends RefCounted {
  /** The delay, without the sender's lag. */
  seconds: float = _GhostDelay.FIRST_SECONDS;

  private _peak_seconds: float = _GhostDelay.FIRST_SECONDS;
  private _hold_until: float = INF;
  /** The least arrival minus sim, in this window and the one before. */
  private _quickest_seconds: float = INF;
  private _quickest_before_seconds: float = INF;
  private _window_ends: float = -INF;

  /** `state` is the newest so far. Until it came, `waited_seconds` had passed since the sim of the one before. */
  note_arrival(state: _State, race_time: float, waited_seconds: float): void {
    if (this._hold_until === INF) this._hold_until = race_time + _GhostDelay.FIRST_HOLD_SECONDS;
    if (race_time >= this._window_ends) {
      this._window_ends = race_time + _GhostDelay.WINDOW_SECONDS;
      this._quickest_before_seconds = this._quickest_seconds;
      this._quickest_seconds = INF;
    }
    this._quickest_seconds = minf(this._quickest_seconds, race_time - state.sim);

    const relaxed: float = maxf(race_time - this._hold_until, 0.0) * _GhostDelay.RELAXING_RATE;
    let delay: float = maxf(this._peak_seconds - relaxed, _GhostDelay.LEAST_SECONDS);
    const needed: float = waited_seconds - state.lag;
    if (needed > _GhostDelay.STALL_SECONDS) {
      // The next stall may well be longer than this one.
      delay = clampf(2.0 * needed - _GhostDelay.LEAST_SECONDS, delay, _GhostDelay.MOST_SECONDS);
      if (needed > (delay + _GhostDelay.LEAST_SECONDS) / 2.0 - 0.05) {
        this._peak_seconds = delay;
        this._hold_until = race_time + _GhostDelay.STALL_HOLD_SECONDS;
      }
    }
    // On a path too slow for the usual range, a later ghost beats one that is always starved.
    const quickest: float = minf(this._quickest_seconds, this._quickest_before_seconds);
    this.seconds = maxf(delay, quickest - state.lag + _GhostDelay.SPACING_SECONDS);
  }
}
