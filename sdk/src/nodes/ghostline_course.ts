import { _Gates } from '../course/gates';
import { _Level } from '../course/level';
import { _MoverClock } from '../course/movers/mover_clock';
import { _Outline } from '../course/outline';
import { _Problems } from '../course/problems';
import { _Surfaces } from '../course/solids/surfaces';
import { _Space } from '../course/space';
import { _Editing } from '../editor/editing';
import { _BodyExtent } from '../racer/body_extent';
import { GhostlineTuning } from './ghostline_tuning';

/**
 * A course: its start, its gates and what a racer can do on it.
 *
 * The [GhostlineCheckpoint3D] or [GhostlineCheckpoint2D] nodes under it are the gates, in tree order, and the last is
 * the finish. Zones, movers and collision shapes may stand anywhere in the scene.
 */
@tool
@icon('../icons/course.svg')
export class GhostlineCourse extends Node {
  /** The [Node3D] or [Node2D] at which every racer sets off, turned as that node is. */
  @exports start: Node | null = null;

  /** How many times the gates are passed. */
  @export_range(1, 100) laps: int = 1;

  /** What a racer can do. Without one, the server reports impossible movement and punishes none. */
  @exports tuning: GhostlineTuning | null = null;

  /** The name in results and best times. If empty, the name of the scene's file. */
  @exports course_name: string = '';

  /** The seconds after which a race ends, and racers who are still out do not finish. */
  @export_range(1.0, 7200.0, 1.0, 'suffix:s') time_limit_seconds: float = 600.0;

  /** For 2D: how many pixels make a metre. Choose it so that the racer is one or two metres tall. */
  @export_range(1.0, 1000.0, 1.0, 'or_greater', 'suffix:px') pixels_per_meter: float = 100.0;

  /**
   * Whether the referee gets the scene's collision shapes, to catch jumps off thin air and paths through walls. It
   * needs a [member tuning]. Turn it off if the level is generated during the race, or its collision has no nodes.
   */
  @exports check_surfaces: boolean = true;

  private _mover_clock: _MoverClock = new _MoverClock(this);
  private _surfaces: _Surfaces = new _Surfaces(this);
  /** Where the start was when it was first seen, for a start that is the racer itself. */
  private _first_start_pose: Transform3D = Transform3D.IDENTITY;
  private _noted_start_id: int = 0;
  private _does_start_roam: boolean = false;

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) {
      this.add_to_group(_Level.COURSES);
    } else if (what === Node.NOTIFICATION_READY && Engine.is_editor_hint()) {
      _Editing.attach(this);
    } else if (what === Node.NOTIFICATION_READY) {
      this.process_physics_priority = -1000;
      this.set_physics_process(true);
      this._note_start();
      this._note_level.call_deferred();
    } else if (what === Node.NOTIFICATION_PHYSICS_PROCESS && !Engine.is_editor_hint()) {
      this._mover_clock.run_freely(this.get_physics_process_delta_time());
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    return _Editing.warnings(this);
  }

  _is_2d(): boolean {
    return is_instance_valid(this.start) && this.start instanceof Node2D;
  }

  /** Why it cannot be raced and how to mend that, or "". */
  _problem(): string {
    return _Problems.of_course(this);
  }

  /** The course file without `geometry`. Only `body` depends on the racer. */
  _outline(racer: Node | null = null): Dictionary<string, unknown> {
    this._note_start();
    if (racer !== null && is_instance_valid(this.start) && this.start !== null && _Level.holds(racer, this.start))
      this._does_start_roam = true;
    const movers = this._mover_clock.group();
    // A start or a gate on a moving part counts where it is when the race starts.
    movers.pose(0.0);
    const outline = _Outline.of(this);
    movers.restore();
    const extent = racer === null ? null : _BodyExtent.of(racer, this);
    if (extent !== null && extent.known) outline.set('body', extent.to_dictionary());
    if (this._has_surfaces()) outline.set('geometrySummary', this._surfaces.summary(movers));
    return outline;
  }

  /** The solids as `racer` meets them. Past the size limits it warns, and holds none. */
  _geometry(racer: Node | null = null): Dictionary<string, unknown> {
    return this._surfaces.geometry(this._mover_clock.group(), racer);
  }

  /** Poses every mover for this physics step of a race. Returns whether there are any. */
  _set_sim(sim: float, client: Node | null = null): boolean {
    return this.is_inside_tree() && this._mover_clock.set_sim(sim, client === null ? 0 : client.get_instance_id());
  }

  _release_movers(client: Node | null = null): void {
    this._mover_clock.release(client === null ? 0 : client.get_instance_id());
  }

  /** The index of the moving body that `node` belongs to, or -1. */
  _mover_index_of(node: Node | null): int {
    return this._mover_clock.group().index_of(node);
  }

  _mover_pose(index: int): Transform3D {
    return this._mover_clock.group().pose_of(index);
  }

  _pose_of(node: Node): Transform3D {
    return _Space.pose_of(node, this.pixels_per_meter);
  }

  _set_pose(node: Node, pose: Transform3D): void {
    _Space.set_pose(node, pose, this.pixels_per_meter);
  }

  /** Where a racer comes back that has passed this many gates, over all laps. */
  _respawn_pose(passed: int): Transform3D {
    const gates = _Gates.of(this);
    const movers = this._mover_clock.group();
    let pose = Transform3D.IDENTITY;
    movers.pose(0.0);
    if (passed > 0 && !gates.is_empty())
      pose = _Gates.respawn_pose(gates[(passed - 1) % gates.size()], this.pixels_per_meter);
    else if (is_instance_valid(this.start)) pose = this._start_pose();
    movers.restore();
    return pose;
  }

  _start_pose(): Transform3D {
    this._note_start();
    return this._does_start_roam ? this._first_start_pose : _Space.pose_of(this.start, this.pixels_per_meter);
  }

  private _note_start(): void {
    if (!is_instance_valid(this.start) || this.start === null || Engine.is_editor_hint()) return;
    if (this.start.get_instance_id() === this._noted_start_id || !this.start.is_inside_tree()) return;
    this._noted_start_id = this.start.get_instance_id();
    this._first_start_pose = _Space.pose_of(this.start, this.pixels_per_meter);
    this._does_start_roam = _Level.is_dynamic(this.start);
  }

  private _has_surfaces(): boolean {
    return this.tuning !== null && this.check_surfaces && this.is_inside_tree();
  }

  private _note_level(): void {
    if (this._has_surfaces()) this._surfaces.note_level(this._mover_clock.group());
  }
}
