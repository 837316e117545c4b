import type { State } from '../protocol/state.js';

/** Decides which clock one racer's states are judged by. */
export interface Timing {
  /** The state as the checks see it; its `sim` must rise. `arrival` counts from the start. */
  stamp(state: State, arrival: number): State;
}

/** Protocol 2: the client's own sim, whenever the state arrives. */
export const simTiming: Timing = { stamp: (state) => state };
