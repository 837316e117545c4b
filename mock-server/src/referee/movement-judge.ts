import type { State, Vector } from '../protocol/state.js';
import type { RacerBody } from './racer-body.js';
import type { Fault } from './violation.js';
import type { WallCheck } from './walls.js';

/** Asks whether one racer's next state could follow from its last. It sees sim, and no other clock. */
export interface MovementJudge {
  /** The fault in moving from `previous` to `next`, if any. `next.sim` is the later. */
  judge(previous: State, next: State): Fault | null;
  /** How far the racer is ahead of one that keeps to the horizontal limit. */
  readonly overrunMeters: number;
  /** Whether a move of the tuning's shifts the racer from one state to the other. If so, it is paid for. */
  snap(previous: State, next: State): boolean;
  readonly walls: WallCheck;
  readonly body: RacerBody;
  /** The racer has cut to a place that it could have run to. It loses what the course gave it, and refills nothing. */
  goBack(state: State): void;
  /** Forgets the motion so far, but for `overrunMeters`: the racer was put at `state`, which may be near a `marker`. */
  restart(
    state: State,
    cause: 'start' | 'respawn' | 'teleporter' | 'violation',
    overrunMeters?: number,
    marker?: Vector,
  ): void;
}
