import { type Fade, HEADROOM } from './gift.js';
import type { Move } from './move.js';

/** In m/s². No tyre turns a racer harder. */
const GRIP = 30;
/** A sharper turn leaves e^-this of the extra speed for each radian too many. */
const LOSS_PER_RADIAN = 3;

/**
 * A car takes the speed of a tailwind round the next bend. That speed grows only by the wind along the racer's own
 * way, and only while the racer really has it, so a crosswind gives none and none can be saved up.
 */
export class Tailwind {
  speed = 0;
  private heading = 0;
  private lastSeconds = 0;
  private gained = 0;
  private mostSpeed = 0;

  constructor(
    private readonly topSpeed: number,
    private readonly fade: Fade,
  ) {}

  /** A wind of (x, z) m/s² blew in this move. */
  blow({ previous, next, seconds, horizontalMeters }: Move, x: number, z: number, mostSpeed: number): void {
    if (horizontalMeters === 0) return;
    const along = x * (next.position.x - previous.position.x) + z * (next.position.z - previous.position.z);
    this.gained += (along / horizontalMeters) * seconds;
    this.mostSpeed = Math.max(this.mostSpeed, mostSpeed);
  }

  follow({ previous, next, seconds, horizontalMeters }: Move, isSupported: boolean): void {
    if (this.speed === 0 && this.mostSpeed === 0) return;
    const pace = horizontalMeters / seconds;
    const heading = Math.atan2(next.position.z - previous.position.z, next.position.x - previous.position.x);
    const turn = Math.acos(Math.cos(heading - this.heading));
    const gripped = (GRIP * (seconds + this.lastSeconds)) / 2 / Math.max(pace, 1);
    const kept = this.speed * Math.exp(-LOSS_PER_RADIAN * Math.max(0, turn - gripped));
    const isFading = this.mostSpeed === 0 && (isSupported || this.fade.inAir);
    const change = isFading ? -(kept * this.fade.share + this.fade.speed) * seconds : this.gained;
    const most = Math.min(Math.max(kept, this.mostSpeed), pace - this.topSpeed + HEADROOM);
    this.speed = Math.max(0, Math.min(kept + change, most));
    this.heading = heading;
    this.lastSeconds = seconds;
    this.gained = 0;
    this.mostSpeed = 0;
  }
}
