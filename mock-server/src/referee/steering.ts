import type { Vector } from '../course/vector.js';
import { POSITION_STEPS_PER_METER, type State, VELOCITY_STEPS_PER_METER } from '../protocol/state.js';
import type { Move } from './move.js';

/** Air control that went unused for up to this long may be spent at once. */
const SAVED_SECONDS = 0.25;
/** In m/s. Steering this far beyond air control is a jolt. */
const JOLT = 1.5;
/** Shorter moves are judged together, since each is forgiven its rounding. */
const SHORTEST_SECONDS = 0.016;

/** The change of horizontal velocity that is more than braking: a racer may stop dead for free. */
export function steeredBetween(before: Vector, after: Vector): number {
  const squared = before.x * before.x + before.z * before.z;
  const kept = squared === 0 ? 0 : Math.min(1, Math.max(0, (before.x * after.x + before.z * after.z) / squared));
  const x = after.x - before.x * kept;
  const z = after.z - before.z * kept;
  return Math.sqrt(x * x + z * z);
}

/** In the air, a racer gains and turns horizontal speed no faster than its air control, or else it is jolted. */
export class Steering {
  /** Steering beyond air control so far, in m/s. */
  private excess = 0;
  private unjudged: State | null = null;

  clear(): void {
    this.excess = 0;
    this.unjudged = null;
  }

  /** Goes by way of the mean velocity, so that the positions count, whatever velocity is reported. */
  isJolt(move: Move, airControl: number, addedControl: number, wobble: number): boolean {
    const { next } = move;
    const previous = this.unjudged ?? move.previous;
    const seconds = next.sim - previous.sim;
    this.unjudged = seconds < SHORTEST_SECONDS ? previous : null;
    if (this.unjudged) return false;
    const mean = {
      x: (next.position.x - previous.position.x) / seconds,
      y: 0,
      z: (next.position.z - previous.position.z) / seconds,
    };
    const rounding = 2 / (POSITION_STEPS_PER_METER * seconds) + 1 / VELOCITY_STEPS_PER_METER;
    const steered = steeredBetween(previous.velocity, mean) + steeredBetween(mean, next.velocity) - rounding - wobble;
    this.excess = Math.max(0, this.excess + steered - (airControl + addedControl) * seconds);
    const saved = airControl * SAVED_SECONDS;
    if (this.excess <= JOLT + saved) return false;
    this.excess = 0;
    return true;
  }
}
