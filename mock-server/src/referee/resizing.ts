import type { Tuning } from '../course/tuning.js';
import type { State } from '../protocol/state.js';
import type { Move } from './move.js';

/** A client tells of a new size up to a beat before the step that has it. */
const SHIFT_SECONDS = 0.3;
const LEAST_SHIFT_METERS = 0.02;

/** The height that shifts have given a racer in a race, and that its own movement has not given back. */
export class Shifted {
  meters = 0;

  giveBack(riseMeters: number): void {
    const { meters } = this;
    if (meters * riseMeters < 0) this.meters = Math.sign(meters) * Math.max(0, Math.abs(meters) - Math.abs(riseMeters));
  }
}

/** A game that resizes its racer may move the origin so that the feet stay where they are. That is no part of a flight. */
export class Resizing {
  /** The change in the body's reach below that no shift has matched yet, and until when one may. */
  private owedMeters = 0;
  private owedUntil = 0;
  /** The reach below at the take-off, plus the shifts since. No shift lifts the feet. */
  private matchedMeters: number;
  /** The last state, with the velocity that it would have had without its shift. */
  private unshifted: State | null = null;

  constructor(
    private readonly tuning: Tuning,
    private belowMeters: number,
    private readonly shifted: Shifted,
  ) {
    this.matchedMeters = belowMeters;
  }

  /** The move without its shift. Call it once for each move, in order. */
  straighten(move: Move, isSupported: boolean): Move {
    const straight = this.withoutShift(move, isSupported);
    this.shifted.giveBack(straight.riseMeters);
    return straight;
  }

  private withoutShift(move: Move, isSupported: boolean): Move {
    const { next, seconds } = move;
    if (isSupported) this.matchedMeters = this.belowMeters;
    if (next.body) this.resize(next.sim, Math.min(next.body.below, this.tuning.maxBodySize));
    if (next.sim > this.owedUntil && !this.unshifted) return move;
    const previous = this.unshifted?.sim === move.previous.sim ? this.unshifted : move.previous;
    const riseSpeed = previous.velocity.y - this.tuning.gravity * seconds;
    const beyondFlight = move.riseMeters - (seconds * (previous.velocity.y + riseSpeed)) / 2;
    const mostUp = Math.max(0, Math.min(this.owedMeters, this.belowMeters - this.matchedMeters));
    const wanted = Math.max(Math.min(0, this.owedMeters), Math.min(mostUp, beyondFlight));
    // Or a racer could climb and dive by changing its size over and over.
    const { maxBodySize } = this.tuning;
    const shift = Math.max(-maxBodySize, Math.min(maxBodySize, this.shifted.meters + wanted)) - this.shifted.meters;
    this.unshifted = null;
    if (isSupported || next.sim > this.owedUntil || Math.abs(shift) < LEAST_SHIFT_METERS) return { ...move, previous };
    this.owedMeters -= shift;
    this.matchedMeters += shift;
    this.shifted.meters += shift;
    this.unshifted = { ...next, velocity: { ...next.velocity, y: riseSpeed } };
    return { ...move, previous, next: this.unshifted, riseMeters: move.riseMeters - shift };
  }

  private resize(sim: number, belowMeters: number): void {
    this.owedMeters = (sim > this.owedUntil ? 0 : this.owedMeters) + belowMeters - this.belowMeters;
    this.owedUntil = sim + SHIFT_SECONDS;
    this.belowMeters = belowMeters;
  }
}
