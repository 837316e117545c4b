import { _Channel } from '../channels/channel';
import { _ChannelFinder } from '../channels/channel_finder';
import { _RacerParts } from '../channels/racer_parts';
import { _Course } from '../course/course';
import { _Level } from '../course/level';
import { _State } from '../motion/state';
import { _Ghost } from './ghost';
import { _GhostFigure } from './look/ghost_figure';
import { _Mannerisms } from './look/mannerisms';
import { _RacerCopy } from './look/racer_copy';
import { _GhostClock } from './playback/ghost_clock';
import { _GhostDelay } from './playback/ghost_delay';
import { _GhostTimeline } from './playback/ghost_timeline';
import { _MoverPoses } from './playback/mover_poses';

export namespace _GhostStage {
  /** A ghost's first frame makes its translucent materials. */
  export const SHOWN_A_FRAME: int = 2;
  export const COPYING_USEC: int = 2000;
}

/** Holds the ghosts of one client, and draws them once a frame. */
export class _GhostStage extends Node {
  /** The node is in the tree and in its place. */
  ghost_added = gd.signal<[id: int, node: Node]>();
  ghost_removed = gd.signal<[id: int]>();

  /** Counts where the racer that the stage is given is its model. */
  parts: _RacerParts | null = null;
  /** How far a model stands above the body whose positions the states carry. */
  lift_meters: float = 0.0;

  private _opacity: float = -1.0;
  private _racer: Node | null = null;
  private _ghost_scene: PackedScene | null = null;
  private _synced_properties: Array<unknown> = [];
  private _flat: boolean = false;
  private _pixels_per_meter: float = 100.0;
  private _movers: _MoverPoses = new _MoverPoses();

  /** The default ghost and the racer's channels. They are worked out once for all ghosts. */
  private _racer_copy: _RacerCopy | null = null;
  private _channels: _Channel[] = [];
  /** Which racer the present figures were made for. */
  private _model: string = '';

  private _cast: _Ghost[] = [];
  private _by_id: Dictionary = {};
  private _mannerisms: _Mannerisms = new _Mannerisms(null);
  private _has_bots: boolean = false;
  /** Name, away and bot, by id. */
  private _infos: Dictionary = {};
  /** By id: each racer's data, and the scene that the game picked for it, if it did. */
  private _data: Dictionary = {};
  private _picked: Dictionary = {};
  private _clock: _GhostClock = new _GhostClock();
  private _drawn_time: float = -INF;

  constructor() {
    this.set_meta(_Level.GHOST_KEY, true);
  }

  _notification(what: int): void {
    // Figures that stand in another viewport are not freed with the stage.
    if (what !== GodotObject.NOTIFICATION_PREDELETE) return;
    for (const ghost of this._cast) {
      if (ghost.figure !== null && is_instance_valid(ghost.figure.node)) ghost.figure.node.queue_free();
    }
  }

  /** Call it again when any of these changes. The racer may be null until it spawns. */
  configure(
    racer: Node | null,
    course: _Course | null,
    ghost_scene: PackedScene | null,
    synced_properties: Array<unknown>,
  ): void {
    const restyled: boolean = ghost_scene !== this._ghost_scene;
    this._racer = racer;
    this._ghost_scene = ghost_scene;
    this._synced_properties = synced_properties;
    this._movers.course = course;
    if (course !== null) {
      this._pixels_per_meter = course.node.pixels_per_meter;
      this._flat = course.is_2d();
    }
    if (racer === null && !restyled) return;

    if (racer !== null) this._flat = racer instanceof Node2D;
    this._channels = new _ChannelFinder(racer, synced_properties, this.parts).channels;
    // A scene that is reloaded brings a new racer of the same make, and the ghosts stay as they are.
    const model: string = racer === null ? '' : `${racer.get_class()} ${racer.scene_file_path}`;
    const remodelled: boolean = model !== this._model && ghost_scene === null;
    if (model !== this._model) this._mannerisms = new _Mannerisms(racer);
    this._model = model;
    this._racer_copy = null;
    for (const ghost of this._cast.duplicate()) {
      if (restyled || remodelled) this._remove_figure(ghost);
      else ghost.rebind(this._channels);
      this._describe(ghost);
    }
  }

  set_opacity(opacity: float): void {
    this._opacity = opacity;
    for (const ghost of this._cast) {
      if (ghost.figure !== null) ghost.figure.set_opacity(opacity);
    }
  }

  set_cast(ids: Array<unknown>): void {
    const before: _Ghost[] = this._cast;
    const cast: _Ghost[] = [];
    const by_id: Dictionary = {};
    for (const entry of ids) {
      const id: int = entry as int;
      if (by_id.has(id)) continue;
      const ghost: _Ghost = this._by_id.has(id) ? (this._by_id.get(id) as _Ghost) : this._new_ghost(id);
      by_id.set(id, ghost);
      cast.append(ghost);
    }
    this._cast = cast;
    this._by_id = by_id;
    for (const old of before) {
      if (!by_id.has(old.id)) this._remove_figure(old);
    }
  }

