import { Pauses } from '../seats/pauses.js';
import { startRealClock } from '../simulation/real-clock.js';

/** Probes go out on these ticks, and no usual frame rate divides their period. */
export const TICK_MS = 37;
/** Between two ticks. Any less is lost in a link's own jitter. */
const PAUSE_SECONDS = 0.15;

/**
 * The server clock and the ticks of its rooms. Whoever first reads the time after the ticks were held up records the
 * pause, so nothing that arrives is stamped before the rooms can know of it.
 */
export class TickingClock {
  readonly pauses = new Pauses();
  private readonly read = startRealClock();
  /** The last tick, or the end of the last pause. */
  private awakeAt = Number.POSITIVE_INFINITY;
  private ticker: NodeJS.Timeout | undefined;

  /** Seconds since the server started. */
  readonly now = (): number => {
    const now = this.read();
    if (now - this.awakeAt > PAUSE_SECONDS) {
      this.pauses.add(this.awakeAt, now);
      this.awakeAt = now;
    }
    return now;
  };

  start(onTick: (now: number) => void): void {
    this.awakeAt = this.read();
    this.ticker = setInterval(() => {
      this.awakeAt = this.now();
      onTick(this.awakeAt);
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.ticker);
    this.awakeAt = Number.POSITIVE_INFINITY;
  }
}
