import { _Arc } from '../../motion/arc';
import { _State } from '../../motion/state';
import { _GhostDelay } from './ghost_delay';
import { _GhostForecast } from './ghost_forecast';

export namespace _GhostTimeline {
  export const EXTRAPOLATION_SECONDS: float = 0.25;
  export const LONG_GAP_SECONDS: float = 1.0;
  /** A moving racer's states lie closer than this, unless some were lost. */
  export const LOSS_SECONDS: float = 0.16;
  export const MAX_STATES: int = 256;
  export const GENTLE_SLOWING: float = 0.05;
  export const GENTLE_SPEEDING: float = 0.03;
  export const GENTLE_ERROR_SECONDS: float = 0.08;
  // Catching up leaves this much of the known path ahead of the playhead.
  export const RESERVE_SECONDS: float = 0.15;
  export const SLOWEST_PACE: float = 0.6;
  export const FASTEST_PACE: float = 1.5;
  export const PACE_CHANGE_PER_SECOND: float = 3.0;
  // A wrong guess is worked off at this share of the ghost's speed, so that it never shows as a step back.
  export const MENDING_SHARE: float = 0.3;
  export const MENDING_SPEED: float = 1.5;
  export const MAX_MENDING_SECONDS: float = 1.5;
}

/** Plays one racer's states back at a steady pace, however they arrive. Its playhead is in the sender's sim. */
export class _GhostTimeline extends RefCounted {
  delay: _GhostDelay = new _GhostDelay();
  /** The last state at or before the playhead, and all later ones. */
  states: _State[] = [];
  /** The values of the states that the playhead has come up to. The caller empties it. */
  due_values: PackedByteArray[] = [];

  /** What to draw, once `advance` has returned true. */
  position: Vector3 = Vector3.ZERO;
  rotation: Quaternion = Quaternion.IDENTITY;
  playhead: float = -INF;
  /** The states on both sides of the playhead. They are the same one when no path leads on. */
  from: _State = new _State();
  to: _State = this.from;
  /** In this frame the playhead only went on along its arc: nothing but the pose has changed. */
  is_coasting: boolean = false;
  /** The playhead is held for want of states. */
  starved: boolean = false;
  /** How many times the ghost has been moved with no path between, and how many of those skipped a gap. */
  breaks: int = 0;
  skips: int = 0;

  private _arc: _Arc = new _Arc();
  /** Seconds of sim for each second of the race clock. */
  private _pace: float = 1.0;
  /** The playhead keeps its pace up to this sim. Steering a ghost that is on time once a state is enough. */
  private _coasts_until: float = -INF;
  private _forecast: _GhostForecast = new _GhostForecast();
  private _drawn_time: float = -INF;
  private _newest_sim: float = -INF;
  private _valued_sim: float = -INF;
  /** The playhead at which `from` and `to` move on. */
  private _reseat_at: float = -INF;
  /** The playhead can go this far on what is known. */
  private _reach: float = -INF;
  private _path_changed: boolean = false;
  /** What is left of a wrong guess. */
  private _error: Vector3 = Vector3.ZERO;
  /** By how much the sim that is drawn should trail the race clock. */
  private _behind_seconds: float = _GhostDelay.FIRST_SECONDS;

  /** Takes a state, which may be doubled, late or out of order. Returns whether the present arc has changed. */
  add_state(state: _State, race_time: float): boolean {
    let index: int = this.states.size();
    while (index > 0 && this.states[index - 1].sim > state.sim) index -= 1;
    if (index > 0 ? this.states[index - 1].sim === state.sim : this.playhead > -INF) return false;

    if (state.sim > this._newest_sim) {
      // Up to the last frame only: a freeze on this side is no fault of the link.
      const awaited: boolean = index > 0 && !this.states[index - 1].resting;
      this.delay.note_arrival(state, race_time, awaited ? this._drawn_time - this._newest_sim : 0.0);
      this._newest_sim = state.sim;
      this._behind_seconds = state.lag + this.delay.seconds;
    }
    this.states.insert(index, state);
    if (index <= 1) this._path_changed = true;
    if (this.states.size() > _GhostTimeline.MAX_STATES) {
      this._collect_values(this.states[1]);
      this.states.remove_at(1);
      this._path_changed = true;
    }
    if (this._path_changed) this._coasts_until = -INF;
    return this._path_changed;
  }

