import { createHistogram } from 'node:perf_hooks';

/** What all rooms add up to. */
export class Totals {
  /** While it is off, states that are sent are not followed. */
  isCounting = false;
  sent = 0;
  delivered = 0;
  lost = 0;
  readonly latencyMicroseconds = createHistogram();
}

interface Sender {
  sims: number[];
  sentAt: number[];
  /** By viewer: how many of these states it has been shown, or has been passed over for. */
  settled: Map<number, number>;
}

/** Follows each state of a room from its sender to every other racer. */
export class RoomLedger {
  private readonly senders = new Map<number, Sender>();

  constructor(private readonly totals: Totals) {}

  /** The racer is about to set off. */
  begin(senderId: number, viewerIds: number[]): void {
    this.senders.set(senderId, { sims: [], sentAt: [], settled: new Map(viewerIds.map((id) => [id, 0])) });
  }

  /** States that crossed the results on the wire were owed to nobody. */
  end(senderId: number): void {
    this.senders.delete(senderId);
  }

  sent(senderId: number, sim: number, now: number): void {
    const sender = this.senders.get(senderId);
    // A resume sends states a second time.
    if (!sender || !this.totals.isCounting || sim <= (sender.sims.at(-1) ?? -1)) return;
    sender.sims.push(sim);
    sender.sentAt.push(now);
    this.totals.sent++;
  }

  seen(viewerId: number, senderId: number, sim: number, now: number): void {
    const sender = this.senders.get(senderId);
    const settled = sender?.settled.get(viewerId);
    if (!sender || settled === undefined) return;
    const index = sender.sims.indexOf(sim, settled);
    if (index < 0) return;
    sender.settled.set(viewerId, index + 1);
    this.totals.lost += index - settled;
    this.totals.delivered++;
    this.totals.latencyMicroseconds.record(Math.max(1, Math.round((now - (sender.sentAt[index] ?? now)) * 1e6)));
  }

  /** Deliveries that are still awaited. */
  get outstanding(): number {
    let count = 0;
    for (const { sims, settled } of this.senders.values()) {
      for (const shown of settled.values()) count += sims.length - shown;
    }
    return count;
  }
}
