/** A racer's usual lag is its least over the last one or two spans of this length. */
const LAG_SPAN_SECONDS = 0.5;
/** A racer that is heard for this long, with no gap as long and without catching up, has no backlog left. */
const STEADY_SECONDS = 1;
const CATCHING_UP_SECONDS = 0.25;

/**
 * Works out when one racer's states would have arrived had the server not paused. Lag is arrival − sim. What the racer
 * had of it before the pause stays its own, so a game in slow motion is not let off.
 */
export class PauseDiscount {
  /** Until then, a state may have been held up by the pause. */
  recoveredAt = Number.NEGATIVE_INFINITY;
  private pausedAt = 0;
  private lagBeforePause = 0;
  private spanEndsAt = Number.NEGATIVE_INFINITY;
  private lagOfSpan: number | null = null;
  private lagOfSpanBefore: number | null = null;
  private heardAt = Number.NEGATIVE_INFINITY;
  private steady = { since: 0, lag: 0 };

  notePause(pausedAt: number, recoveredAt: number): void {
    if (pausedAt > this.recoveredAt) {
      this.pausedAt = pausedAt;
      this.lagBeforePause = Math.min(this.lagOfSpan ?? 0, this.lagOfSpanBefore ?? Number.POSITIVE_INFINITY);
    }
    this.recoveredAt = Math.max(this.recoveredAt, recoveredAt);
    this.heardAt = Number.NEGATIVE_INFINITY;
  }

  noteArrival(sim: number, arrival: number): void {
    const lag = arrival - sim;
    if (arrival >= this.spanEndsAt) {
      this.spanEndsAt = arrival + LAG_SPAN_SECONDS;
      this.lagOfSpanBefore = this.lagOfSpan;
      this.lagOfSpan = null;
    }
    this.lagOfSpan = Math.min(this.lagOfSpan ?? lag, lag);
    if (arrival < this.recoveredAt) this.followRecovery(lag, arrival);
  }

  /** It is never before the pause began, since the state had not come by then. */
  discounted(sim: number, arrival: number): number {
    if (arrival >= this.recoveredAt) return arrival;
    return Math.min(arrival, Math.max(this.pausedAt, sim + this.lagBeforePause));
  }

  private followRecovery(lag: number, arrival: number): void {
    const isBacklog = arrival - this.heardAt > STEADY_SECONDS || lag < this.steady.lag - CATCHING_UP_SECONDS;
    this.heardAt = arrival;
    if (isBacklog) this.steady = { since: arrival, lag };
    else if (arrival - this.steady.since >= STEADY_SECONDS) this.recoveredAt = arrival;
  }
}
