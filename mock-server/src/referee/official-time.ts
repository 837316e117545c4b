const LASTING_LAG_WINDOW_SECONDS = 3;
const LAG_ALLOWANCE_SECONDS = 0.1;
const MAX_PATH_SECONDS = 0.3;

export const DEFAULT_STALL_CREDIT_SECONDS = 3;

/** What is known of a crossing when it is judged. Times count from the start. */
export interface Evidence {
  sim: number;
  /** The client's `time` stamp. */
  stamp: number;
  arrival: number;
  bestRoundTripSeconds: number;
  /** The largest sim − arrival so far. */
  leadSeconds: number;
  /** How much of a stall is forgiven; only a finish has a limit. */
  stallCreditSeconds: number;
}

/** The official time of one crossing, which the states after it may still raise. */
export class OfficialTime {
  /** Told at once. It leaves out the lasting lag, which one state cannot tell from a stall. */
  readonly provisional: number;
  /** The crossing arrived later than the stall credit forgives, and was charged for it. */
  readonly stalled: boolean;
  /** Turns an arrival into the moment of sending, counted from when this racer set off. */
  private readonly toSendingSeconds: number;
  private lastingLag = Number.POSITIVE_INFINITY;

  constructor(private readonly evidence: Evidence) {
    const { sim, stamp, arrival, bestRoundTripSeconds, leadSeconds, stallCreditSeconds } = evidence;
    const path = Math.min(bestRoundTripSeconds / 2, MAX_PATH_SECONDS);
    // Left uncounted, a fast clock's early start would be time that the racer could lose for free.
    const headStart = Math.max(0, leadSeconds + path);
    this.toSendingSeconds = headStart - path;
    const proposed = Math.max(Math.min(stamp, arrival + headStart), sim);
    this.provisional = Math.max(proposed, arrival + this.toSendingSeconds - stallCreditSeconds);
    this.stalled = this.provisional > proposed;
  }

  get seconds(): number {
    const charged = this.evidence.sim + this.lastingLag + this.toSendingSeconds - LAG_ALLOWANCE_SECONDS;
    return Math.max(this.provisional, charged);
  }

  /** From then on `seconds` cannot change. Later states only lower the lag, so one that costs nothing settles it. */
  get finalAt(): number {
    return this.evidence.arrival + (this.seconds > this.provisional ? LASTING_LAG_WINDOW_SECONDS : 0);
  }

  noteArrival(sim: number, arrival: number): void {
    if (arrival > this.evidence.arrival + LASTING_LAG_WINDOW_SECONDS) return;
    this.lastingLag = Math.min(this.lastingLag, arrival - sim);
  }
}
