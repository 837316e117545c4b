import { median } from './median.js';
import type { LinkQuality, Outage } from './result-types.js';

/** A racer is heard ten times a second, so a silence this long is no jitter. */
const OUTAGE_SECONDS = 1;
const OUTAGES_KEPT = 200;

const toMillisecond = (seconds: number): number => Math.round(seconds * 1000) / 1000;

/** One racer's link over one race. Times count from the start. */
export class LinkMeter {
  private readonly outages: Outage[] = [];
  private readonly roundTrips: number[] = [];
  private heardAt = 0;
  private hasStopped = false;

  hear(at: number): void {
    if (this.hasStopped || at <= this.heardAt) return;
    const seconds = at - this.heardAt;
    if (seconds >= OUTAGE_SECONDS && this.outages.length < OUTAGES_KEPT) {
      this.outages.push({ at: toMillisecond(this.heardAt), seconds: toMillisecond(seconds) });
    }
    this.heardAt = at;
  }

  /** The server's own pause, and the time that links take to recover from it, are no outage of the racer's. */
  excuse(from: number, until: number): void {
    this.hear(from);
    this.heardAt = Math.max(this.heardAt, until);
  }

  measure(roundTripSeconds: number): void {
    if (!this.hasStopped) this.roundTrips.push(toMillisecond(roundTripSeconds));
  }

  /** The racer has finished or gone, and a silence after that is no outage. */
  stop(): void {
    this.hasStopped = true;
  }

  get quality(): LinkQuality {
    const { outages, roundTrips } = this;
    const worstRoundTrip = roundTrips.length > 0 ? roundTrips.reduce((a, b) => Math.max(a, b)) : null;
    return { outages: [...outages], roundTrip: median(roundTrips), worstRoundTrip };
  }
}
