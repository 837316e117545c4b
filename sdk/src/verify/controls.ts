import { _ActionPlayer } from './action_player';
import { _TrackCursor } from './track_cursor';

export namespace _Controls {
  /** Timers may run on in a pause, so inputs cannot ask for more of it than a racer has by the default stall credit. */
  export const MOST_REST_SECONDS: float = 3.0;

  export enum Rest {
    NONE,
    REWOUND,
    PREPARED,
  }
}

/**
 * Plays a run's actions and pauses. After the countdown, the steps of a pause are not in the run, and `Input` shows a
 * change as "just" in the next step alone. So where a pause has hidden a change, or used it up, the game rests for it.
 */
export class _Controls extends RefCounted {
  private rest: _Controls.Rest = _Controls.Rest.NONE;
  private actions: _ActionPlayer[] = [];
  private countdown_steps: int;
  private countdown_pauses: _TrackCursor;
  private is_countdown_paused: boolean = false;
  private step: int = 0;
  private rested_steps: int = 0;

  /** `job` is the verifier's. */
  constructor(job: Dictionary) {
    this.countdown_steps = int(job.get('countdownSteps') as float);
    this.countdown_pauses = new _TrackCursor(job.get('paused') as Dictionary);
  }

  add(recorded: Dictionary): void {
    this.actions.append(new _ActionPlayer(recorded, this.actions.size()));
  }

  /** When the step before `next_step` is over. */
  prepare(next_step: int): void {
    this.step = next_step;
    for (const action of this.actions) action.prepare(next_step);
  }

  /** As a physics step begins. Returns whether it is the prepared one, and not one of a pause. */
  begin_step(tree: SceneTree): boolean {
    this.follow_countdown_pause(tree);
    if (this.rest === _Controls.Rest.REWOUND) {
      this.prepare(this.step);
      this.rest = _Controls.Rest.PREPARED;
    } else if (this.rest === _Controls.Rest.PREPARED) {
      this.rest = _Controls.Rest.NONE;
      tree.paused = false;
    } else if (!tree.paused && this.needs_rest()) {
      for (const action of this.actions) action.rewind();
      this.rest = _Controls.Rest.REWOUND;
      tree.paused = true;
    }
    if (this.is_resting()) this.rested_steps += 1;
    if (this.is_resting() || (tree.paused && this.step >= this.countdown_steps)) return false;
    for (const action of this.actions) action.settle();
    return true;
  }

  is_resting(): boolean {
    return this.rest !== _Controls.Rest.NONE;
  }

  private follow_countdown_pause(tree: SceneTree): void {
    const is_paused: boolean = this.step < this.countdown_steps && this.countdown_pauses.at(this.step) > 0.0;
    if (is_paused !== this.is_countdown_paused) tree.paused = is_paused;
    this.is_countdown_paused = is_paused;
  }

  private needs_rest(): boolean {
    if (this.rested_steps >= _Controls.MOST_REST_SECONDS * Engine.physics_ticks_per_second) return false;
    for (const action of this.actions) {
      if (action.needs_rewind()) return true;
    }
    return false;
  }
}