  /** Moves the playhead on to a new frame. False while there is nothing to draw yet. */
  advance(race_time: float): boolean {
    const elapsed: float = maxf(race_time - this._drawn_time, 0.0);
    const coasted: float = this.playhead + elapsed * this._pace;
    this._drawn_time = race_time;
    this.is_coasting = coasted < this._coasts_until;
    if (this.is_coasting) this.playhead = coasted;
    else if (!this._steer(race_time - this._behind_seconds, elapsed)) return false;

    if (this.to !== this.from) {
      this.position = this._arc.position_at(this.playhead);
      this.rotation = this._arc.rotation_at(this.playhead);
    } else {
      this.position = this._guessed_position();
      this.rotation = this.from.rotation;
    }
    if (this._error !== Vector3.ZERO) {
      this._error = this._error.move_toward(Vector3.ZERO, this._mending_speed() * elapsed);
      this.position = gd.ops.add(this.position, this._error);
    }
    return true;
  }

  /** For how much race time the playhead will only go on along an arc with no bounce in it. Negative if it will not. */
  seconds_of_plain_coasting(): float {
    return this._arc.has_bounce() ? -1.0 : (this._coasts_until - this.playhead) / this._pace;
  }

  /** Takes the frames of such coasting that were drawn without it. */
  coast_to(race_time: float): void {
    this.playhead += (race_time - this._drawn_time) * this._pace;
    this._drawn_time = race_time;
  }

  bend(): Vector3 {
    return this._arc.bend;
  }

  /** How far the playhead is from `from` to `to`. */
  share(): float {
    return this.to === this.from ? 0.0 : (this.playhead - this.from.sim) / (this.to.sim - this.from.sim);
  }

  /** Moves the playhead towards the `wanted` sim. False while that is before the first state. */
  private _steer(wanted: float, elapsed: float): boolean {
    if (this.playhead === -INF) {
      if (this.states.is_empty() || wanted < this.states[0].sim) return false;
      this._forecast.start_at(this.states[0]);
      this._skip_to(minf(wanted, this._newest_sim));
    } else {
      if (this._path_changed) this._mend();
      this._play(wanted, elapsed);
    }
    const is_on_time: boolean = absf(wanted - this.playhead) <= _GhostTimeline.GENTLE_ERROR_SECONDS;
    const is_gentle: boolean = absf(this._pace - 1.0) <= _GhostTimeline.GENTLE_SLOWING + 0.001;
    const is_on_arc: boolean = this.to !== this.from && !this.from.resting && this._error === Vector3.ZERO;
    this._coasts_until = is_on_time && is_gentle && is_on_arc ? this._reseat_at : -INF;
    return true;
  }

  private _play(wanted: float, elapsed: float): void {
    if (this.from.resting) this._pass_rest(wanted - elapsed);
    const present: float = minf(wanted, this._newest_sim);
    if (present - this.playhead - elapsed > _GhostTimeline.LONG_GAP_SECONDS || this._reach < this._reseat_at) {
      if (this._skip_gap(present)) return;
    }

    const error: float = wanted - elapsed - this.playhead;
    const ahead: float = this._newest_sim - this.playhead;
    let pace: float = 1.0 + clampf(error, -_GhostTimeline.GENTLE_SLOWING, _GhostTimeline.GENTLE_SPEEDING);
    if (ahead < 0.0) pace = minf(pace, 1.1 + 2.0 * ahead);
    else if (error > _GhostTimeline.GENTLE_ERROR_SECONDS) {
      const spare: float = minf(error - _GhostTimeline.GENTLE_ERROR_SECONDS, ahead - _GhostTimeline.RESERVE_SECONDS);
      pace += 2.0 * maxf(spare, 0.0);
    }
    if (error < -0.5) pace = minf(pace, 1.45 + error);
    pace = clampf(pace, _GhostTimeline.SLOWEST_PACE, _GhostTimeline.FASTEST_PACE);
    this._pace = move_toward(this._pace, pace, elapsed * _GhostTimeline.PACE_CHANGE_PER_SECOND);

    // Over a long frame, the pace must not carry the playhead past where it is wanted.
    const gain: float = (this._pace - 1.0) * minf(elapsed, 0.2);
    const target: float = this.playhead + elapsed + gain;
    while (target >= this._reseat_at && this._reach >= this._reseat_at) {
      this.playhead = this._reseat_at;
      this._reseat();
    }
    this.playhead = maxf(minf(target, this._reach), this.playhead);
    this.starved = target > this._reach && !this.from.resting;
  }

