import { CUT_MODULUS, type State } from '../../protocol/state.js';
import { StatePicker } from './state-picker.js';

/**
 * How a step brought the racer to its place: along a path, put there by its client (a respawn or a correction), or put
 * there by its game. The SDK finds the last by the step's length. A bot is told, so that a cheat can hide a leap.
 */
export type Arrival = 'moved' | 'placed' | 'teleported';

/** Decides which of a bot's steps become states, and when they are sent. */
export type Sampling = Pick<Sampler, 'step' | 'tell' | 'flush'>;

/** Sends the steps that the SDK's `_StateSampler` would send, at the moments when it would. It knows of no gates. */
export class Sampler {
  private readonly picker: StatePicker;
  private cuts = 0;
  private dueSim: number;
  /** The step after a teleport gives its velocity. */
  private teleported: State | null = null;

  /** `first` is already sent. */
  constructor(first: State) {
    this.picker = new StatePicker(first);
    this.dueSim = this.picker.beatSim;
  }

  /** Counts the cuts of `state`, and adds the states to send now, mostly none, to `outbox`. */
  step(state: State, arrival: Arrival, outbox: State[]): void {
    if (this.teleported && arrival !== 'placed') this.cutTo({ ...this.teleported, velocity: state.velocity });
    this.teleported = arrival === 'teleported' ? state : null;
    state.cuts = this.cuts;
    if (arrival === 'placed') this.cutTo(state);
    else if (arrival === 'moved') this.picker.add(state);
    if (arrival === 'placed' || state.sim >= this.dueSim) this.release(outbox);
  }

  /** Sends a state that a game has picked already. */
  tell(state: State, isCut: boolean, outbox: State[]): void {
    if (this.teleported) this.cutTo(this.teleported);
    this.teleported = null;
    state.cuts = this.cuts;
    if (isCut) this.cutTo(state);
    else this.picker.restart(state);
    this.release(outbox);
  }

  /** Adds the states that tell the path up to the last step, as at the finish. */
  flush(outbox: State[]): void {
    this.picker.sendLast();
    this.release(outbox);
  }

  private cutTo(state: State): void {
    this.cuts = (this.cuts + 1) % CUT_MODULUS;
    state.cuts = this.cuts;
    this.picker.restart(state);
  }

  private release(outbox: State[]): void {
    outbox.push(...this.picker.picked);
    this.picker.picked = [];
    this.dueSim = this.teleported ? 0 : this.picker.beatSim;
  }
}
