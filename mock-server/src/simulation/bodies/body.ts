import type { Vector } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';

/** A state of a recorded run, and whether it begins a new path. */
export interface Told {
  state: State;
  isCut: boolean;
}

/** Where one physics step left a body. */
export interface Step {
  position: Vector;
  /** It touched a surface. */
  grounded: boolean;
  /** It was put there, by a teleporter say, with this velocity. */
  cut?: Vector;
  /** A body that plays a run says which states to send in this step, mostly none. */
  told?: Told[];
}

/** What a bot drives. It knows the course and its own sim, and nothing of the network or the referee. */
export interface Body {
  /** Runs physics step number `tick`, with `passed` gates behind it. It has `fallen` when it needs a respawn. */
  step(tick: number, passed: number): Step | 'fallen';
  /** Puts it down at rest, and forgets its plans. */
  place(position: Vector): void;
}
