import { _Channel } from '../channels/channel';
import { _State } from '../motion/state';
import { _GhostFigure } from './look/ghost_figure';
import { _Mannerisms } from './look/mannerisms';
import { _GhostGlide } from './playback/ghost_glide';
import { _GhostRide } from './playback/ghost_ride';
import { _GhostTimeline } from './playback/ghost_timeline';
import { _GhostValues } from './playback/ghost_values';
import { _MoverPoses } from './playback/mover_poses';

export namespace _Ghost {
  export const STARVED_PRESENCE: float = 0.25;
  export const AWAY_PRESENCE: float = 0.35;
  export const FADE_OUT_PER_SECOND: float = 1.5;
  export const FADE_IN_PER_SECOND: float = 4.0;
}

/** Another racer as this client shows it: a timeline, and the figure that follows it. */
export class _Ghost extends RefCounted {
  id: int = 0;
  timeline: _GhostTimeline = new _GhostTimeline();
  figure: _GhostFigure | null = null;
  /** Draws the frames in which nothing but the pose changes. */
  glide: _GhostGlide = new _GhostGlide();
  /** The figure has been posed and the game told of it. */
  shown: boolean = false;
  racer_state: int = 0;
  /** Set for a bot, whose states say nothing of its looks. */
  mannerisms: _Mannerisms | null = null;

  private _racer_name: string = '';
  private _away: boolean = false;
  private _ride: _GhostRide = new _GhostRide();
  private _ghost_values: _GhostValues = new _GhostValues();
  /** Up to this sim, there are states on a mover. */
  private _rides_until: float = -INF;
  private _presence: float = 0.0;
  private _skips: int = 0;
  private _acted: _State | null = null;
  private _cue: int = -1;
  private _bot_turn: Quaternion = Quaternion.IDENTITY;

  describe(racer_name: string, away: boolean): void {
    this._racer_name = racer_name;
    this._away = away;
    this.glide.stop(this.timeline);
    if (this.figure !== null && is_instance_valid(this.figure.node)) this.figure.describe(racer_name, away);
  }

  wear(new_figure: _GhostFigure, racer_channels: _Channel[]): void {
    this.figure = new_figure;
    this._presence = 0.0;
    this.glide.carry(new_figure);
    this._ghost_values.bind(new_figure.node, racer_channels);
    new_figure.describe(this._racer_name, this._away);
    new_figure.tell('racer_state', this.racer_state);
  }

  rebind(racer_channels: _Channel[]): void {
    if (this.figure !== null && is_instance_valid(this.figure.node))
      this._ghost_values.bind(this.figure.node, racer_channels);
  }

  add_state(state: _State, race_time: float): void {
    const line: _GhostTimeline = this.timeline;
    if (state.mover_index >= 0) this._rides_until = maxf(this._rides_until, state.sim);
    line.coast_to(this.glide.drawn_time);
    line.add_state(state, race_time);
    if (state.mover_index >= 0 || !line.is_steady) this.glide.stop(line);
  }

  /** Poses the figure for a frame that the glide cannot draw. False while the racer has no state to show. */
  draw(worn: _GhostFigure, race_time: float, elapsed: float, movers: _MoverPoses, pixels_per_meter: float): boolean {
    const line: _GhostTimeline = this.timeline;
    this.glide.stop(line);
    if (!line.advance(race_time)) return false;
    let is_steady: boolean = line.is_steady;
    if (this.mannerisms !== null) {
      if (line.from !== this._acted) this._act(this.mannerisms, line.from, race_time);
      worn.place(line.position, gd.ops.mul(line.rotation, this._bot_turn), pixels_per_meter);
    } else if (this._ride.active || line.from.sim <= this._rides_until) {
      is_steady = false;
      // While a scene reloads there are no movers, and the shift stays as it is.
      if (movers.course !== null && is_instance_valid(movers.course.node)) this._ride.follow(line, movers, elapsed);
      const position: Vector3 = gd.ops.add(line.position, this._ride.shift);
      worn.place(position, gd.ops.mul(this._ride.turn, line.rotation), pixels_per_meter);
    } else worn.place(line.position, line.rotation, pixels_per_meter);

    if (line.from.racer_state !== this.racer_state) {
      this.racer_state = line.from.racer_state;
      worn.tell('racer_state', this.racer_state);
    }
    if (!line.due_values.is_empty()) {
      for (const due of line.due_values) this._ghost_values.apply(due, race_time);
      line.due_values.clear();
    }
    if (this._ghost_values.is_blending) {
      is_steady = false;
      this._ghost_values.blend(elapsed);
    }
    if (this._presence < 1.0 || line.starved || this._away || line.skips !== this._skips) this._fade(worn, elapsed);
    else if (is_steady) {
      const turn: Quaternion = this.mannerisms === null ? Quaternion.IDENTITY : this._bot_turn;
      this.glide.start(line, race_time, turn, pixels_per_meter);
    }
    return true;
  }

  private _act(example: _Mannerisms, state: _State, race_time: float): void {
    this._acted = state;
    this._bot_turn = example.turn_for(state);
    const cue: int = example.cue_for(state);
    if (cue !== this._cue) this._ghost_values.apply(example.values_for(state), race_time);
    this._cue = cue;
  }

  private _fade(worn: _GhostFigure, elapsed: float): void {
    let wanted: float = this.timeline.starved ? _Ghost.STARVED_PRESENCE : 1.0;
    if (this._away) wanted = _Ghost.AWAY_PRESENCE;
    const start: float = this.timeline.skips === this._skips ? this._presence : 0.0;
    this._skips = this.timeline.skips;
    const rate: float = wanted > start ? _Ghost.FADE_IN_PER_SECOND : _Ghost.FADE_OUT_PER_SECOND;
    const presence: float = move_toward(start, wanted, rate * minf(elapsed, 0.1));
    if (presence === this._presence && this.shown) return;
    this._presence = presence;
    worn.set_presence(presence);
  }
}
