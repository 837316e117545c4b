import type { Pauses } from './pauses.js';

/** No frame rate divides it, so some probe always arrives just before the client polls. */
const PERIOD_SECONDS = 0.4373;
/**
 * A beat comes at the same point of the client's frame each time, and is read that much late. So that its clock does
 * not take the wait for the path's, one probe in this many does not ride.
 */
const PROBES_PER_LONE_ONE = 4;
const PROBES_REMEMBERED = 32;
const OUT_OF_STEP_SECONDS = 8;
/** A longer silence is the network's doing, and says nothing of the client. */
const MAX_COUNTED_GAP_SECONDS = 0.6;

/** Harmless questions that measure the round trip, and find a client that sends but no longer acts. */
export class Probes {
  bestRoundTripSeconds = Number.POSITIVE_INFINITY;
  roundTripSeconds: number | null = null;
  echoedAt = 0;
  /** A ring, by id. NaN once a probe is answered. */
  private readonly sentAt = new Float64Array(PROBES_REMEMBERED);
  private nextId = 0;
  private dueAt = 0;
  private unansweredSeconds = 0;

  constructor(private readonly pauses: Pauses) {}

  get isOutOfStep(): boolean {
    return this.unansweredSeconds > OUT_OF_STEP_SECONDS;
  }

  get mayNextRide(): boolean {
    return this.nextId % PROBES_PER_LONE_ONE !== 0;
  }

  restart(now: number): void {
    this.echoedAt = now;
    this.dueAt = now;
    this.unansweredSeconds = 0;
  }

  /** The id of a probe to send now, if one is due. */
  due(now: number): number | null {
    if (now < this.dueAt) return null;
    this.dueAt = now + PERIOD_SECONDS;
    this.sentAt[this.nextId % PROBES_REMEMBERED] = now;
    return this.nextId++;
  }

  heardAfter(gapSeconds: number): void {
    this.unansweredSeconds += Math.min(gapSeconds, MAX_COUNTED_GAP_SECONDS);
  }

  /** Returns the round trip, or null for an id that is not awaited and for a trip that the server's own pause lengthened. */
  echoed(id: number, heldSeconds: number, now: number): number | null {
    if (id >= this.nextId || id < this.nextId - PROBES_REMEMBERED) return null;
    const sentAt = this.sentAt[id % PROBES_REMEMBERED] as number;
    if (Number.isNaN(sentAt)) return null;
    this.sentAt[id % PROBES_REMEMBERED] = Number.NaN;
    this.echoedAt = now;
    this.unansweredSeconds = 0;
    if (this.pauses.lastEndedAt > sentAt) return null;
    this.roundTripSeconds = Math.max(0, now - sentAt - heldSeconds);
    this.bestRoundTripSeconds = Math.min(this.bestRoundTripSeconds, this.roundTripSeconds);
    return this.roundTripSeconds;
  }
}
