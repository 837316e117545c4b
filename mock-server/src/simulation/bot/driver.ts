import type { State } from '../../protocol/state.js';
import type { Body } from '../bodies/body.js';

/** A race so far, as the bot itself knows it. */
export interface Progress {
  /** Real seconds since it set off, less those that corrections made it wait. */
  readonly elapsed: number;
  readonly sim: number;
  readonly gatesLeft: number;
}

/** How a bot plays one race. An honest one has only a body. */
export interface Driver {
  body: Body;
  /** The first state of the run that the body plays. */
  opening?: State;
  /** Seconds of physics to run for each real second, now. */
  clockRate?(progress: Progress): number;
  /** The lag to stamp in place of the true one. */
  forgeLag?(progress: Progress): number;
}
