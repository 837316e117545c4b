import { _Level } from '../course/level';
import { _Mover } from '../course/movers/mover';
import { _MoverGroup } from '../course/movers/mover_group';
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
  // @gd.eval: @warning_ignore_start("unused_signal")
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

  /**
   * Whether a racer that rides the part or is hit by it can keep that speed afterwards. Turn it off if your controller
   * never does: the referee then allows the part's speed only during the touch.
   */
  @exports throws_racers: boolean = true;

  _model: _Mover = new _Mover(this);
  /** Runs it while it belongs to no course. */
  private _alone: _MoverGroup | null = null;

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) {
      this.add_to_group(_Level.MOVERS);
      _MoverGroup.note_change();
    } else if (what === Node.NOTIFICATION_EXIT_TREE) {
      this._model.release();
      this._alone = null;
      _MoverGroup.note_change();
    } else if (what === Node.NOTIFICATION_READY && Engine.is_editor_hint()) {
      _Editing.attach(this);
    } else if (what === Node.NOTIFICATION_READY) {
      // After the course, which has the first claim, and before the game.
      this.process_physics_priority = -999;
      this.set_physics_process(true);
    } else if (what === Node.NOTIFICATION_PHYSICS_PROCESS && !this._model.has_course()) {
      if (Engine.is_editor_hint()) return;
      if (this._alone === null) this._alone = new _MoverGroup([this._model]);
      const delta: float = this.get_physics_process_delta_time();
      this._alone.step(this._alone.sim + delta, delta);
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    return _Editing.warnings(this);
  }
}
