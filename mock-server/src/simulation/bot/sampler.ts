import { distance, length } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';

const BEATS_PER_SECOND = 7.5;
/** A state this recent stands in for the one on the beat. */
const FRESH_SECONDS = 0.018;
const RESTING_SECONDS = 0.9;
/** A change in velocity, in m/s within one step, beyond what gravity and wind explain. */
const JOLT_SPEED = 1.5;
const SMOOTH_ACCELERATION = 60;

const beatOf = ({ sim }: State): number => Math.floor(sim * BEATS_PER_SECOND + 0.01);

/**
 * Picks the physics steps to send, as the SDK does: one on each beat, and both sides of every jolt and cut. They leave
 * together on the beat, or at once after a cut or the finish.
 */
export class Sampler {
  private previous: State;
  private pickedSim: number;
  private touched = false;
  private picked: State[] = [];

  /** `first` is already sent. */
  constructor(first: State) {
    this.previous = first;
    this.pickedSim = first.sim;
  }

  /** Adds the states to send, often none, to `outbox`. */
  step(state: State, atGate: boolean, outbox: State[]): void {
    const { previous } = this;
    const seconds = state.sim - previous.sim;
    const isCut = state.cuts !== previous.cuts;
    state.resting = !isCut && length(state.velocity) === 0 && length(previous.velocity) === 0;
    const isBreak =
      atGate ||
      isCut ||
      state.resting !== previous.resting ||
      distance(state.velocity, previous.velocity) > JOLT_SPEED + SMOOTH_ACCELERATION * seconds;
    if (isBreak && previous.sim > this.pickedSim) this.pick(previous);
    this.touched ||= state.grounded;
    const isBeat = beatOf(state) > beatOf(previous);
    const isStale = state.sim - this.pickedSim > (state.resting ? RESTING_SECONDS : FRESH_SECONDS);
    if (isBreak || (isBeat && isStale)) this.pick(state);
    this.previous = state;
    if (isBeat || isCut) this.release(outbox);
  }

  release(outbox: State[]): void {
    outbox.push(...this.picked);
    this.picked = [];
  }

  private pick(state: State): void {
    state.grounded = this.touched;
    this.touched = false;
    this.pickedSim = state.sim;
    this.picked.push(state);
  }
}
