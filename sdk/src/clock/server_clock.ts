export namespace _ServerClock {
  export const MAX_DRIFT: float = 0.0002;
  export const SYNCED_BOUND_SECONDS: float = 0.05;
  export const MIN_ROUND_TRIPS: int = 8;
  // On a slow path, the bound is as good as it gets once this many round trips have not bettered it.
  export const SETTLED_ROUND_TRIPS: int = 12;
  export const BETTERED_SECONDS: float = 0.004;
  export const RECENT_ROUND_TRIPS: int = 5;
  // A stamp waits for the frame that reads it, which loosens a bound by up to this on each side of the middle.
  export const MAX_SLACK_SECONDS: float = 0.008;
  // How fast the best that the path has shown is forgotten, in seconds a second.
  export const FORGETTING_RATE: float = 0.00001;
  export const SLEW_RATE: float = 0.02;
  // An error beyond this is no noise: a race steps forward over it, or slews back at the fast rate.
  export const GROSS_ERROR_SECONDS: float = 0.1;
  export const FAST_SLEW_RATE: float = 0.5;
  // Pings stay quick through the countdown, since a sparse link lets few of them pass unhindered.
  export const QUICK_ROUND_TRIPS: int = 40;
  export const SYNCING_PING_SECONDS: float = 0.1;
  export const SYNCED_PING_SECONDS: float = 0.5;
}

/**
 * Estimates the server clock from a monotonic local one. No message arrives before it was sent, so each one bounds
 * the offset between the clocks. Stalls only loosen a bound: the tightest on each side counts, and none is averaged.
 */
export class _ServerClock extends RefCounted {
  /** While set, the estimate slews and never steps back. */
  racing: boolean = false;

  private _lowest_offset: float = -INF;
  private _highest_offset: float = INF;
  private _bounded_at: float = 0.0;
  /** Half of the narrowest that the bounds have lately been. It stands in for the upper bound while there is none. */
  private _one_way_seconds: float = 0.0;
  private _jumped_at: float = -INF;

  private _has_estimate: boolean = false;
  private _offset: float = 0.0;
  private _target_offset: float = 0.0;
  private _slew_rate: float = 0.0;
  private _slewing_since: float = 0.0;
  private _latest_read: float = -INF;

  private _synced: boolean = false;
  private _round_trips: int = 0;
  private _round_trips_since_bettered: int = 0;
  private _bettered_bound: float = INF;
  private _recent_seconds: float[] = [];

  /** A ping left at `sent_local`, was stamped `server_time`, and its pong came at `received_local`. */
  add_round_trip(sent_local: float, server_time: float, received_local: float): void {
    if (!is_finite(server_time) || received_local < sent_local) return;
    this._age_bounds(received_local);
    // A ping from before a sleep was timed on a clock that has since lost time.
    if (sent_local >= this._jumped_at) this._bound_above(server_time - sent_local);
    this._bound_below(server_time - received_local, received_local);
    this._count_round_trip(received_local - sent_local);
    this._aim(received_local);
  }

  /** A message stamped `server_time` came at `received_local`. */
  add_probe(server_time: float, received_local: float): void {
    if (!is_finite(server_time)) return;
    this._age_bounds(received_local);
    this._bound_below(server_time - received_local, received_local);
    this._aim(received_local);
  }

  /** The server time at a local time. */
  time_at(local: float): float {
    if (local > this._latest_read) this._latest_read = local;
    return local + this._offset_at(local);
  }

  set_racing(is_racing: boolean): void {
    this.racing = is_racing;
  }

  is_synced(): boolean {
    return this._synced;
  }

  /** The most that the estimate can be off, as of the last sample. Infinite until a round trip bounds it. */
  error_bound_seconds(): float {
    const offset: float = this._offset_at(maxf(this._latest_read, this._bounded_at));
    return maxf(this._highest_offset - offset, offset - this._lowest_offset);
  }

  /** The median of the last few round trips, or 0 before the first. */
  round_trip_seconds(): float {
    if (this._recent_seconds.is_empty()) return 0.0;
    const sorted: float[] = this._recent_seconds.duplicate();
    sorted.sort();
    return sorted[sorted.size() >> 1];
  }

