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
  /** What a ghost asks of its stage after a frame. */
  export enum Need {
    NOTHING,
    FIGURE,
    SHOWING,
  }
}

/** Another racer as this client shows it: a timeline, and the figure that follows it. */
export class _Ghost extends RefCounted {
  id: int;
  timeline: _GhostTimeline = new _GhostTimeline();
  /** It draws the frames that it can, and `draw` the others. */
  glide: _GhostGlide = new _GhostGlide();
  figure: _GhostFigure | null = null;
  /** The figure has been posed and the game told of it. */
  shown: boolean = false;
  racer_state: int = 0;
  /** Set for a bot, whose states say nothing of its looks. */
  mannerisms: _Mannerisms | null = null;
  /** Its slot on the grid, where it stands until it has a state to show. */
  waiting_pose: Transform3D = Transform3D.IDENTITY;
  has_waiting_pose: boolean = false;

  private _racer_name: string = '';
  private _away: boolean = false;
  private _movers: _MoverPoses;
  private _ride: _GhostRide = new _GhostRide();
  private _ghost_values: _GhostValues = new _GhostValues();
  /** Up to this sim, there are states on a mover. */
  private _rides_until: float = -INF;
  /** No fade or blend is under way, so the look can only change with a new state. */
  private _is_settled: boolean = false;
  private _presence: float = 0.0;
  private _skips: int = 0;
  private _acted: _State | null = null;
  private _cue: int = -1;
  private _bot_turn: Quaternion = Quaternion.IDENTITY;

  constructor(racer_id: int, movers: _MoverPoses) {
    this.id = racer_id;
    this._movers = movers;
  }

  describe(racer_name: string, away: boolean): void {
    this._racer_name = racer_name;
    this._away = away;
    this.glide.stop();
    this._is_settled = false;
    if (this.figure !== null && is_instance_valid(this.figure.node)) this.figure.describe(racer_name, away);
  }

  wear(new_figure: _GhostFigure, racer_channels: _Channel[]): void {
    this.figure = new_figure;
    this._presence = 0.0;
    this._is_settled = false;
    this._ghost_values.bind(new_figure.node, racer_channels);
    new_figure.describe(this._racer_name, this._away);
    new_figure.tell('racer_state', this.racer_state);
  }

  rebind(racer_channels: _Channel[]): void {
    if (this.figure !== null && is_instance_valid(this.figure.node))
      this._ghost_values.bind(this.figure.node, racer_channels);
  }

  rewind(whole: _GhostTimeline, has_rides: boolean, racer_channels: _Channel[]): void {
    this.glide.stop();
    this.timeline = whole;
    this._rides_until = has_rides ? INF : -INF;
    this._ghost_values = new _GhostValues();
    this.rebind(racer_channels);
  }

  add_state(state: _State, race_time: float): void {
    if (state.mover_index >= 0) this._rides_until = maxf(this._rides_until, state.sim);
    this.glide.catch_up();
    if (this.timeline.add_state(state, race_time) || state.mover_index >= 0) this.glide.stop();
  }

  /** Poses the figure for this frame, once the racer has a state to show. `offset` leads from the course to the scene. */
  draw(race_time: float, elapsed: float, pixels_per_meter: float, offset: Vector3): _Ghost.Need {
    this.glide.stop();
    if (this.figure === null) return _Ghost.Need.FIGURE;
    if (!this.timeline.advance(race_time)) return this._wait(this.figure, elapsed, pixels_per_meter, offset);
    let position: Vector3 = this.timeline.position;
    let rotation: Quaternion = this.timeline.rotation;
    let rides: boolean = false;
    if (this.mannerisms !== null) {
      if (this.timeline.from !== this._acted) this._act(this.mannerisms, this.timeline.from, race_time);
      rotation = gd.ops.mul(rotation, this._bot_turn);
    } else if (this._rides_until > -INF && (this._ride.active || this.timeline.from.sim <= this._rides_until)) {
      rides = true;
      // While a scene reloads there are no movers, and the shift stays as it is.
      const course = this._movers.course;
      if (course !== null && is_instance_valid(course.node)) this._ride.follow(this.timeline, this._movers, elapsed);
      position = gd.ops.add(position, this._ride.shift);
      rotation = gd.ops.mul(this._ride.turn, rotation);
    }
    if (!this.figure.place(gd.ops.add(position, offset), rotation, pixels_per_meter)) return _Ghost.Need.FIGURE;
    if (!this._is_settled || !this.timeline.is_coasting) this._update_look(this.figure, race_time, elapsed);
    if (this._is_settled && !rides && this.figure.spatial !== null) {
      const turn: Quaternion = this.mannerisms === null ? Quaternion.IDENTITY : this._bot_turn;
      this.glide.start(this.timeline, race_time, this.figure.spatial, turn);
    }
    return this.shown ? _Ghost.Need.NOTHING : _Ghost.Need.SHOWING;
  }

  private _wait(worn: _GhostFigure, elapsed: float, pixels_per_meter: float, offset: Vector3): _Ghost.Need {
    if (!this.has_waiting_pose) return _Ghost.Need.NOTHING;
    const pose: Transform3D = this.waiting_pose.translated(offset);
    if (!worn.place(pose.origin, pose.basis.get_rotation_quaternion(), pixels_per_meter)) return _Ghost.Need.FIGURE;
    // Its first state is a skip, and leads on from here with no fade.
    this._skips = 0;
    this._fade(worn, elapsed);
    this._skips = 1;
    return this.shown ? _Ghost.Need.NOTHING : _Ghost.Need.SHOWING;
  }

  private _update_look(worn: _GhostFigure, race_time: float, elapsed: float): void {
    const line: _GhostTimeline = this.timeline;
    if (line.from.racer_state !== this.racer_state) {
      this.racer_state = line.from.racer_state;
      worn.tell('racer_state', this.racer_state);
    }
    if (!line.due_values.is_empty()) {
      for (const due of line.due_values) this._ghost_values.apply(due, race_time);
      line.due_values.clear();
    }
    const is_blending: boolean = this._ghost_values.is_blending;
    const is_fading: boolean = this._presence < 1.0 || line.starved || this._away || line.skips !== this._skips;
    this._is_settled = !is_blending && !is_fading;
    if (is_blending) this._ghost_values.blend(elapsed);
    if (is_fading) this._fade(worn, elapsed);
  }

  private _act(example: _Mannerisms, state: _State, race_time: float): void {
    this._acted = state;
    this._is_settled = false;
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
