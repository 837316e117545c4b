import { _Level } from '../course/level';
import { _Editing } from '../scene/editing';

/**
 * A gate that racers must pass.
 *
 * A line centred on this node, along its Y, and crossed along its +X. Turn the node for another direction.
 * The checkpoints under a [GhostlineCourse] are passed in tree order, and the last is the finish.
 */
@tool
@icon('../icons/checkpoint_2d.svg')
export class GhostlineCheckpoint2D extends Node2D {
  /** The gate's length in pixels, before the node's scale. */
  @export_range(1.0, 4096.0, 1.0, 'or_greater', 'suffix:px') size: float = 400.0;

  /**
   * Where a racer comes back after a fall, once it has passed this gate. If unset, it comes back to the gate's centre.
   */
  @exports respawn_point: Node2D | null = null;

  /** Makes this another way through the gate before it in tree order: racers pass any one of them. */
  @exports is_alternative: boolean = false;

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) this.add_to_group(_Level.GATES);
    else if (what === Node.NOTIFICATION_READY && Engine.is_editor_hint()) _Editing.attach(this);
  }

  _get_configuration_warnings(): PackedStringArray {
    return _Editing.warnings(this);
  }
}
