import { GhostlineRacer } from '../data/ghostline_racer';
import { _ReplayScene } from '../replay/replay_scene';
import { _ReplayView } from '../replay/replay_view';
import { _RunSource } from '../replay/run_source';
import { _RunFile } from '../runs/run_file';
import { _Finder } from '../scene/finder';
import { GhostlineClient } from './ghostline_client';
import { GhostlineRun } from './ghostline_run';

export namespace GhostlineReplay {
  /** Where [member run] comes from. */
  export enum Source {
    /** The game sets it. */
    GIVEN,
    /** The server's run behind this player's best time, on the client's course and class. */
    PERSONAL_BEST,
    /** The server's run behind the best time of all. */
    RECORD,
  }
}

/**
 * Shows a [GhostlineRun] as a ghost.
 *
 * Beside a [GhostlineClient], the ghost sets off with the player in every race, with no delay. With [method play],
 * [method pause] and [method seek] it runs by itself and needs no server, and the course's movers follow it.
 */
@icon('../icons/replay.svg')
export class GhostlineReplay extends Node {
  /** A node now shows the run. The replay moves it and frees it. */
  ghost_added = gd.signal<[ghost: Node]>();
  /** [member source] has brought another [member run], which is null if there is none. */
  run_changed = gd.signal();
  /** The player passed a gate, this many seconds later than the run did. Below 0 the player leads. The index is as in [signal GhostlineClient.checkpoint_passed]. */
  split_compared = gd.signal<[index: int, seconds: float]>();
  /** [method play] has reached the end of the run. */
  finished = gd.signal();

  /** Anything but GIVEN fetches [member run] over the client's connection, and again when a race has changed it. */
  @exports source: GhostlineReplay.Source = GhostlineReplay.Source.GIVEN;
  /** The run to show. It may be set or replaced at any time. */
  @exports run: GhostlineRun | null = null;
  /** Keeps in step with the client's races, and shows nothing between them. [method play], [method pause] and [method seek] turn it off. */
  @exports follows_race: boolean = true;
  /** Gives the races, the course and the ghost's look. If unset, the nearest one in the tree is used, if there is one. */
  @exports client: GhostlineClient | null = null;
  /** The node that the ghost is a copy of. If unset, it is the client's racer. */
  @exports racer: Node | null = null;
  /** What the ghost looks like. If unset, it looks as the client's ghosts do. */
  @exports ghost_scene: PackedScene | null = null;
  /** How opaque the ghost is, from 0 to 1. Below 0, it is as the client's ghosts. */
  @export_range(-1.0, 1.0, 0.01) ghost_opacity: float = -1.0;
  /** The name above the ghost, such as "Your best". If empty, it is the run's [member GhostlineRun.racer_name]. */
  @exports ghost_name: string = '';

  // Made here and driven by signals, so that a script that extends this class may have its own _init and _ready.
  private _source: _RunSource = new _RunSource();
  _around: _ReplayScene = new _ReplayScene(this);
  _view: _ReplayView = this._make_view();
  private _time: float = 0.0;
  private _is_playing: boolean = false;
  private _has_movers: boolean = false;
  private _checked_run: GhostlineRun | null = null;

  /** Runs on from [method get_time], or after the end from the start. */
  play(): void {
    this.seek(this._time >= this.get_length() ? 0.0 : this._time);
    this._is_playing = true;
  }

  /** Holds the ghost, its animation and the course's movers. */
  pause(): void {
    this.seek(this._time);
    this._is_playing = false;
  }

  /** Goes to this many seconds from the start, and plays on if it was playing. */
  seek(seconds: float): void {
    this.follows_race = false;
    this._has_movers = true;
    this._time = is_nan(seconds) ? 0.0 : clampf(seconds, 0.0, this.get_length());
  }

  /** Whether it runs by itself now. */
  is_playing(): boolean {
    return this._is_playing && !this.follows_race;
  }

  /** The seconds from the start that the ghost shows. */
  get_time(): float {
    return this._time;
  }

  /** How many seconds the run takes to play, or 0 with none. */
  get_length(): float {
    if (this.run === null || this.run._file.states.is_empty()) return 0.0;
    return this.run._file.states[this.run._file.states.size() - 1].sim;
  }

  /** The node that shows the run, for a camera to follow. It is null while there is none. */
  get_ghost(): Node | null {
    return this._view.stage.node_of(_ReplayView.GHOST_ID);
  }

