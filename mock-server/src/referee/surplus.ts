import type { Tuning } from '../course/tuning.js';
import { horizontalLength, type Vector } from '../course/vector.js';
import type { State } from '../protocol/state.js';
import type { Limits } from './limits.js';
import type { Move } from './move.js';

/** Drag takes a share of the extra speed each second, and friction a fixed amount. */
const FADES = {
  mover: { share: 0.3, speed: 0.75 },
  // Slow enough for a car that coasts.
  zone: { share: 0.1, speed: 0.1 },
};
type Source = keyof typeof FADES;
/** A coasting racer regains a little speed in dips and bumps. */
const HEADROOM = 1;
/** A push counts for this long at most, so that waiting in the wind saves up no speed. */
const LONGEST_PUSH_SECONDS = 5;
const HOLD_SECONDS = 0.3;

/** One direction's extra speed. */
class Extra {
  speed = 0;
  /** How much of it came from pushes. */
  #pushed = 0;
  #heldUntil = 0;
  #hasLanded = true;
  #source: Source = 'mover';

  grant(speed: number, heldUntil: number, source: Source): void {
    if (speed <= 0) return;
    if (speed >= this.speed) this.#source = source;
    this.speed = Math.max(this.speed, speed);
    this.#heldUntil = Math.max(this.#heldUntil, heldUntil + HOLD_SECONDS);
    this.#hasLanded = false;
  }

  push(acceleration: number, { seconds, next }: Move): void {
    this.#pushed = Math.min(this.#pushed, this.speed);
    if (acceleration <= 0) return;
    const gained = Math.max(0, Math.min(acceleration * seconds, acceleration * LONGEST_PUSH_SECONDS - this.#pushed));
    this.#pushed += gained;
    this.grant(this.speed + gained, next.sim, 'zone');
  }

  /** Once the racer is back on a surface, speed that it has lost stays lost, and the rest fades. */
  fade({ seconds, next }: Move, isSupported: boolean, usedSpeed: number): void {
    if (this.speed === 0 || next.sim <= this.#heldUntil) return;
    this.#hasLanded ||= isSupported;
    if (!this.#hasLanded) return;
    const { share, speed } = FADES[this.#source];
    const faded = this.speed - (this.speed * share + speed) * seconds;
    this.speed = Math.max(0, Math.min(faded, usedSpeed + HEADROOM));
  }
}

/** The speed beyond its tuning that movers and zones have given a racer. */
export class Surplus {
  readonly horizontal = new Extra();
  readonly rise = new Extra();
  readonly fall = new Extra();

  constructor(private readonly tuning: Tuning) {}

  grant(speeds: Limits, heldUntil: number, source: Source = 'mover'): void {
    this.horizontal.grant(speeds.horizontal, heldUntil, source);
    this.rise.grant(speeds.rise, heldUntil, source);
    this.fall.grant(speeds.fall, heldUntil, source);
  }

  /** A boost adds to the extra speed that the racer came in with. */
  boost(boost: Vector, { velocity }: State, heldUntil: number): void {
    const { maxHorizontalSpeed, maxRiseSpeed, maxFallSpeed } = this.tuning;
    const add = (extra: Extra, gained: number, used: number): void => {
      if (gained > 0) extra.grant(gained + Math.max(0, Math.min(extra.speed, used)), heldUntil, 'zone');
    };
    add(this.horizontal, horizontalLength(boost), horizontalLength(velocity) - maxHorizontalSpeed);
    add(this.rise, boost.y, velocity.y - maxRiseSpeed);
    add(this.fall, -boost.y, -velocity.y - maxFallSpeed);
  }

  get maxRiseSpeed(): number {
    return this.tuning.maxRiseSpeed + this.rise.speed;
  }

  /** The limits for this move. On a surface, a slope turns running into climbing, and falling into running. */
  limitsFor({ horizontalMeters, riseMeters, seconds }: Move, isSupported: boolean, isSliding: boolean): Limits {
    const horizontal = this.tuning.maxHorizontalSpeed + this.horizontal.speed;
    const slopeSpeed = isSupported ? Math.min(horizontal, horizontalMeters / seconds) : 0;
    return {
      horizontal: isSliding ? horizontal - riseMeters / seconds : horizontal,
      rise: Math.max(this.maxRiseSpeed, slopeSpeed),
      fall: Math.max(this.tuning.maxFallSpeed + this.fall.speed, slopeSpeed),
    };
  }

  fade(move: Move, isSupported: boolean): void {
    const { tuning } = this;
    const { velocity } = move.next;
    const speed = Math.max(horizontalLength(velocity), move.horizontalMeters / move.seconds);
    this.horizontal.fade(move, isSupported, speed - tuning.maxHorizontalSpeed);
    this.rise.fade(move, isSupported, velocity.y - tuning.maxRiseSpeed);
    this.fall.fade(move, isSupported, -velocity.y - tuning.maxFallSpeed);
  }
}
