import { _Level } from '../course/level';
import { _Driver } from '../course/movers/driver';
import { _MoverGroup } from '../course/movers/mover_group';
import { _MoverSetup } from '../course/movers/mover_setup';
import { _Editing } from '../scene/editing';

/**
 * Puts a moving part on the race clock, so that every racer meets it in the same place.
 *
 * Add it as a child of the part. It takes over the part's [AnimationPlayer] or its [PathFollow3D] or [PathFollow2D];
 * a part that a script moves connects [signal pose_requested]. Outside a race the part runs freely. Use an
 * [AnimatableBody3D] or [AnimatableBody2D] for a part that carries or pushes the racer.
 */
@tool
@icon('../icons/mover.svg')
export class GhostlineMover extends Node {
  /**
   * Asks a script to pose the mover's parent for [param sim], in seconds from the start plus
   * [member offset_seconds]. Work out the pose from [param sim] alone and do nothing else: the signal also asks
   * about other times than the present, in any order.
   */
  pose_requested = gd.signal<[sim: float]>();

  /**
   * The [AnimationPlayer], [PathFollow3D] or [PathFollow2D] that moves the part. If it is unset and nothing is
   * connected to [signal pose_requested], the mover looks at its parent and the nodes beside and above it.
   */
  @exports driver: Node | null = null;

  /** The animation to play. If empty: the one that autoplays or is playing, or else the only one. */
  @exports animation: string = '';

  /**
   * The seconds after which a path's or a script's movement repeats. A closed path takes this long for a round, and
   * an open one for there and back; at 0 they take 10 s. For a script, 0 means that it never repeats, and the referee
   * then does not know where the part is. An animation has its own length.
   */
  @export_range(0.0, 120.0, 0.01, 'or_greater', 'suffix:s') period_seconds: float = 0.0;

  /** How many seconds into its movement the part is when the race starts. It puts equal parts out of step. */
  @export_range(0.0, 120.0, 0.01, 'or_greater', 'suffix:s') offset_seconds: float = 0.0;

  _course_id: int = 0;
  _raced_by: int = 0;
  private _bound: _Driver | null = null;
  private _moved: Node[] = [];
  private _remotes: Node[] = [];
  private _synced_ids: int[] = [];
  private _played_frame: int = -1;
  private _alone: _MoverGroup | null = null;

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) {
      this.add_to_group(_Level.MOVERS);
      _MoverGroup.changes += 1;
    } else if (what === Node.NOTIFICATION_EXIT_TREE) {
      this._unbind();
      _MoverGroup.changes += 1;
    } else if (what === Node.NOTIFICATION_READY && Engine.is_editor_hint()) {
      _Editing.attach(this);
    } else if (what === Node.NOTIFICATION_READY) {
      // After the course, which has the first claim, and before the game.
      this.process_physics_priority = -999;
      this.set_physics_process(true);
    } else if (what === Node.NOTIFICATION_PHYSICS_PROCESS && !is_instance_id_valid(this._course_id)) {
      if (Engine.is_editor_hint()) return;
      if (this._alone === null) this._alone = new _MoverGroup([this]);
      const delta: float = this.get_physics_process_delta_time();
      this._alone.step(this._alone.sim + delta, delta);
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    return _Editing.warnings(this);
  }

  /** Takes the part over on first use, by when the scripts around it have set it up. */
  _driver(): _Driver {
    if (this._bound !== null) return this._bound;
    const bound = _MoverSetup.make_driver(this);
    this._bound = bound;
    for (const node of _MoverSetup.moved_nodes(bound)) {
      if (_Level.is_body(node)) this._moved.append(node);
      else this._remotes.append(node);
      // With it on, a body ignores its parents' moves, and all but the last of its own in a step.
      if (_Level.is_animatable(node) && node.get('sync_to_physics')) {
        node.set('sync_to_physics', false);
        this._synced_ids.append(node.get_instance_id());
      }
    }
    bound.take();
    return bound;
  }

  _bodies(): Node[] {
    this._driver();
    const present: Node[] = [];
    for (const index of range(this._moved.size())) {
      if (is_instance_valid(this._moved[index])) present.append(this._moved[index]);
    }
    return present;
  }

  _request_pose(at: float): void {
    this.pose_requested.emit(at);
  }

  _pose(sim: float): void {
    if (this._bound === null) return;
    this._bound.pose(sim + this.offset_seconds);
    this._update_remotes();
  }

  _play(from: float, to: float, has_jumped: boolean): void {
    if (!this.is_inside_tree()) return;
    const bound = this._driver();
    this._played_frame = Engine.get_physics_frames();
    bound.play(from + this.offset_seconds, to + this.offset_seconds);
    this._update_remotes();
    if (!has_jumped) return;
    for (const node of bound.targets()) node.reset_physics_interpolation();
  }

  /** Whether a race has it, or it has already moved in this physics step. */
  _is_taken(): boolean {
    return is_instance_id_valid(this._raced_by) || this._played_frame === Engine.get_physics_frames();
  }

  private _update_remotes(): void {
    for (const index of range(this._remotes.size())) {
      if (is_instance_valid(this._remotes[index])) this._remotes[index].call('force_update_transform');
    }
  }

  private _unbind(): void {
    if (this._bound !== null) this._bound.release();
    for (const id of this._synced_ids) {
      const body = instance_from_id(id) as Node | null;
      if (body !== null) body.set('sync_to_physics', true);
    }
    this._bound = null;
    this._alone = null;
    this._course_id = 0;
    this._moved.clear();
    this._remotes.clear();
    this._synced_ids.clear();
  }
}