  private _make_view(): _ReplayView {
    const view = new _ReplayView();
    view.stage.ghost_added.connect((_id: int, ghost: Node) => this.ghost_added.emit(ghost));
    this._source.found.connect(this._on_found);
    this._around.checkpoint_passed.connect(this._on_checkpoint);
    this.add_child(view.stage, false, Node.INTERNAL_MODE_BACK);
    this.add_to_group(_Finder.REPLAYS);
    this.tree_entered.connect(this._on_entered);
    this.tree_exiting.connect(this._on_exiting);
    return view;
  }

  private _on_entered(): void {
    this.get_tree().process_frame.connect(this._on_frame);
    this.get_tree().physics_frame.connect(this._on_step);
  }

  private _on_exiting(): void {
    this.get_tree().process_frame.disconnect(this._on_frame);
    this.get_tree().physics_frame.disconnect(this._on_step);
    this._around.leave();
    this._view.hide();
  }

  private _on_found(file: _RunFile | null): void {
    if (file === null && this.run === null) return;
    this.run = file === null ? null : new GhostlineRun();
    if (file !== null && this.run !== null) this.run._take(file);
    this.run_changed.emit();
  }

  private _on_checkpoint(index: int, time: float, passed: int): void {
    if (this.follows_race && this.run !== null && passed <= this.run.splits.size())
      this.split_compared.emit(index, time - this.run.splits[passed - 1]);
  }

  private _on_step(): void {
    if (this.follows_race || !this._has_movers || !this.is_inside_tree() || !this.can_process()) return;
    this._around.look_around(this.client, this.racer);
    if (this._is_playing) this._time = minf(this._time + this.get_physics_process_delta_time(), this.get_length());
    this._around.set_movers(this._time);
    if (!this._is_playing || this._time < this.get_length()) return;
    this._is_playing = false;
    this._has_movers = false;
    this._around.release_movers();
    this.finished.emit();
  }

  private _on_frame(): void {
    if (!this.is_inside_tree()) return;
    const around = this._around;
    around.look_around(this.client, this.racer);
    if (this.source === GhostlineReplay.Source.GIVEN) this._source.stop();
    else if (around.session !== null && around.binding !== null && around.course !== null) {
      const wants_record: boolean = this.source === GhostlineReplay.Source.RECORD;
      this._source.tend(
        around.session,
        around.binding.course_instance,
        around.binding.client.racer_class,
        wants_record,
      );
    }
    let sim: float = this._time;
    if (this.follows_race) {
      around.release_movers();
      sim = around.session !== null && around.is_race_on() ? around.session.race.sim : 0.0;
      this._time = minf(sim, this.get_length());
    }
    const is_due: boolean = !this.follows_race || (around.is_race_on() && !this._is_shown_by_another());
    if (this.run !== null && !this.run._file.states.is_empty() && is_due) this._draw_run(this.run, sim);
    else this._view.hide();
  }

  private _draw_run(shown: GhostlineRun, sim: float): void {
    const binding = this._around.binding;
    this._view.dress(this._around, this.ghost_scene);
    if (this._view.file !== shown._file) this._show_run(shown);
    const opacity: float =
      this.ghost_opacity < 0.0 && binding !== null ? binding.client.ghost_opacity : this.ghost_opacity;
    this._view.style(this.ghost_name === '' ? shown.racer_name : this.ghost_name, opacity);
    const is_held: boolean = !this.follows_race && !this._is_playing;
    this._view.hold(is_held);
    const behind: float = is_held || !this.can_process() ? 0.0 : this._around.seconds_drawn_behind();
    this._view.draw(sim - behind, this.get_process_delta_time(), this.follows_race);
  }

  private _show_run(shown: GhostlineRun): void {
    const binding = this._around.binding;
    const course = this._around.course;
    const who = new GhostlineRacer();
    who.name = shown.racer_name;
    who.data = shown.racer_data;
    who.racer_class = shown.racer_class;
    const picked = binding !== null && this.ghost_scene === null ? binding.ghost_scene_for(who) : null;
    this._view.show(shown._file, shown.racer_data, picked);
    if (shown === this._checked_run || this.source !== GhostlineReplay.Source.GIVEN || course === null) return;
    this._checked_run = shown;
    if (!shown.is_of(course.node))
      push_warning('Ghostline: this run is of another revision of the course. Check GhostlineRun.is_of() first.');
  }

  /** The player's best may be the record too, and one ghost is enough. */
  private _is_shown_by_another(): boolean {
    if (this.source === GhostlineReplay.Source.GIVEN || this.run === null) return false;
    for (const node of this.get_tree().get_nodes_in_group(_Finder.REPLAYS)) {
      const other = node as GhostlineReplay;
      if (other === this) break;
      const is_beside: boolean = other.follows_race && other._around.binding === this._around.binding;
      if (is_beside && other._view.file !== null && other._view.file.header.id === this.run.id) return true;
    }
    return false;
  }
}
