import type { TunedMove } from '../../course/tuning.js';

/** A push that takes a few physics steps is still one. */
export const SAME_PUSH_SECONDS = 0.15;
/** A cooldown that a game counts in physics steps may end this much of a use early. */
const EARLY_SHARE = 0.05;

/** What one racer has left of one move: seconds for what goes on, and pushes for what happens at once. */
export class Budget {
  /** The sim up to which the move was last used. */
  usedUntil = Number.NEGATIVE_INFINITY;
  private readonly mostSeconds: number;
  /** Seconds of use that a second of rest brings back. */
  private readonly refillRate: number;
  private seconds: number;
  private pushes: number;
  private flightSeconds = 0;
  private flightPushes = 0;
  private pushedAt = Number.NEGATIVE_INFINITY;
  private snappedMeters = 0;
  private sim = 0;
  private spentSeconds = 0;

  constructor(readonly move: TunedMove) {
    const { duration, cooldown, charges, staminaRefill } = move;
    this.mostSeconds = staminaRefill > 0 ? duration : duration * charges;
    this.refillRate = duration / Math.max(1e-6, staminaRefill > 0 ? staminaRefill : cooldown - duration);
    this.seconds = this.mostSeconds;
    this.pushes = charges;
  }

  /** The last step of a use may overdraw it, and rest pays that back first. */
  get hasSeconds(): boolean {
    const { chargesPerFlight, duration } = this.move;
    return this.seconds > 0 && (chargesPerFlight === 0 || this.flightSeconds < chargesPerFlight * duration);
  }

  hasPush(sim: number): boolean {
    return sim - this.pushedAt <= SAME_PUSH_SECONDS || this.hasNewPush;
  }

  spendSeconds(seconds: number, untilSim: number): void {
    // A step that is both fast and held up costs the longer of the two.
    const more = Math.max(0, seconds - this.spentSeconds);
    this.spentSeconds += more;
    this.seconds -= more;
    this.flightSeconds += more;
    this.usedUntil = untilSim;
  }

  spendPush(sim: number): void {
    if (sim - this.pushedAt > SAME_PUSH_SECONDS) this.startPush(sim);
  }

  /** The snaps of one push share its distance. */
  hasSnap(sim: number, meters: number): boolean {
    return this.fitsLastPush(sim, meters) || this.hasNewPush;
  }

  spendSnap(sim: number, meters: number): void {
    if (!this.fitsLastPush(sim, meters)) this.startPush(sim);
    this.snappedMeters += meters;
  }

  /** Counts the time up to `sim` as rest, but for what was spent in it. Nothing else refills a budget. */
  restUntil(sim: number): void {
    const passed = sim - this.sim;
    if (passed <= 0) return;
    const rested = Math.max(0, passed - this.spentSeconds);
    const { charges, cooldown } = this.move;
    this.seconds = Math.min(this.mostSeconds, this.seconds + rested * this.refillRate);
    this.pushes = Math.min(charges, this.pushes + passed / cooldown);
    this.sim = sim;
    this.spentSeconds = 0;
  }

  land(): void {
    this.flightSeconds = 0;
    this.flightPushes = 0;
  }

  private get hasNewPush(): boolean {
    const { chargesPerFlight } = this.move;
    return this.pushes >= 1 - EARLY_SHARE && (chargesPerFlight === 0 || this.flightPushes < chargesPerFlight);
  }

  private fitsLastPush(sim: number, meters: number): boolean {
    return sim - this.pushedAt <= SAME_PUSH_SECONDS && this.snappedMeters + meters <= this.move.snapDistance;
  }

  private startPush(sim: number): void {
    this.pushedAt = sim;
    this.snappedMeters = 0;
    this.pushes--;
    this.flightPushes++;
  }
}