  set_racer_info(id: int, racer_name: string, away: boolean, is_bot: boolean = false): void {
    this._infos.set(id, [racer_name, away, is_bot]);
    const ghost = this._ghost_of(id);
    if (ghost !== null) this._describe(ghost);
  }

  /** `picked` takes the place of the client's ghost scene. */
  set_look(id: int, data: Dictionary, picked: PackedScene | null): void {
    const ghost = this._ghost_of(id);
    const is_restyled: boolean = picked !== this._picked.get(id);
    this._data.set(id, data);
    this._picked.set(id, picked);
    if (ghost === null) return;
    if (is_restyled) this._remove_figure(ghost);
    this._describe(ghost);
    if (ghost.figure !== null && is_instance_valid(ghost.figure.node)) ghost.figure.tell('racer_data', data);
  }

  set_waiting_pose(id: int, pose: Transform3D): void {
    const ghost = this._ghost_of(id);
    if (ghost === null) return;
    ghost.waiting_pose = pose;
    ghost.has_waiting_pose = true;
  }

  /** Takes the local racer's present state, as an example for the ghosts of bots. */
  observe_racer(state: _State): void {
    if (this._has_bots) this._mannerisms.observe(state, this._channels);
  }

  cast_ids(): int[] {
    const ids: int[] = [];
    for (const ghost of this._cast) ids.append(ghost.id);
    return ids;
  }

  /** Keeps these racers' ghosts off the screen, and no others. */
  veil(ids: int[]): void {
    for (const ghost of this._cast) {
      if (ghost.figure !== null) ghost.figure.set_veiled(ids.has(ghost.id));
    }
  }

  add_state(id: int, state: _State, race_time: float): void {
    const ghost = this._ghost_of(id);
    if (ghost !== null) ghost.add_state(state, race_time);
  }

  /** Has a ghost follow a timeline that is whole, and forget the values that it has shown. */
  rewind(id: int, timeline: _GhostTimeline, has_rides: boolean): void {
    const ghost = this._ghost_of(id);
    if (ghost !== null) ghost.rewind(timeline, has_rides, this._channels);
  }

  /** For a stage with no course. 0 means 3D. */
  assume_scale(pixels_per_meter: float): void {
    if (this._movers.course !== null) return;
    this._flat = pixels_per_meter > 0.0;
    if (this._flat) this._pixels_per_meter = pixels_per_meter;
  }

  /** Ghosts are paced by `race_time`, since Godot smooths and caps its delta. */
  draw(present: float): void {
    const race_time: float = this._clock.follow(present);
    const elapsed: float = clampf(race_time - this._drawn_time, 0.0, 1.0);
    this._drawn_time = race_time;
    if (!this._cast.is_empty()) this.draw_at(race_time, elapsed);
  }

  /** For a replay, whose time may stand still or leap. `elapsed` paces the fades. */
  draw_at(race_time: float, elapsed: float): void {
    const offset: Vector3 = this._movers.course === null ? Vector3.ZERO : this._movers.course.origin.follow();
    offset.y += this.lift_meters;
    let has_built: boolean = false;
    let shown: int = 0;
    for (const ghost of this._cast) {
      if (ghost.glide.draw(race_time, offset) || (shown >= _GhostStage.SHOWN_A_FRAME && !ghost.shown)) continue;
      const need: _Ghost.Need = ghost.draw(race_time, elapsed, this._pixels_per_meter, offset);
      if (need === _Ghost.Need.SHOWING) {
        shown += 1;
        this._show(ghost);
      } else if (need === _Ghost.Need.FIGURE && !has_built) {
        // One a frame, so that a full room causes no hitch.
        has_built = true;
        this._build_figure(ghost);
      }
    }
  }

  /** Removes every ghost and forgets their names, for a new race. */
  clear(): void {
    this.set_cast([]);
    this._infos.clear();
    this._data.clear();
    this._picked.clear();
    this._has_bots = false;
    this._racer_copy = null;
    this._drawn_time = -INF;
  }

  /** How late the ghosts are drawn on average, apart from their senders' own lag. */
  delay_seconds(): float {
    if (this._cast.is_empty()) return _GhostDelay.LEAST_SECONDS;
    let sum: float = 0.0;
    for (const ghost of this._cast) sum += ghost.timeline.delay.seconds;
    return sum / this._cast.size();
  }

  /** Null until the racer's ghost is in the tree. */
  node_of(id: int): Node | null {
    const ghost = this._ghost_of(id);
    if (ghost === null || ghost.figure === null || !is_instance_valid(ghost.figure.node)) return null;
    return ghost.figure.node.is_inside_tree() ? ghost.figure.node : null;
  }

