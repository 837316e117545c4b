import { _GhostTimeline } from '../ghosts/playback/ghost_timeline';
import { _Arc } from '../motion/arc';
import { _State } from '../motion/state';

export namespace _RunTimeline {
  /** Every channel is sent again within this time, so the states of so long ago say all of a look. */
  export const LOOK_BACK_SECONDS: float = 4.0;
  /** Enough to see the next landing on a mover. */
  export const STATES_AHEAD: int = 12;
}

/** A ghost's timeline whose states are all known, so that it shows any sim at once, with no delay and no guess. */
export class _RunTimeline extends _GhostTimeline {
  /** Past the last state, the ghost grows faint. */
  fades_at_end: boolean = false;
  private all: _State[];
  private index: int = -1;
  private way: _Arc = new _Arc();

  constructor(run_states: _State[]) {
    this.all = run_states;
  }

  /** Whether going to `sim` skips some of the run, or goes back in it. */
  is_leap(sim: float): boolean {
    if (this.index < 0 || (this.index > 0 && sim < this.from.sim)) return true;
    return minf(sim, this.all[this.all.size() - 1].sim) - this.playhead > _RunTimeline.LOOK_BACK_SECONDS;
  }

  advance(sim: float): boolean {
    const before: int = this.index;
    const last: int = this.all.size() - 1;
    if (this.is_leap(sim)) {
      this.index = this.index_at(sim - _RunTimeline.LOOK_BACK_SECONDS);
      this.collect(this.index);
      this.collect(this.index + 1);
      this.breaks += 1;
    }
    while (this.index < last && this.all[this.index + 1].sim <= sim) {
      this.index += 1;
      if (_Arc.is_cut(this.all[this.index - 1], this.all[this.index])) this.breaks += 1;
      // One ahead, since a value blends in on the way to its state.
      this.collect(this.index + 1);
    }
    if (this.index !== before) this.take_seat();
    this.playhead = clampf(sim, this.all[0].sim, this.all[last].sim);
    this.starved = this.fades_at_end && sim > this.playhead;
    const is_on_arc: boolean = this.to !== this.from;
    this.position = is_on_arc ? this.way.position_at(this.playhead) : this.from.position;
    this.rotation = is_on_arc ? this.way.rotation_at(this.playhead) : this.from.rotation;
    return true;
  }

  private take_seat(): void {
    this.states = this.all.slice(this.index, this.index + _RunTimeline.STATES_AHEAD);
    this.from = this.states[0];
    this.to = this.states.size() > 1 && !_Arc.is_cut(this.from, this.states[1]) ? this.states[1] : this.from;
    if (this.to !== this.from) this.way.join(this.from, this.to);
  }

  private collect(at: int): void {
    if (at < this.all.size() && !this.all[at].game_values.is_empty()) this.due_values.append(this.all[at].game_values);
  }

  /** Of the last state at or before `sim`, or of the first. */
  private index_at(sim: float): int {
    let low: int = 0;
    let high: int = this.all.size();
    while (high - low > 1) {
      const middle: int = (low + high) >> 1;
      if (this.all[middle].sim <= sim) low = middle;
      else high = middle;
    }
    return low;
  }
}
