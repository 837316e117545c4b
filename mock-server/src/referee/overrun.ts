/** A figure for each of the three ways in which a racer's speed is limited. */
export interface Limits {
  horizontal: number;
  rise: number;
  fall: number;
}

/** Covers a stair taken in one step, a snap to the floor, and a push out of a wall. */
const SLACK_METERS = 0.75;
const SLACK_SECONDS = 0.05;
/** Covers 32-bit arithmetic in the client and rounding on the wire. */
const ROUNDING = 1.002;

/**
 * How far a racer is ahead of one that keeps to a speed limit. It shrinks only while the racer goes slower than the
 * limit, and never below 0, so the slack can be neither used twice nor saved up.
 */
export class Overrun {
  meters: number;
  private seconds = 0;
  private allowedMeters = 0;

  constructor(meters = 0) {
    this.meters = meters;
  }

  /** Adds a move, and says whether the slack is spent. */
  exceeds(meters: number, limit: number, seconds: number): boolean {
    this.meters += meters - limit * ROUNDING * seconds;
    if (this.meters <= 0) {
      this.clear();
      return false;
    }
    this.seconds += seconds;
    this.allowedMeters += limit * seconds;
    return this.meters > SLACK_METERS + limit * SLACK_SECONDS;
  }

  /** The stretch since the racer last kept to the limit. */
  get evidence(): { meters: number; allowedMeters: number; seconds: number } {
    const meters = this.meters + this.allowedMeters * ROUNDING;
    return { meters, allowedMeters: this.allowedMeters, seconds: this.seconds };
  }

  clear(): void {
    this.meters = 0;
    this.seconds = 0;
    this.allowedMeters = 0;
  }
}