  /** Of the state that is being drawn, or 0. */
  racer_state_of(id: int): int {
    const ghost = this._ghost_of(id);
    return ghost === null ? 0 : ghost.racer_state;
  }

  private _ghost_of(id: int): _Ghost | null {
    return gd.as(this._by_id.get(id), _Ghost);
  }

  private _new_ghost(id: int): _Ghost {
    const ghost = new _Ghost(id, this._movers);
    this._describe(ghost);
    return ghost;
  }

  private _describe(ghost: _Ghost): void {
    const info: Array<unknown> = this._infos.get(ghost.id, ['', false, false]) as Array<unknown>;
    ghost.describe(info[0] as string, info[1] as boolean);
    // A game's own ghost scene need not face as its racer does, unless physics turns both.
    const is_copy: boolean = this._ghost_scene === null && this._picked.get(ghost.id) === null;
    const is_like_racer: boolean = is_copy || this._model.begins_with('VehicleBody3D');
    ghost.mannerisms = info[2] === true && is_like_racer ? this._mannerisms : null;
    if (ghost.mannerisms !== null) this._has_bots = true;
  }

  private _build_figure(ghost: _Ghost): void {
    this._remove_figure(ghost);
    const racer = is_instance_valid(this._racer) ? this._racer : null;
    const usec: int = Time.get_ticks_usec() + _GhostStage.COPYING_USEC;
    if (this._racer_copy === null || this._racer_copy.has_failed()) {
      if (racer === null) this._model = '';
      this._channels = new _ChannelFinder(racer, this._synced_properties, this.parts).channels;
      this._racer_copy = new _RacerCopy(this._ghost_scene === null ? racer : null, this._flat);
    }
    const is_copied: boolean = this._racer_copy.scene !== null;
    this._racer_copy.go_on(usec);
    if (!is_copied && Time.get_ticks_usec() >= usec) return;
    let node = this._instantiate(this._picked.get(ghost.id) as PackedScene | null);
    if (node === null) node = this._instantiate_ghost_scene();
    const is_default: boolean = node === null;
    if (node === null && this._racer_copy.scene !== null) node = this._racer_copy.scene.instantiate();
    if (node === null) return;
    const figure = new _GhostFigure(node, is_default);
    figure.set_opacity(this._opacity);
    node.name = `Ghost${ghost.id}`;
    node.set('visible', false);
    figure.tell('racer_data', this._data.get(ghost.id, {}));
    this._home_for(racer).add_child(node, true);
    ghost.wear(figure, this._channels);
  }

  private _instantiate(scene: PackedScene | null): Node | null {
    if (scene === null) return null;
    const node = scene.can_instantiate() ? scene.instantiate() : null;
    if (node !== null && node.is_class(this._flat ? 'Node2D' : 'Node3D')) return node;
    if (node !== null) node.free();
    push_warning(
      'Ghostline: the root of ghost_scene must be a Node3D, or a Node2D in 2D. Ghosts use the default look.',
    );
    return null;
  }

  private _instantiate_ghost_scene(): Node | null {
    const node = this._instantiate(this._ghost_scene);
    if (node !== null || this._ghost_scene === null) return node;
    this._ghost_scene = null;
    this._racer_copy = new _RacerCopy(is_instance_valid(this._racer) ? this._racer : null, this._flat);
    return null;
  }

  /** Ghosts belong in the racer's world, which in split screen need not be the client's. */
  private _home_for(racer: Node | null): Node {
    if (racer === null || !racer.is_inside_tree() || !this.is_inside_tree()) return this;
    const layer = racer instanceof CanvasItem ? racer.get_canvas_layer_node() : null;
    if (layer !== null) return layer;
    const viewport = racer.get_viewport();
    let above = this.get_parent();
    while (above !== null && !(above instanceof Viewport) && !(this._flat && above instanceof CanvasLayer)) {
      above = above.get_parent();
    }
    if (viewport === null || above === viewport) return this;
    return viewport;
  }

  private _show(ghost: _Ghost): void {
    const figure = ghost.figure;
    // A listener may have changed the cast while it was being drawn.
    if (figure === null) return;
    ghost.shown = true;
    figure.node.set('visible', true);
    this.ghost_added.emit(ghost.id, figure.node);
  }

  private _remove_figure(ghost: _Ghost): void {
    const figure = ghost.figure;
    const was_shown: boolean = ghost.shown;
    ghost.glide.stop();
    ghost.figure = null;
    ghost.shown = false;
    if (figure !== null && is_instance_valid(figure.node)) figure.node.queue_free();
    if (was_shown) this.ghost_removed.emit(ghost.id);
  }
}