  /** Time at rest can be skipped unseen. */
  private _pass_rest(wanted: float): void {
    while (this.from.resting && this.states.size() > 1 && this.states[1].resting && this.playhead < wanted) {
      this.playhead = minf(wanted, this.states[1].sim);
      if (this.playhead >= this._reseat_at) this._reseat();
    }
  }

  /** Goes to the present, unless that lies in a stretch whose states never came. */
  private _skip_gap(present: float): boolean {
    if (this.states.size() < 2 || present < this.states[1].sim) return false;
    this._skip_to(present);
    return true;
  }

  private _skip_to(sim: float): void {
    this.playhead = sim;
    this._reseat();
    this._error = Vector3.ZERO;
    this._pace = 1.0;
    this.starved = false;
    this.breaks += 1;
    this.skips += 1;
  }

  /** A state has changed the path under the playhead. The ghost stays where it is, and drifts onto the new one. */
  private _mend(): void {
    const breaks: int = this.breaks;
    const shown: Vector3 = gd.ops.add(this._path_position(), this._error);
    this._reseat();
    if (this.breaks !== breaks) return;
    this._error = gd.ops.sub(shown, this._path_position());
    if (this._error.length() > this._mending_speed() * _GhostTimeline.MAX_MENDING_SECONDS) this._skip_to(this.playhead);
  }

  private _mending_speed(): float {
    const speed: float = Vector2(this.to.velocity.x, this.to.velocity.z).length();
    const level_speed: float = speed > 0.1 ? speed * _GhostTimeline.MENDING_SHARE : _GhostTimeline.MENDING_SPEED;
    return maxf(level_speed, absf(this._error.y) * 12.0);
  }

  /** Finds the states on both sides of the playhead. */
  private _reseat(): void {
    this._path_changed = false;
    while (this.states.size() > 1 && this.states[1].sim <= this.playhead) {
      const passed: _State = this.states.pop_front();
      const reached: _State = this.states[0];
      if (passed === this.from && reached === this.to) {
        this._forecast.learn(passed, reached, this._arc.bend);
        continue;
      }
      this._collect_values(passed);
      if (!_Arc.is_cut(passed, reached)) {
        this._arc.join(passed, reached);
        this._forecast.learn(passed, reached, this._arc.bend);
        continue;
      }
      this._forecast.start_at(reached);
      this._error = Vector3.ZERO;
      this.breaks += 1;
    }
    const from: _State = this.states[0];
    if (from !== this.to) this._collect_values(from);
    this.from = from;
    this.to = from;
    this._reseat_at = INF;
    this._reach = from.resting ? from.sim : from.sim + _GhostTimeline.EXTRAPOLATION_SECONDS;
    if (this.states.size() === 1) return;

    const next: _State = this.states[1];
    this._reseat_at = next.sim;
    const gap_seconds: float = from.resting ? 0.0 : this._reseat_at - from.sim;
    if (gap_seconds > _GhostTimeline.LONG_GAP_SECONDS) return;
    this._reach = INF;
    if (_Arc.is_cut(from, next)) return;
    this.to = next;
    this._arc.join(from, next);
    if (gap_seconds > _GhostTimeline.LOSS_SECONDS) this._forecast.fill_gap(this._arc, from, next);
    if (!next.game_values.is_empty()) this._collect_values(next);
  }

  private _collect_values(state: _State): void {
    if (state.sim <= this._valued_sim || state.game_values.is_empty()) return;
    this._valued_sim = state.sim;
    if (this.due_values.size() < _GhostTimeline.MAX_STATES) this.due_values.append(state.game_values);
  }

  private _path_position(): Vector3 {
    return this.to !== this.from ? this._arc.position_at(this.playhead) : this._guessed_position();
  }

  /** Where the ghost is while no arc leads on from `from`. */
  private _guessed_position(): Vector3 {
    const seconds: float = minf(this.playhead - this.from.sim, _GhostTimeline.EXTRAPOLATION_SECONDS);
    return this.from.resting ? this.from.position : this._forecast.position_after(this.from, seconds);
  }
}
