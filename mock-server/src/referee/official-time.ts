import type { State } from '../protocol/state.js';

const LASTING_LAG_WINDOW_SECONDS = 3;
const LAG_ALLOWANCE_SECONDS = 0.1;
const MAX_PATH_SECONDS = 0.3;
/** A client's estimate of the clock wanders by less than this, and it is no news. */
const NOTICEABLE_SECONDS = 0.02;

export const DEFAULT_STALL_CREDIT_SECONDS = 3;

/** What is known of a crossing when it is judged. Times count from the start. */
export interface Evidence {
  sim: number;
  /** What respawns and the margins of teleporters have saved, and slow going has not paid back. */
  gainedSeconds: number;
  /** The client's `time` stamp. */
  stamp: number;
  arrival: number;
  /** When it would have arrived had the server not paused. */
  discountedArrival: number;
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
  private watchedUntil: number;
  private leastDiscountedLag = Number.POSITIVE_INFINITY;
  /** With no discount, and without what the racer admits to have lost since the crossing. */
  private leastTrueLag = Number.POSITIVE_INFINITY;
  /** Whether a state has come that no pause held up. Only then does the true lag say anything of the racer. */
  private isTrueLagKnown = false;

  constructor(private readonly evidence: Evidence) {
    const { sim, stamp, arrival, discountedArrival, bestRoundTripSeconds, leadSeconds, stallCreditSeconds } = evidence;
    this.watchedUntil = arrival + LASTING_LAG_WINDOW_SECONDS;
    const path = Math.min(bestRoundTripSeconds / 2, MAX_PATH_SECONDS);
    // Left uncounted, a fast clock's early start would be time that the racer could lose for free.
    const headStart = Math.max(0, leadSeconds + path);
    this.toSendingSeconds = headStart - path;
    const proposed = Math.max(Math.min(stamp, arrival + headStart), sim + evidence.gainedSeconds);
    this.provisional = Math.max(proposed, discountedArrival + this.toSendingSeconds - stallCreditSeconds);
    this.stalled = this.provisional > proposed;
  }

  get seconds(): number {
    return this.secondsWith(Math.max(this.leastDiscountedLag, this.isTrueLagKnown ? this.leastTrueLag : -Infinity));
  }

  /** Why `seconds` is later than the racer's own stamp, or nothing. */
  get reason(): string {
    const { sim, gainedSeconds, stamp } = this.evidence;
    const cost = `${(this.seconds - stamp).toFixed(2)} s`;
    if (this.stalled) return 'The finish fell inside an outage longer than the stall credit, which cost time.';
    if (this.seconds - stamp < NOTICEABLE_SECONDS) return '';
    if (this.seconds === sim) return `Your game ran ${cost} more physics than its clock said, and the physics counts.`;
    if (this.seconds === sim + gainedSeconds) {
      return `A respawn or a teleporter put you ${gainedSeconds.toFixed(2)} s ahead of your top speed, and that time counts.`;
    }
    return `Your game or its link stayed behind the race clock after the finish, which cost ${cost}.`;
  }

  /** From then on `seconds` cannot change. Later states only lower the lag, so one that costs nothing settles it. */
  get finalAt(): number {
    const mayCost = this.secondsWith(Math.max(this.leastDiscountedLag, this.leastTrueLag)) > this.provisional;
    return mayCost ? this.watchedUntil : this.evidence.arrival;
  }

  /** The states that show the lasting lag may be held up until `recoveredAt`, by a pause of the server's. */
  awaitRecovery(recoveredAt: number): void {
    this.watchedUntil = Math.max(this.watchedUntil, recoveredAt + LASTING_LAG_WINDOW_SECONDS);
  }

  noteArrival({ sim, lag }: Pick<State, 'sim' | 'lag'>, arrival: number, discountedArrival: number): void {
    if (arrival > this.watchedUntil) return;
    const admitted = Math.max(0, lag - (this.evidence.stamp - this.evidence.sim));
    this.leastDiscountedLag = Math.min(this.leastDiscountedLag, discountedArrival - sim);
    this.leastTrueLag = Math.min(this.leastTrueLag, arrival - sim - admitted);
    this.isTrueLagKnown ||= discountedArrival === arrival;
  }

  private secondsWith(lastingLag: number): number {
    const charged = this.evidence.sim + lastingLag + this.toSendingSeconds - LAG_ALLOWANCE_SECONDS;
    return Math.max(this.provisional, charged);
  }
}
