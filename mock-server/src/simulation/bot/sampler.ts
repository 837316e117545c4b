import { distance, length } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';

const INTERVAL_SECONDS = 0.1;
const RESTING_INTERVAL_SECONDS = 1;
/** A change in velocity, in m/s within one step, beyond what gravity and wind explain. */
const JOLT_SPEED = 1.5;
const SMOOTH_ACCELERATION = 60;

/** Picks the physics steps to send, as the SDK does: ten a second, and both sides of every jolt and cut. */
export class Sampler {
  private previous: State;
  private sentSim: number;
  private touched = false;

  /** `first` is already sent. */
  constructor(first: State) {
    this.previous = first;
    this.sentSim = first.sim;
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
    if (isBreak && previous.sim > this.sentSim) this.send(previous, outbox);
    this.touched ||= state.grounded;
    const interval = state.resting ? RESTING_INTERVAL_SECONDS : INTERVAL_SECONDS;
    if (isBreak || state.sim - this.sentSim > interval - seconds / 2) this.send(state, outbox);
    this.previous = state;
  }

  private send(state: State, outbox: State[]): void {
    state.grounded = this.touched;
    this.touched = false;
    this.sentSim = state.sim;
    outbox.push(state);
  }
}
