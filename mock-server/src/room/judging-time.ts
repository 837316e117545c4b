import { Allowance } from '../seats/allowance.js';

// An ordinary state takes microseconds. On a course that is made to be slow it can take a thousand times as long.
const SHARE_OF_SERVER = 0.1;
const BURST_SECONDS = 3;
/** Any more is a breakpoint, or a machine that slept. */
const LONGEST_STATE_SECONDS = 0.1;

export const TOO_SLOW_TO_JUDGE = 'Judging your states took too much of the server. Use simpler collision shapes.';

/** The real time that one race's racers cost the server, for which every other room waits. */
export class JudgingTime {
  private readonly allowances = new Map<number, Allowance>();
  private startedAt = 0;

  constructor(private readonly stopwatch: () => number) {}

  start(): void {
    this.startedAt = this.stopwatch();
  }

  /** Charges the time since `start`. Returns false once the racer has had more than its share. */
  charge(racerId: number, now: number): boolean {
    const seconds = Math.min(this.stopwatch() - this.startedAt, LONGEST_STATE_SECONDS);
    let allowance = this.allowances.get(racerId);
    if (!allowance) {
      allowance = new Allowance(SHARE_OF_SERVER, BURST_SECONDS);
      this.allowances.set(racerId, allowance);
    }
    return allowance.take(seconds, now);
  }
}