  ping_interval_seconds(): float {
    const polished: boolean = this._synced && this._round_trips >= _ServerClock.QUICK_ROUND_TRIPS;
    return polished ? _ServerClock.SYNCED_PING_SECONDS : _ServerClock.SYNCING_PING_SECONDS;
  }

  private _offset_at(local: float): float {
    return move_toward(this._offset, this._target_offset, maxf(local - this._slewing_since, 0.0) * this._slew_rate);
  }

  private _age_bounds(local: float): void {
    if (local <= this._bounded_at) return;
    const drift: float = (local - this._bounded_at) * _ServerClock.MAX_DRIFT;
    this._lowest_offset -= drift;
    this._highest_offset += drift;
    this._bounded_at = local;
  }

  /** Bounds that cross prove that a clock jumped, as the local one does in a sleep. The newer bound is the true one. */
  private _bound_below(offset: float, local: float): void {
    this._lowest_offset = maxf(this._lowest_offset, offset);
    if (offset <= this._highest_offset) return;
    this._highest_offset = INF;
    this._jumped_at = local;
    this._start_syncing();
  }

  private _bound_above(offset: float): void {
    this._highest_offset = minf(this._highest_offset, offset);
    if (offset >= this._lowest_offset) return;
    this._lowest_offset = -INF;
    this._start_syncing();
  }

  private _start_syncing(): void {
    this._synced = false;
    this._round_trips = 0;
    this._bettered_bound = INF;
  }

  private _count_round_trip(seconds: float): void {
    this._recent_seconds.append(seconds);
    if (this._recent_seconds.size() > _ServerClock.RECENT_ROUND_TRIPS) this._recent_seconds.remove_at(0);
    const bound: float = (this._highest_offset - this._lowest_offset) / 2.0;
    if (is_finite(bound)) this._round_trips += 1;
    if (this._synced || !is_finite(bound)) return;

    // Pongs that a stall held back come in one heap, and say nothing of what the path allows.
    if (seconds < bound * 3.0) this._round_trips_since_bettered += 1;
    if (bound < this._bettered_bound - _ServerClock.BETTERED_SECONDS) {
      this._bettered_bound = bound;
      this._round_trips_since_bettered = 0;
    }
    const tight: boolean = bound <= _ServerClock.SYNCED_BOUND_SECONDS;
    const settled: boolean = this._round_trips_since_bettered >= _ServerClock.SETTLED_ROUND_TRIPS;
    const waited_enough: boolean = this._round_trips >= _ServerClock.SETTLED_ROUND_TRIPS * 10;
    this._synced = this._round_trips >= _ServerClock.MIN_ROUND_TRIPS && (tight || settled || waited_enough);
  }

  private _aim(local: float): void {
    const now: float = maxf(local, this._latest_read);
    const elapsed: float = now - this._slewing_since;
    this._offset = this._offset_at(now);
    this._slewing_since = now;
    this._target_offset = this._choose_offset(elapsed);

    const error: float = this._target_offset - this._offset;
    if (!this.racing || !this._has_estimate || error > _ServerClock.GROSS_ERROR_SECONDS) {
      this._offset = this._target_offset;
    }
    this._has_estimate = true;
    this._slew_rate = error < -_ServerClock.GROSS_ERROR_SECONDS ? _ServerClock.FAST_SLEW_RATE : _ServerClock.SLEW_RATE;
  }

  private _choose_offset(elapsed: float): float {
    const half_width: float = (this._highest_offset - this._lowest_offset) / 2.0;
    if (!this._synced) {
      if (!is_finite(half_width) || this._jumped_at > -INF)
        return this._lowest_offset + minf(this._one_way_seconds, half_width);
      this._one_way_seconds = half_width;
    }
    const remembered: float = this._one_way_seconds + elapsed * _ServerClock.FORGETTING_RATE;
    this._one_way_seconds = clampf(remembered, half_width - _ServerClock.MAX_SLACK_SECONDS, half_width);
    // Bounds that have only loosened are no reason to move: the middle would follow whichever is refreshed less often.
    const least: float = this._lowest_offset + this._one_way_seconds;
    return clampf(this._target_offset, least, maxf(least, this._highest_offset - this._one_way_seconds));
  }
}
