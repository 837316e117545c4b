/** After so long a silence a client may have given its connection up. It then dials again, with back-off. */
const MAY_REDIAL_SECONDS = 2;
const REDIAL_SECONDS = 8;
const PAUSES_KEPT = 4096;

/** A stretch of the server clock in which the rooms' thread read no socket. */
export interface Pause {
  from: number;
  to: number;
  /** By then, all that it held up has had time to arrive. */
  recoveredAt: number;
}

export const describePause = (seconds: number): string =>
  `The server paused for ${seconds.toFixed(2)} s. No racer is charged for it.`;

/** The time that the server itself has lost. The clock runs on through it, and no deadline counts it. */
export class Pauses {
  private readonly recent: Pause[] = [];
  /** A thread that is busy, and not stopped, reports one pause in many pieces. */
  private unbrokenSince = 0;

  get lastEndedAt(): number {
    return this.recent.at(-1)?.to ?? Number.NEGATIVE_INFINITY;
  }

  add(from: number, to: number): void {
    if (from > this.lastEndedAt) this.unbrokenSince = from;
    const seconds = to - this.unbrokenSince;
    const ownRecovery = to + (seconds < MAY_REDIAL_SECONDS ? seconds / 2 : REDIAL_SECONDS);
    const recoveredAt = Math.max(ownRecovery, this.recent.at(-1)?.recoveredAt ?? to);
    if (this.recent.push({ from, to, recoveredAt }) > PAUSES_KEPT) this.recent.shift();
  }

  /** Oldest first. */
  endedBetween(after: number, now: number): Pause[] {
    return this.recent.slice(this.recent.findLastIndex(({ to }) => to <= after) + 1).filter(({ to }) => to <= now);
  }

  /** How much of the time between the two may be held against a client: all but the pauses and their recoveries. */
  countedSeconds(since: number, now: number): number {
    let counted = 0;
    let until = now;
    for (let index = this.recent.length - 1; index >= 0 && until > since; index--) {
      const { from, recoveredAt } = this.recent[index] as Pause;
      if (recoveredAt <= since) break;
      counted += Math.max(0, until - recoveredAt);
      until = Math.min(until, from);
    }
    return counted + Math.max(0, until - since);
  }
}
